### Everything that the bot says in Discord. To add a language, copy this file to its Discord locale, such as de.ftl.
### Keep names of models inside `backticks`: that is what keeps them plain text.

language-name = English

## Commands. Discord allows 100 characters for each.

command-battle = Ask two hidden models and vote. Leave the question out for a form that takes long text and code
    .question = What to ask. Leave it out for a form that takes long text and code
    .category = Worked out from the question unless you choose
    .private = Only you see it and vote on it
command-judge = Vote on an open battle that you have not judged yet
command-leaderboard = Which models this server prefers, and how sure that is
    .category = Only battles of one kind
    .language = Only questions in one language
    .method = How to rank: Bradley-Terry unless you choose
    .period = Only recent battles
command-history = A chart of ratings over time
    .model = One model with its uncertainty, in place of the top models
    .period = Only recent battles
command-compare = Two models head to head
    .model_a = The first model
    .model_b = The second model
command-stats = The server's totals and win matrix, or one model's card
    .model = The model whose card to show
command-me = Your battles, votes and what is left of today's quota
command-privacy = What is stored about you; download or erase it
command-help = How the arena works
command-model = Moderators: add and look after models
command-model-add = Add a model, after a quick test of it
    .provider = One of the providers that the operator has turned on
    .model = The model's id at the provider
    .name = Its name on the board: its id unless you choose
    .input_price = US dollars per million input tokens: looked up unless you give it
    .output_price = US dollars per million output tokens: looked up unless you give it
    .token_limit = The most tokens for an answer, reasoning included: 8,192 unless you choose
command-model-list = Every model, with its state and price
command-model-edit = Change a model's name or settings, or see them
    .model = The model to change
    .name = A new name
    .system_prompt = Sent before every question
    .temperature = Many reasoning models refuse one
    .token_limit = The most tokens for an answer, reasoning included
    .effort = How hard a reasoning model thinks
    .input_price = US dollars per million input tokens
    .output_price = US dollars per million output tokens
    .reset = A setting to return to its default
command-model-pause = Keep a model out of battles for now
    .model = The model to pause
command-model-resume = Bring back a paused or retired model
    .model = The model to bring back
command-model-retire = Take a model off the board; its games still count for the others
    .model = The model to retire
command-model-merge = Join a duplicate into another model
    .duplicate = The model that goes
    .into = The model that takes its games
command-arena = Moderators: set up and oversee the arena
command-arena-setup = Check what is ready, and add starter models
command-arena-settings = Change the arena's settings; with no option, show them all
    .vote_window = Seconds from the first vote to the reveal
    .reveal_after = Seconds before the asker may reveal early
    .daily_battles = Battles a day for each member
    .daily_votes = Votes a day for each member
    .monthly_budget = US dollars a month for this server, within the operator's cap
    .account_age = Days old that a Discord account must be to take part
    .membership_age = Days on this server before taking part
    .channels = Add a channel where battles may start, or remove it
    .allowed_roles = Add a role that may take part, or remove it
    .moderator_roles = Add a role that may moderate the arena, or remove it
    .log_channel = Where reports, alerts and moderators' actions go
    .results_channel = Where the weekly board goes
    .language = The language of public messages
    .threads = Open a thread on each battle for its discussion
    .screening = Check questions with OpenAI's moderation service first
    .retention_days = Days to keep questions and answers; 0 keeps them
    .paused = Stop all battles and votes
    .reset = A setting to return to its default
command-arena-status = Spending, failures, the queue, reports and missing permissions
command-arena-audit = Look for voters who may be rigging the board
command-arena-void = Stop counting one battle, or one member's votes
    .battle = The battle's number
    .member = A mention or a user id
    .since = From this time, such as 2027-01-31, 2027-01-31 14:30 (UTC) or 3d
    .until = Up to this time; a date includes that day
command-arena-restore = Undo a void or a merge
    .correction = Its number, from /arena log
command-arena-hide = Hide a battle's question and answers, or show them again
    .battle = The battle's number
    .hidden = False shows them again
