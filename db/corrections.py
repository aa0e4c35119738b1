"""Voids and merges, and the battles that they leave for the ledger to catch up on."""

from dataclasses import dataclass

from db.connection import Connection, column, insert, row, rows, value


@dataclass(frozen=True)
class Correction:
    """Names a battle, a member or a merged model."""

    id: int
    server_id: int
    made_at: float
    battle_id: int | None
    member_id: int | None
    model_id: int | None
    model_state: str | None


def add(c: Connection, server_id: int, now: float, /, **target: int | str) -> Correction:
    correction = find(c, server_id, insert(c, "corrections", server_id=server_id, made_at=now, **target))
    assert correction
    return correction


def find(c: Connection, server_id: int, correction_id: int) -> Correction | None:
    return row(c, Correction, "SELECT * FROM corrections WHERE server_id = ? AND id = ?", server_id, correction_id)


def latest(c: Connection, server_id: int, most: int) -> list[Correction]:
    return rows(
        c, Correction, "SELECT * FROM corrections WHERE server_id = ? ORDER BY id DESC LIMIT ?", server_id, most
    )


def remove(c: Connection, correction_id: int) -> None:
    c.execute("DELETE FROM corrections WHERE id = ?", [correction_id])


def is_void(c: Connection, battle_id: int) -> bool:
    return bool(value(c, "SELECT 1 FROM corrections WHERE battle_id = ?", battle_id))


def void_votes(c: Connection, correction: Correction, since: float, until: float) -> int:
    """Void the member's votes in a time range, and count those that were not void already."""
    query = """INSERT INTO voided_votes SELECT votes.id, ? FROM votes JOIN battles ON battles.id = battle_id
               WHERE voter_id = ? AND voter_id > 0 AND server_id = ?
                   AND coalesce(cast_at, closed_at) >= ? AND coalesce(cast_at, closed_at) < ?"""
    c.execute(query, [correction.id, correction.member_id, correction.server_id, since, until])
    alone = "SELECT 1 FROM voided_votes GROUP BY vote_id HAVING min(correction_id) = ?"
    return int(value(c, f"SELECT count(*) FROM ({alone})", correction.id))


def mark_stale(c: Connection, correction: Correction) -> None:
    """Note every closed battle whose ledger entry depends on this correction."""
    c.execute(
        """INSERT OR IGNORE INTO stale_battles SELECT id FROM battles WHERE position IS NOT NULL AND id IN (
               SELECT ? UNION SELECT battle_id FROM voided_votes JOIN votes ON id = vote_id WHERE correction_id = ?
           )""",
        [correction.battle_id, correction.id],
    )
    if correction.model_id:
        c.execute(
            """WITH RECURSIVE family (id) AS (
                   SELECT ? UNION SELECT models.id FROM models JOIN family ON merged_into = family.id
               )
               INSERT OR IGNORE INTO stale_battles SELECT id FROM battles
               WHERE server_id = ? AND position IS NOT NULL AND (model_a IN family OR model_b IN family)""",
            [correction.model_id, correction.server_id],
        )


_STALE = "FROM stale_battles CROSS JOIN battles ON id = battle_id"


def stale_servers(c: Connection) -> list[int]:
    return column(c, f"SELECT DISTINCT server_id {_STALE}")


def stale_battles(c: Connection, server_id: int) -> list[int]:
    return column(c, f"SELECT id {_STALE} WHERE server_id = ?", server_id)


def clear_stale(c: Connection, server_id: int) -> None:
    c.execute(f"DELETE FROM stale_battles WHERE battle_id IN (SELECT id {_STALE} WHERE server_id = ?)", [server_id])
