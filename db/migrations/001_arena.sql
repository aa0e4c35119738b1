-- Times are Unix seconds, days are UTC dates, and money is in millionths of a US dollar.

CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    invited INTEGER NOT NULL DEFAULT 0,  -- the application's owner ran /arena setup here
    rules TEXT NOT NULL DEFAULT '{}',  -- JSON: the settings that differ from the defaults
    salt BLOB NOT NULL DEFAULT (randomblob(16)),  -- keys the pseudonyms in exports
    closed INTEGER NOT NULL DEFAULT 0,  -- the length of the ledger
    revision INTEGER NOT NULL DEFAULT 0,  -- rises when the ledger is rewritten
    summed_up REAL  -- the end of the last week that was announced
);

CREATE TABLE models (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers,
    name TEXT NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('active', 'paused', 'resting', 'retired', 'imported')),
    provider TEXT NOT NULL DEFAULT '',
    remote_id TEXT NOT NULL DEFAULT '',
    input_price REAL,  -- US dollars per million tokens; NULL on a free provider
    output_price REAL,
    token_limit INTEGER NOT NULL DEFAULT 0,
    system_prompt TEXT,
    temperature REAL,
    effort TEXT,
    opens_thinking INTEGER NOT NULL DEFAULT 0,  -- its reasoning comes with no opening tag
    added_at REAL,
    retired_at REAL,
    merged_into INTEGER REFERENCES models,
    failures INTEGER NOT NULL DEFAULT 0,  -- in a row
    failure TEXT,
    retry_at REAL,
    elo REAL NOT NULL DEFAULT 1200,
    games INTEGER NOT NULL DEFAULT 0,
    UNIQUE (server_id, name)
);

CREATE TABLE battles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers,
    state TEXT NOT NULL,  -- see db.battles.State
    model_a INTEGER REFERENCES models,
    model_b INTEGER REFERENCES models,
    category TEXT NOT NULL,
    language TEXT NOT NULL,
    position INTEGER,  -- in the server's close order, and so in its ledger
    closed_at REAL,
    style_length REAL,
    style_headers REAL,
    style_lists REAL,
    style_bold REAL,
    -- Imported battles leave the rest empty.
    asker_id INTEGER,
    author_id INTEGER,  -- who wrote the question: in a rematch, maybe not the asker
    fingerprint BLOB,  -- of the question, to notice repeats; outlives an erasure, or erasing would reset them
    private INTEGER NOT NULL DEFAULT 0,
    debut INTEGER NOT NULL DEFAULT 0,  -- the asker's first battle
    hidden INTEGER NOT NULL DEFAULT 0,
    unrated TEXT,
    failure TEXT,
    lifts_at REAL,  -- when the cause of the failure ends, if known
    asked_at REAL,
    opened_at REAL,
    deadline REAL,
    elo_a REAL,  -- these four as they were announced at the close
    elo_b REAL,
    gain_a REAL,
    gain_b REAL,
    channel_id INTEGER,
    message_id INTEGER,
    locale TEXT,
    token TEXT,  -- edits the message for 15 minutes; the only way to edit a private one
    token_at REAL,
    version INTEGER NOT NULL DEFAULT 0,
    shown INTEGER NOT NULL DEFAULT 0  -- the version that the message shows
);
CREATE INDEX battles_in_order ON battles (server_id, position) WHERE position IS NOT NULL;
CREATE INDEX battles_open ON battles (server_id, deadline) WHERE deadline IS NOT NULL;
CREATE INDEX battles_streaming ON battles (asker_id) WHERE state = 'streaming';
CREATE INDEX battles_unshown ON battles (id) WHERE shown < version;
CREATE INDEX battles_by_asker ON battles (asker_id) WHERE asker_id IS NOT NULL;
CREATE INDEX battles_by_author ON battles (author_id) WHERE author_id IS NOT NULL;
CREATE INDEX battles_by_question ON battles (fingerprint) WHERE fingerprint IS NOT NULL;
CREATE INDEX battles_with_token ON battles (token_at) WHERE token_at IS NOT NULL;

-- All the text of members and models. Answers are stored masked, and are NULL until both are whole.
CREATE TABLE turns (
    battle_id INTEGER NOT NULL REFERENCES battles,
    number INTEGER NOT NULL,
    truncated_a INTEGER NOT NULL DEFAULT 0,
    truncated_b INTEGER NOT NULL DEFAULT 0,
    question TEXT NOT NULL,
    answer_a TEXT,
    answer_b TEXT,
    PRIMARY KEY (battle_id, number)
);

CREATE TABLE votes (
    id INTEGER PRIMARY KEY,
    battle_id INTEGER NOT NULL REFERENCES battles,
    voter_id INTEGER,  -- NULL if unknown or erased; negative for an imported voter who has no Discord id
    choice INTEGER NOT NULL CHECK (choice BETWEEN 0 AND 3),
    cast_at REAL,  -- NULL if imported
    forget INTEGER NOT NULL DEFAULT 0  -- unlink at the close
);
CREATE INDEX votes_by_battle ON votes (battle_id);
CREATE INDEX votes_by_member ON votes (voter_id) WHERE voter_id > 0;
CREATE UNIQUE INDEX votes_once ON votes (battle_id, voter_id) WHERE cast_at IS NOT NULL;