command-arena-ban = Stop someone from asking and voting
    .member = A mention or a user id
command-arena-unban = Lift a ban
    .member = A mention or a user id
command-arena-log = What moderators have done
command-arena-export = Download the counted votes, with no text and no names of members
    .format = CSV unless you choose

category =
    .general = General
    .coding = Coding
    .math = Math
    .writing = Writing
method =
    .bt = Bradley-Terry
    .elo = Elo
    .style = Style-controlled
period =
    .week = Last 7 days
    .month = Last 30 days
    .quarter = Last 90 days
    .year = Last 365 days
    .all = All time
effort =
    .low = Low
    .medium = Medium
    .high = High
format =
    .csv = CSV
    .jsonl = JSON Lines

## Shared

on = on
off = off
none = none
and-more = … and { $count } more
page = Page { $page } of { $pages }
battles = { $count ->
    [one] 1 battle
   *[other] { $count } battles
    }
votes = { $count ->
    [one] 1 vote
   *[other] { $count } votes
    }
record = Won { $wins }, lost { $losses }, tied { $ties }
empty =
    .models = There are no models yet. A moderator can add some with `/arena setup`.
    .battles = No battle has been rated yet. Start one with `/battle` and vote on it.
    .filtered = No rated battle matches that yet. Widen the options, or start one with `/battle`.
button =
    .reveal = Reveal
    .read = Read in full
    .follow-up = Follow up
    .report = Report
    .rematch = Rematch
    .retry = Try again
    .previous = Previous
    .next = Next
    .notify = Notify me of reveals
    .unnotify = Stop notifying me
    .consent = Show it to the moderators
    .starters = Add starter models
    .hide = Hide
    .void = Void
    .ban = Ban
    .dismiss = Dismiss
    .download = Download my data
    .erase = Erase my data
    .erase-here = Erase on this server
    .erase-everywhere = Erase on every server

## A battle

form =
    .title = Ask two hidden models
    .follow-up = Follow up
    .label = Your question
    .hint = Long text and code are fine.
    .next-hint = Each model continues its own conversation.
battle =
    .public = ⚔️ **Battle #{ $battle }**
    .private = 🔒 **Private battle #{ $battle }**
    .turn = Turn { $number }
    .turns = { $number } turns
thread = Battle #{ $battle }
answer =
    .a = Answer A
    .b = Answer B
    .question = Question
choice =
    .a = A is better
    .b = B is better
    .tie = Tie
    .both_bad = Both are bad
status =
    .queued = Waiting in the queue, which it joined <t:{ $when }:R>. It will start by itself.
    .streaming = Two hidden models are answering…
    .open = Which answer is better? The first vote starts the countdown.
    .private = Which answer is better? Your vote reveals the models.
    .closing = Vote now: the models are revealed <t:{ $when }:R>.
    .failed = It is unrated, and did not use up a battle of today's quota.
    .follow-up-failed = The earlier turns are still open for votes, and the follow-up is under Read in full.
    .hidden = A moderator hid this question and its answers.
    .erased = This question and its answers were erased.
writing = Writing… { $seconds } s
more = { $count } more characters: press Read in full
truncated = Stopped at the token limit
debut = First battle? Questions go to the models' providers and are stored here. `/privacy` has more.
unrated =
    .named = An answer named itself or its maker. That sentence is masked, and the battle is unrated.
    .repeat = This question has been asked too often here, so the battle is unrated.
    .void = A moderator voided this battle, so it is unrated.
your-question = Your question, so that it is not lost
vote =
    .counted = Your vote is counted: **{ $choice }**.
    .closes = You can change it until the reveal, <t:{ $when }:R>.
    .asker = As the asker, you can press **Reveal** to end it sooner.
    .late = This battle has already ended.
verdict =
    .a = A wins
    .b = B wins
    .tie = A tie
    .both_bad = Both were bad
    .expired = Expired with no votes
