"""Reports from members, and the log of what moderators did."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from db.connection import Connection, column, insert, value


@dataclass(frozen=True)
class Action:
    moderator_id: int
    done_at: float
    kind: str
    details: Mapping[str, str | float]


def report(c: Connection, server_id: int, battle_id: int, reporter_id: int) -> bool:
    """File a report, and say whether it is the battle's first."""
    query = "INSERT OR IGNORE INTO reports (battle_id, server_id, reporter_id) VALUES (?, ?, ?)"
    return bool(c.execute(query, [battle_id, server_id, reporter_id]).rowcount)


def is_reported(c: Connection, battle_id: int) -> bool:
    return bool(value(c, "SELECT 1 FROM reports WHERE battle_id = ?", battle_id))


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