-- Closed battles, their tallies and their Elo history, as packed records: see db.ledger.
CREATE TABLE ledger (
    server_id INTEGER NOT NULL REFERENCES servers,
    block INTEGER NOT NULL,
    entries BLOB NOT NULL,
    PRIMARY KEY (server_id, block)
);

-- Battles that a correction has changed and the ledger has yet to follow.
CREATE TABLE stale_battles (battle_id INTEGER PRIMARY KEY REFERENCES battles);

-- A void or a merge. Deleting the row undoes it.
CREATE TABLE corrections (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers,
    made_at REAL NOT NULL,
    battle_id INTEGER REFERENCES battles,
    member_id INTEGER,
    model_id INTEGER REFERENCES models,
    model_state TEXT  -- before the merge
);

CREATE TABLE voided_votes (
    vote_id INTEGER NOT NULL REFERENCES votes,
    correction_id INTEGER NOT NULL REFERENCES corrections ON DELETE CASCADE,
    PRIMARY KEY (vote_id, correction_id)
) WITHOUT ROWID;

CREATE VIEW counted_votes AS
SELECT votes.*, server_id, position, model_a, model_b, closed_at, category, language,
    style_length, style_headers, style_lists, style_bold
FROM battles JOIN votes ON votes.battle_id = battles.id
WHERE position IS NOT NULL
    AND unrated IS NULL
    AND battles.id NOT IN (SELECT battle_id FROM corrections WHERE battle_id IS NOT NULL)
    AND NOT EXISTS (SELECT 1 FROM voided_votes WHERE vote_id = votes.id);

CREATE TABLE calls (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers,
    battle_id INTEGER REFERENCES battles,  -- NULL for a test of a model
    model_id INTEGER REFERENCES models,
    day TEXT NOT NULL,
    cost INTEGER NOT NULL,  -- the worst case, until settled
    settled INTEGER NOT NULL DEFAULT 0,
    seconds REAL,
    output_tokens INTEGER,
    failure TEXT
);
CREATE INDEX calls_by_battle ON calls (battle_id);
CREATE INDEX calls_by_day ON calls (server_id, day);
CREATE INDEX calls_unsettled ON calls (day) WHERE NOT settled;

-- The only calls that may be reported: any other would give away who is in an open battle.
CREATE VIEW finished_calls AS
SELECT calls.* FROM calls LEFT JOIN battles ON battles.id = calls.battle_id
WHERE settled AND (battle_id IS NULL OR closed_at IS NOT NULL);

-- Running totals of settled calls.
CREATE TABLE spending (
    day TEXT NOT NULL,
    server_id INTEGER NOT NULL REFERENCES servers,
    cost INTEGER NOT NULL,
    PRIMARY KEY (day, server_id)
) WITHOUT ROWID;

CREATE TABLE quotas (
    day TEXT NOT NULL,
    server_id INTEGER NOT NULL REFERENCES servers,
    member_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    used INTEGER NOT NULL,
    PRIMARY KEY (day, server_id, member_id, kind)
) WITHOUT ROWID;

-- Members who asked to hear when a battle that they voted on is revealed.
CREATE TABLE subscribers (
    server_id INTEGER NOT NULL REFERENCES servers,
    member_id INTEGER NOT NULL,
    locale TEXT NOT NULL,
    PRIMARY KEY (server_id, member_id)
) WITHOUT ROWID;

CREATE TABLE bans (
    server_id INTEGER NOT NULL REFERENCES servers,
    member_id INTEGER NOT NULL,
    PRIMARY KEY (server_id, member_id)
) WITHOUT ROWID;

CREATE TABLE reports (
    battle_id INTEGER PRIMARY KEY REFERENCES battles,
    server_id INTEGER NOT NULL REFERENCES servers,
    reporter_id INTEGER,
    asker_id INTEGER,  -- until dismissed, so that erasing is no way out of a ban
    turns INTEGER NOT NULL,  -- that were reported: all that moderators may read of a private battle
    handled INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE actions (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers,
    moderator_id INTEGER NOT NULL,
    done_at REAL NOT NULL,
    kind TEXT NOT NULL,
    details TEXT NOT NULL  -- JSON
);
CREATE INDEX actions_by_server ON actions (server_id);

-- Messages to send unasked, written in the transaction that causes them.
CREATE TABLE notices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers,
    kind TEXT NOT NULL,
    details TEXT NOT NULL,  -- JSON
    made_at REAL NOT NULL,
    member_id INTEGER,  -- for a direct message
    once TEXT,  -- a second notice with the same value is dropped
    tries INTEGER NOT NULL DEFAULT 0,
    due REAL,  -- NULL when sent or given up
    UNIQUE (server_id, once)
);
CREATE INDEX notices_due ON notices (due) WHERE due IS NOT NULL;

CREATE TABLE imports (
    server_id INTEGER NOT NULL REFERENCES servers,
    digest TEXT NOT NULL,
    PRIMARY KEY (server_id, digest)
) WITHOUT ROWID;