result =
    .elo = Elo **{ $elo }** ({ $gain })
    .service = { $side }: { $seconds } s, { $cost }
    .tally = Votes: A **{ $a }** · B **{ $b }** · tie **{ $tie }** · both bad **{ $both_bad }**
judge =
    .heading = ⚖️ **Judge battle** { $link }
    .none = You have judged every open battle that you can see. Start another with `/battle`.
notify =
    .on = You will get a direct message when a battle that you voted on is revealed. `/me` turns this off.
    .off = You will no longer be told of reveals.
    .revealed = Battle { $link }, which you voted on, is revealed. `/me` on that server turns these messages off.
report-filed = Thank you. The moderators will see your report.
report-consent = This battle is private. Reporting it shows its question, its answers and your name to the moderators.

## Results

board =
    .title = Leaderboard
    .elo = Elo { $elo }
    .remaining = ~{ battles } to go
    .provisional = **Provisional:** too few battles to rank yet
    .totals = { $battles ->
        [one] 1 battle
       *[other] { $battles } battles
        } · { $votes ->
        [one] 1 vote
       *[other] { $votes } votes
        }
board-meaning =
    .bt = Ratings weigh all battles at once; 100 points ahead wins about 64%. ± is the 95% interval, and a rank is a range where intervals overlap.
    .elo = Elo moves after each battle and depends on their order. The default board also shows how sure each rating is.
    .style = Ratings with length and formatting held equal. ± is the 95% interval, and a rank is a range where intervals overlap.
style =
    .heading = What twice as much is worth on this server
    .effect = { $feature }: **{ $points }** ±{ $margin } points
    .length = Length
    .headers = Headers
    .lists = List items
    .bold = Bold text
    .none = None of these battles has a difference of style to measure, so this is the plain board.
chart =
    .provisional = ◇ provisional
    .band = Bradley-Terry, 95%
    .joined = { $model } joined
    .retired = { $model } retired
    .matrix = Win rate of row over column
    .matrix-note = Win % above, battles below
chart-axis =
    .bt = Rating with 95% interval
    .elo = Elo
    .style = Style-controlled rating with 95% interval
history =
    .title = Rating history
    .line = `{ $model }` **{ $elo }**
    .top = Elo after each battle, for the top of the board. Name a model to see how sure its rating is.
    .one = The line is Elo after each battle; the band is the Bradley-Terry rating's 95% interval as it stood then.
compare =
    .title = Head to head
    .pair = `{ $a }` against `{ $b }`
    .never = They have not met yet.
    .observed = Observed **{ $value }** ({ $lower }–{ $upper })
    .predicted = Predicted **{ $value }** ({ $lower }–{ $upper })
    .contradicts = ⚠️ Here their own record contradicts the ranking by more than chance would.
    .meaning = The first model's win rates, a tie being half a win, with 95% intervals. Predictions come from the leaderboard.
card =
    .title = Model card
    .provisional = Provisional: about { battles } to go
    .both-bad = Both answers were bad in { $share } of its votes
    .speed = { $seconds } s an answer{ $rate ->
        [0] {""}
       *[other] , { $rate } tokens a second
        }
    .cost = { $cost } an answer
    .category = Category
    .rating = Rating
    .battles = Battles
stats =
    .title = Arena statistics
    .totals = Battles **{ $battles }** · votes **{ $votes }** · models **{ $models }**
    .shares = A { $a } · B { $b } · tie { $tie } · both bad { $both_bad }
    .cost = Spent so far: { $cost }
    .cycles = Cycles that are more than noise
    .cycle = `{ $a }` beats `{ $b }` beats `{ $c }` beats `{ $a }`
    .no-cycles = No three models beat each other in a circle by more than chance would.
weekly =
    .title = Official board, { $first } to { $last }
    .chart = Official board
    .battles = { battles } this week.
    .moves = Moves that are more than noise
    .move = `{ $model }` **{ $points }**
    .established = Newly established
    .upset = Biggest upset
    .beat = `{ $a }` beat `{ $b }`, with a { $chance } chance
    .voters = Most active voters
    .voter = <@{ $member }> · { votes }
    .spent = Spent last week: **{ $cost }**

