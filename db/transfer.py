"""Battles and votes in bulk, on their way in from a file or out to one."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from db.connection import Connection, value


def was_imported(c: Connection, server_id: int, digest: str) -> bool:
    return bool(value(c, "SELECT 1 FROM imports WHERE server_id = ? AND digest = ?", server_id, digest))


def begin_import(c: Connection, server_id: int, digest: str) -> int:
    """Note the import, and return the first free battle id."""
    c.execute("PRAGMA cache_size = -100000")  # kB: room for the index of voters, which fills in random order
    c.execute("INSERT INTO imports VALUES (?, ?)", [server_id, digest])
    return int(value(c, "SELECT seq FROM sqlite_sequence WHERE name = 'battles'") or 0) + 1


def add_battles(c: Connection, server_id: int, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    marks = ", ".join("?" * len(columns))
    statement = (
        f"INSERT INTO battles (server_id, state, {', '.join(columns)}) VALUES ({server_id:d}, 'closed', {marks})"
    )
    c.executemany(statement, rows)


def add_votes(c: Connection, rows: Iterable[Sequence[object]]) -> None:
    c.executemany("INSERT INTO votes (battle_id, voter_id, choice) VALUES (?, ?, ?)", rows)


def closed_battles(c: Connection, server_id: int) -> Iterator[tuple[int, float]]:
    """(id, time) in close order."""
    query = "SELECT id, closed_at FROM battles WHERE server_id = ? AND position IS NOT NULL ORDER BY position"
    return c.execute(query, [server_id])


def reposition(c: Connection, moves: Iterable[Sequence[int]]) -> None:
    """Give each (position, battle id) its new place in the close order."""
    c.executemany("UPDATE battles SET position = ? WHERE id = ?", moves)


def counted_votes(c: Connection, server_id: int) -> Iterator[Any]:
    """In close order: battle, both models, choice, voter, time, category, language and the four of style."""
    query = """SELECT battle_id, model_a, model_b, choice, voter_id, closed_at, category, language,
                   style_length, style_headers, style_lists, style_bold
               FROM counted_votes WHERE server_id = ? ORDER BY position"""
    return c.execute(query, [server_id])
