"""Columns that line up in a code block, wide characters included."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, repeat, zip_longest

import wcwidth

from cogs.markdown.fences import fence
from cogs.markdown.links import disarm_links

GUTTER = " "  # one column only: a phone shows little more than thirty

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def table(rows: Sequence[Sequence[str]], align: str) -> str:
    """Lay out rows in a code block. `align` has a `<`, `^` or `>` for each column."""
    return disarm_links(fence("\n".join(align_rows(rows, align, GUTTER))))


def align_rows(rows: Sequence[Sequence[str]], align: str, gutter: str) -> list[str]:
    """Pad every cell to the width of its column. Short rows end in empty cells."""
    columns = []
    for cells, side in zip(zip_longest(*rows, fillvalue=""), chain(align, repeat("<")), strict=False):
        room = max(map(measure, cells))
        columns.append([_pad(cell, side, room) for cell in cells])
    return [gutter.join(row).rstrip() for row in zip(*columns, strict=True)]


def clip(text: str, width: int) -> str:
    """Shorten to `width` columns from the middle, since names tend to differ at the end."""
    text = _flatten(text)
    if measure(text) <= width:
        return text
    if width < 1:
        return ""
    letters = list(wcwidth.iter_graphemes(text))
    head = "".join(_take(letters, (width - 1) // 2))
    tail = _take(reversed(letters), width - 1 - measure(head))
    return f"{head}…{''.join(reversed(tail))}"


def measure(text: str) -> int:
    """Count the columns that a cell takes."""
    return len(text) if text.isascii() else wcwidth.wcswidth(_flatten(text))


def _flatten(text: str) -> str:
    """Blank the characters that would break a row or reverse it."""
    return _CONTROL.sub(" ", text)


def _pad(cell: str, side: str, room: int) -> str:
    return f"{_flatten(cell):{side}{len(cell) + room - measure(cell)}}"


def _take(letters: Iterable[str], room: int) -> list[str]:
    taken = []
    for letter in letters:
        room -= measure(letter)
        if room < 0:
            break
        taken.append(letter)
    return taken