## A member's own pages

me =
    .title = Your arena
    .totals = Battles started **{ $battles }** · votes cast **{ $votes }**
    .goal = { votes } to your next medal. Every vote is worth the same, whichever way it goes.
    .quota = Left today: battles **{ $battles }** · votes **{ $votes }**. They refill <t:{ $when }:R>.
    .picks = The models that you picked most
    .pick = `{ $model }` · { votes }
    .battles = Your latest battles
    .votes = Your latest votes
    .empty = Nothing yet. Ask with `/battle`, or vote with `/judge`.
battle-state =
    .streaming = being answered
    .voting = open
    .closed = revealed
    .expired = expired
    .failed = failed
privacy =
    .title = Your privacy
    .stored = **Stored:** your Discord id with your questions, the models' answers, your votes and reports, your daily counts, whether you want notices, and any ban. The bot cannot read your other messages. Exports hold no text, and voters in them are pseudonyms.
    .shared = **Who receives questions:** the providers of the two models, without your name. On this server: { $providers }. A private battle is shown to no other member, and to moderators only if you report it.
    .kept = **For how long:** { $days ->
        [0] text is kept until you erase it.
        [one] text is erased a day after its battle ends.
       *[other] text is erased { $days } days after its battle ends.
        }
    .download = Here is what this server's arena holds about you.
erase =
    .confirm = This erases your questions and their answers, and unlinks your votes from you; it cannot be undone. A vote on an open battle is unlinked when that closes. Any ban and today's quota stay. Daily backups age out in { $days } days.
    .done = Your data is erased.
help =
    .title = How the arena works
    .intro = Ask a question, and two hidden models answer. Vote for the better answer; then the names are revealed and the ratings move.
    .play =
        `/battle` asks. Leave the question out for long text and code.
        `/judge` deals you a battle that needs votes.
        `/me` shows your battles, votes and quota.
        `/privacy` shows, downloads or erases your data.
    .results =
        `/leaderboard` ranks the models.
        `/history` charts their ratings.
        `/compare` puts two head to head.
        `/stats` shows the totals, or a model's card.
    .moderators = **Moderators:** start with `/arena setup`. `/model` adds and edits models, `/arena settings` sets the rules, and `/arena status` shows how things stand.

## Moderators: models

state =
    .active = playing
    .paused = paused
    .resting = paused after failures
    .retired = retired
    .merged = merged
    .imported = imported, not playing
    .provider-off = ⚠️ its provider is off
    .price-needed = ⚠️ needs a price: `/model edit`
failure = { $failure ->
    [key] the provider refused the operator's key
    [credit] the operator's account is out of credit
    [missing] the provider does not have this model
    [rate] the provider's rate limit was reached
    [rejected] the provider rejected the request
    [unavailable] the provider could not be reached
    [timeout] the answer did not come in time
    [empty] the answer was empty
   *[broken] the answer broke off
    }
added = ✅ `{ $model }` answered a test, and is in the arena.
price =
    .free = free
    .nothing = It costs nothing.
    .paid = { $input } in, { $output } out per million tokens
    .battle = Its side costs about { $typical } a battle, and { $most } for an answer at its token limit.
moved =
    .active = `{ $model }` is playing again.
    .paused = `{ $model }` is paused. `/model resume` brings it back.
    .retired = `{ $model }` is retired. Its games still count for the others, and `/model resume` brings it back.
    .imported = `{ $model }` is back on the board. It plays once a model of that name is added with `/model add`.
merged = `{ $model }` is merged into `{ $into }`, and the ratings are rebuilt. To undo: `/arena restore correction:{ $number }`.
starters =
    .title = Starter models
    .done = With two models in, anyone can start with `/battle`.
    .none = Nothing new was added. Choose a model yourself with `/model add`.
