"""A board on standard output, as JSON or as a table."""

import json
import sys
from collections.abc import Mapping, Sequence

from bot.ratings.board import WIDEST_MARGIN, Board, Standing
from bot.ratings.bradley_terry import ENOUGH_BATTLES

Names = Mapping[int, str] | Sequence[str]

_MORE_OF = {"length": "the length", "headers": "the headers", "lists": "the list items", "bold": "the bold text"}


def print_board(board: Board, names: Names, *, as_json: bool, elo: Mapping[int, float] | None = None) -> None:
    """Print every row, with each model's live Elo beside it if `elo` is given."""
    if as_json:
        print(json.dumps(_describe(board, names, elo), indent=2))
    elif not board.rows:
        print("No models are on this board yet.")
    else:
        print(*_tabulate(board, names, elo), "", *_explain(board), sep="\n")


def _describe(board: Board, names: Names, elo: Mapping[int, float] | None) -> dict[str, object]:
    fields = ("rating", "lower", "upper", "battles", "provisional", "rank_best", "rank_worst")
    models = [
        {"model": names[row.model]}
        | {field: getattr(row, field) for field in fields}
        | ({} if elo is None else {"elo": elo[row.model]})
        for row in board.rows
    ]
    style = {"style": [vars(effect) for effect in board.style]} if board.style else {}
    return {"models": models, "battles": board.battles, "votes": board.votes, **style}


def _tabulate(board: Board, names: Names, elo: Mapping[int, float] | None) -> list[str]:
    """Lay out a line a model, never wrapped or cut, so that the table can be searched and piped."""
    rows = board.rows
    columns = [
        _pad(["Rank", *map(_place, rows)]),
        _pad(["Model", *(_escape(names[row.model]) for row in rows)], left=True),
        _pad(["Rating", *(f"{row.rating:.0f}" for row in rows)]),
    ]
    if rows[0].lower is not None:
        columns.append(_pad(["95% interval", *(f"{row.lower:.0f} to {row.upper:.0f}" for row in rows)]))
    if elo is not None:
        columns.append(_pad(["Elo", *(f"{elo[row.model]:.0f}" for row in rows)]))
    columns.append(_pad(["Battles", *(f"{row.battles:,}" for row in rows)]))
    columns.append(["", *(f"provisional, about {row.remaining:,} more" * row.provisional for row in rows)])
    return ["  ".join(cells).rstrip() for cells in zip(*columns, strict=True)]


def _place(row: Standing) -> str:
    if row.rank_best is None:
        return "-"
    return f"{row.rank_best}" if row.rank_best == row.rank_worst else f"{row.rank_best}-{row.rank_worst}"


def _escape(name: str) -> str:
    """Spell out what a terminal would obey or hide, and what its encoding lacks."""
    name = "".join(character if character.isprintable() else ascii(character)[1:-1] for character in name)
    encoding = sys.stdout.encoding or "utf-8"
    return name.encode(encoding, "backslashreplace").decode(encoding)


def _pad(cells: list[str], *, left: bool = False) -> list[str]:
    widths = [_measure_width(cell) for cell in cells]
    widest = max(widths)
    gaps = (" " * (widest - width) for width in widths)
    return [cell + gap if left else gap + cell for cell, gap in zip(cells, gaps, strict=True)]


def _measure_width(text: str) -> int:
    if text.isascii():  # spares most boards the time that the width tables take to load
        return len(text)
    from wcwidth import wcswidth

    return wcswidth(text)


def _explain(board: Board) -> list[str]:
    bounded = board.rows[0].lower is not None
    lines = [
        f"Votes: {board.votes:,}. Battles: {board.battles:,}. A lead of 100 points means winning about 64% of the time."
    ]
    if bounded:
        lines.append("Ratings are Bradley-Terry. A rank is a range where intervals overlap.")
    else:
        lines.append("Ratings are Elo, which depends on the order of the battles and has no interval.")
    if any(row.provisional for row in board.rows):
        interval = f", an interval within {WIDEST_MARGIN:.0f} points either way" * bounded
        lines.append(f"A model is provisional until it has {ENOUGH_BATTLES} battles{interval} and a link to the rest.")
    if board.style:
        lines.append("Style is held equal. Points that an answer gains over its rival (95% interval):")
        lines += [
            f"  twice {_MORE_OF[effect.feature]}: {effect.points:+.0f} ({effect.lower:+.0f} to {effect.upper:+.0f})"
            for effect in board.style
        ]
    return lines
