"""Reports from members, and the log of what moderators did."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from db.battles import Battle
from db.connection import Connection, column, insert, value


@dataclass(frozen=True)
class Action:
    moderator_id: int
    done_at: float
    kind: str
    details: Mapping[str, str | float]


def report(c: Connection, battle: Battle, reporter_id: int, turns: int) -> bool:
    """File a report, and say whether it is news: the battle's first, or its first since a turn was added."""
    query = """INSERT INTO reports (battle_id, server_id, reporter_id, asker_id, turns) VALUES (?, ?, ?, ?, ?)
               ON CONFLICT DO UPDATE SET handled = 0, reporter_id = excluded.reporter_id,
                   asker_id = excluded.asker_id, turns = excluded.turns
               WHERE excluded.turns > turns"""
    return bool(c.execute(query, [battle.id, battle.server_id, reporter_id, battle.asker_id, turns]).rowcount)


def reported_turns(c: Connection, battle_id: int) -> int:
    return value(c, "SELECT turns FROM reports WHERE battle_id = ?", battle_id) or 0


def reported_asker(c: Connection, battle_id: int) -> int | None:
    asker_id: int | None = value(c, "SELECT asker_id FROM reports WHERE battle_id = ?", battle_id)
    return asker_id


def dismiss_report(c: Connection, battle_id: int) -> None:
    c.execute("UPDATE reports SET handled = 1, asker_id = NULL WHERE battle_id = ?", [battle_id])


def waiting_reports(c: Connection, server_id: int) -> list[int]:
    return column(c, "SELECT battle_id FROM reports WHERE server_id = ? AND NOT handled ORDER BY 1", server_id)


def reported_by(c: Connection, server_id: int, member_id: int) -> list[int]:
    return column(c, "SELECT battle_id FROM reports WHERE server_id = ? AND reporter_id = ?", server_id, member_id)


def handle_report(c: Connection, battle_id: int) -> None:
    c.execute("UPDATE reports SET handled = 1 WHERE battle_id = ?", [battle_id])


def log(c: Connection, server_id: int, action: Action) -> None:
    insert(c, "actions", server_id=server_id, **vars(action) | {"details": json.dumps(action.details)})


def actions(c: Connection, server_id: int, skip: int, most: int) -> list[Action]:
    """Newest first."""
    query = """SELECT moderator_id, done_at, kind, details FROM actions
               WHERE server_id = ? ORDER BY id DESC LIMIT ? OFFSET ?"""
    found = c.execute(query, [server_id, most, skip])
    return [Action(who, when, kind, json.loads(details)) for who, when, kind, details in found]