models =
    .title = Models
    .details = Model settings
    .default = the provider's default
model-setting =
    .token_limit = Token limit
    .temperature = Temperature
    .effort = Reasoning effort
    .system_prompt = System prompt

## Moderators: settings

setup =
    .title = Arena setup
    .providers = ✅ Providers: { $providers }
    .no-providers = ❌ { refusal-no-providers }
    .models = ✅ { $count } models are playing.
    .few-models = ❌ Battles need two models; this server has { $count }.
    .permissions = ✅ The bot has the permissions that it needs.
    .budget = ✅ Spending stops at { $cap } a month.
    .log = ✅ Reports and alerts go to <#{ $channel }>.
    .no-log = 💡 For reports and alerts, set `log_channel` in `/arena settings`.
    .next = **Next:** press the button for a few cheap models, each tested first, or choose your own with `/model add`.
    .ready = **Ready.** Anyone can start with `/battle`.
lacking =
    .some = ❌ In <#{ $channel }>, allow the bot: { $permissions }.
    .gone = ❌ Channel { $channel } is gone. Clear it with `reset` in `/arena settings`.
settings =
    .title = Arena settings
    .saved = Arena settings saved
    .hint = Change them with the options of /arena settings. Giving a listed channel or role again removes it.
setting =
    .vote_window = Vote window
    .reveal_after = Reveal after
    .daily_battles = Daily battles
    .daily_votes = Daily votes
    .monthly_budget = Monthly budget
    .account_age = Account age
    .membership_age = Membership age
    .channels = Channels
    .allowed_roles = Allowed roles
    .moderator_roles = Moderator roles
    .log_channel = Log channel
    .results_channel = Results channel
    .language = Language
    .threads = Threads
    .screening = Screening
    .retention_days = Text retention
    .paused = Paused
unset =
    .monthly_budget = the operator's cap
    .channels = all
    .allowed_roles = everyone
    .moderator_roles = only Manage Server
    .log_channel = none
    .results_channel = none
    .language = the server's
    .retention_days = until erased
unit =
    .seconds = { $count } s
    .a-day = { $count } for each member
    .days = { $count ->
        [one] 1 day
       *[other] { $count } days
        }

## Moderators: oversight

oversight =
    .title = Arena status
    .spent = **Spent:** { $month } of { $cap } this month, { $today } today
    .queue = **Queue:** { $streaming } streaming, { $waiting } waiting
    .failures = Failures in { $days } days
    .failure-rate = `{ $model }` { $share } ({ $failures } of { $calls } calls)
    .resting = ⏸️ `{ $model }`: { failure }. Next try <t:{ $when }:R>.
    .reports = Reports waiting: { $count }
    .note = Spending and failures cover finished battles only, so that open ones stay blind.
report =
    .public = Battle { $link }
    .private = Private battle { $link }, shared by its asker
audit =
    .title = Vote audit
    .clean = Nobody's choices look implausible. Voters checked: { $count }.
    .suspect = <@{ $member }> chose `{ $model }` in **{ $backed } of { $votes }** decisive votes, where others would in about { $expected }. By luck: 1 in { $odds }.
    .without = The board without their votes
    .note = This is evidence, not proof, and nothing was changed. /arena void removes a member's votes, and /arena ban stops new ones.
voided =
    .battle = Battle #{ $battle } is void, and the ratings are rebuilt. To undo: `/arena restore correction:{ $number }`.
    .member = Voided { votes } by <@{ $member }>, and the ratings are rebuilt. To undo: `/arena restore correction:{ $number }`.
restored = Correction { $number } is undone, and the ratings are rebuilt.
correction =
    .battle = { $number }: battle #{ $target } voided, { $day }
    .member = { $number }: votes of { $target } voided, { $day }
    .model = { $number }: { $target } merged, { $day }
hidden =
    .on = Battle #{ $battle } is hidden. Its votes stand unless you void it. To undo: `/arena hide` with `hidden: False`.
    .off = Battle #{ $battle } is shown again.
dismissed = The report on battle #{ $battle } is dismissed.
banned = <@{ $member }> is banned from the arena. Their past votes stand unless you remove them with `/arena void`.
unbanned = <@{ $member }> may take part again.
exported = Every counted vote, a row each: { $votes }.
log =
    .title = Moderators' log
    .empty = Nothing has been done yet.
deed =
    .setup = set up the arena
    .setting = set { $setting } to { $value }
    .add = added `{ $model }`
    .edit = edited `{ $model }`: `{ $fields }`
    .active = resumed `{ $model }`
    .paused = paused `{ $model }`
    .retired = retired `{ $model }`
    .merge = merged `{ $model }` into `{ $into }` (correction { $number })
    .void-battle = voided battle #{ $battle } (correction { $number })
    .void-member = voided votes by <@{ $member }> (correction { $number })
    .restore = undid correction { $number }
    .hide = hid battle #{ $battle }
    .unhide = showed battle #{ $battle } again
    .dismiss = dismissed the report on battle #{ $battle }
    .ban = banned <@{ $member }>
    .unban = unbanned <@{ $member }>
    .export = exported the votes
    .audit = ran the audit
notice =
    .action = Moderator action
    .report = 🚩 Report on battle #{ $battle }
    .budget = ⚠️ 80% of the budget is spent
    .price = 💲 A price has risen
    .resting = ⏸️ A model is paused
    .recovered = ✅ A model is back
    .week = The arena's week
notice-text =
    .budget = Paid battles stop at { $cap } this month. The budget refills <t:{ $when }:R>.
    .price = `{ $model }` now costs { $input } in and { $output } out per million tokens. The budget counts it at that price.
    .resting = `{ $model }` keeps failing: { failure }. Its rating is untouched, and it is tried again <t:{ $when }:R>.
    .recovered = `{ $model }` answered a test, and is playing again.

## Refusals and errors

error-storage = That could not be saved, because the bot's disk has a problem. Please try again, and tell its operator.
error-unexpected = Something went wrong on the bot's side. Please try again; the operator's log has the cause.
refusal-busy = The bot is very busy. Please try again in a moment.
refusal-stale-button = That button no longer works. Run the command again.
refusal-servers-only = The arena works only inside a server.
refusal-not-served = The arena is not set up on this server. The bot's owner must run `/arena setup` here first.
refusal-not-listed = The arena is not set up on this server. Its operator must add `{ $server }` to `ARENA_SERVERS`.
refusal-moderators-only = Only moderators can do that: members with Manage Server, or with a role that they named.
refusal-needs-manage-server = Only someone with Manage Server can change the moderator roles.
refusal-paused = The moderators have paused the arena.
refusal-banned = You are banned from this server's arena.
refusal-role-needed = To take part you need one of these roles: { $roles }.
refusal-account-too-new = Your Discord account is too new: it must be { $days } days old. You can take part <t:{ $when }:R>.
refusal-member-too-new = Members take part after { $days } days on this server. You can <t:{ $when }:R>.
refusal-wrong-channel = That can only start in { $channels }.
refusal-quota-battles = You have reached today's limit of battles, { $limit }. It refills <t:{ $when }:R>; until then, try `/judge`.
refusal-quota-votes = You have reached today's limit of votes, { $limit }. It refills <t:{ $when }:R>.
refusal-quota-reports = You have reached today's limit of reports, { $limit }. It refills <t:{ $when }:R>.
refusal-quota-failures = { $limit } of your questions have failed today, which is the limit. It refills <t:{ $when }:R>.
refusal-one-at-a-time = You already have a battle being answered. Ask again when it is done.
refusal-queue-full = The queue is full. Please try again in a minute or two.
refusal-too-few-models = A battle needs two working models. One that was paused after failures is tried again by itself, and a moderator can add more with `/arena setup`.
refusal-budget-day = Today's share of the budget is spent. Battles resume <t:{ $when }:R>.
refusal-budget-month = This month's budget is spent. Battles resume <t:{ $when }:R>.
refusal-budget-too-small = The monthly budget is smaller than the most that this could cost. It lifts when the budget is raised, or the models' token limits are lowered.
refusal-budget-above-cap = A server's budget cannot be above the operator's cap of { $cap }.
refusal-question-empty = The question is empty.
refusal-question-too-long = That question has { $length } characters, and the limit is { $limit }.
refusal-screened-out = This server screens questions, and that question did not pass.
refusal-screening-down = This server screens questions, and the screening service is not answering. Please try again later.
refusal-screening-needs-key = Screening needs OpenAI: the operator must set `OPENAI_API_KEY`.
refusal-list-too-long = A list can hold { $limit } channels or roles.
refusal-failed = The answers could not be completed.
refusal-interrupted = A restart of the bot interrupted the answers.
refusal-withdrawn = The answers were stopped.
refusal-no-such-battle = There is no such battle here, or you cannot see it.
refusal-text-gone = This battle's text was hidden or erased.
refusal-still-streaming = Voting is locked until both answers are whole.
refusal-reveal-asker-only = Only the asker can reveal early. The countdown will reveal it for everyone.
refusal-reveal-vote-first = Vote first, then reveal.
refusal-reveal-too-soon = Give the others a moment to vote. You can reveal <t:{ $when }:R>.
refusal-rematch-too-soon = A rematch can start once this battle has ended.
refusal-follow-up-asker-only = Only the asker can follow up.
refusal-follow-up-too-late = A follow-up has to come before the first vote.
refusal-follow-up-limit = A battle has at most { $limit } turns.
refusal-no-such-model = There is no model called `{ $model }` here. Choose from the suggestions as you type.
refusal-same-model = Choose two different models.
refusal-bad-language = `{ $text }` is not a language that the bot knows. Choose from the suggestions, or give a code such as `ko`.
refusal-no-providers = No provider is on. The operator must put a key, such as `OPENROUTER_API_KEY`, in `.env` and restart the bot.
refusal-no-such-provider = That provider is not on. Choose from: `{ $providers }`. Only the operator can add others.
refusal-provider-off = This model's provider, `{ $provider }`, is no longer on.
refusal-model-exists = There is already a model called `{ $model }`. Choose another `name`, or use `/model resume` if it is paused or retired.
refusal-model-imported = `{ $model }` came from imported votes and has no provider. Add a model of that name with `/model add`.
refusal-model-merged = `{ $model }` was merged into another model. `/arena restore` undoes that.
refusal-too-many-models = A server can have { $limit } models. Retire some first.
refusal-bad-name = A model's name needs 1 to { $limit } printable characters. Give a `name` that fits.
refusal-price-unknown = No price is known for `{ $model }`. Check its id, or give `input_price` and `output_price`, both above zero, in US dollars per million tokens.
refusal-price-too-low = A price can be raised but not lowered. This model's is { $input } in and { $output } out per million tokens.
refusal-test-failed = The test failed, so nothing was changed: { failure }. `{ $detail }`
refusal-bad-member = `{ $text }` is not a member. Give a mention, or a user id from Copy User ID.
refusal-bad-time = `{ $text }` is not a time that is certain. Write it like `2027-01-31`, `2027-01-31 14:30` (UTC) or `3d`.
refusal-void-what = Give either a `battle`, or a `member` with `since` and `until` if you want a time range.
refusal-already-void = That battle is already void.
refusal-nothing-to-void = <@{ $member }> has no votes in that time that are not void already.
refusal-no-such-correction = There is no such correction here, or it is already undone. `/arena log` has the numbers.
refusal-not-banned = <@{ $member }> is not banned.
refusal-asker-unknown = The asker of that battle is no longer known.
refusal-export-too-large = These votes are more than Discord lets the bot upload. The operator can run `arenabot export FILE`.
refusal-download-too-large = Your data is more than Discord lets the bot upload. Ask the bot's operator for it.
