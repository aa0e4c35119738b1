"""Fonts, and fitting words into the room that they have."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from os.path import commonprefix
from unicodedata import category, normalize

from matplotlib import font_manager
from matplotlib.ft2font import FT2Font, LoadFlags
from noto_cjk_sans_jp_regular import FONT_PATH

FAMILIES = ["Noto Sans CJK JP", "DejaVu Sans"]  # matplotlib ships the second, for the alphabets that the first lacks
MISSING = "□"
UNITS_PER_EM = 1000

font_manager.fontManager.addfont(str(FONT_PATH))


@cache
def choose_font(size: int) -> font_manager.FontProperties:
    """Return the charts' font at a size in pixels."""
    return font_manager.FontProperties(family=FAMILIES, size=size)


def make_drawable(text: str) -> str:
    """Put text on one line, without invisible characters, and with a box for each that no font has."""
    letters = (letter for letter in normalize("NFC", " ".join(text.split())) if category(letter) not in ("Cc", "Cf"))
    return "".join(MISSING if _find_advance(letter) is None else letter for letter in letters)


def measure(text: str, size: int) -> float:
    """Add up the widths of the letters. Kerning is ignored, which errs on the wide side and needs no layout."""
    return size * sum(1 if (advance := _find_advance(letter)) is None else advance for letter in text)


def shorten(text: str, size: int, room: float, keep_from: int | None = None) -> str:
    """Drop the middle of a text that is too wide. With `keep_from`, show that place instead of the end."""
    if measure(text, size) <= room:
        return text
    room -= measure("…", size)
    head = _take(text, size, room * 0.45)
    room -= measure(head, size)
    tail = _take(text[::-1], size, room)[::-1]
    if keep_from is not None and keep_from < len(text) - len(tail):
        tail = _take(text[max(keep_from, len(head)) :], size, room - measure("…", size)) + "…"
    return f"{head.rstrip()}…{tail.lstrip()}"


def shorten_names(names: Sequence[str], size: int, room: float) -> list[str]:
    """Shorten names so that different ones still look different."""
    names = [make_drawable(name) for name in names]
    labels = [shorten(name, size, room) for name in names]
    clashes = Counter(labels)
    for index, name in enumerate(names):
        if clashes[labels[index]] > 1:
            shared = max((len(commonprefix([name, other])) for other in names if other != name), default=0)
            labels[index] = shorten(name, size, room, keep_from=shared - 2)  # two letters of context
    return labels


def wrap(text: str, size: int, room: float, most_lines: int) -> list[str]:
    """Break text into lines, at spaces where it has them. The last line is shortened if need be."""
    lines: list[str] = []
    text = make_drawable(text)
    while len(lines) < most_lines - 1 and measure(text, size) > room:
        line = _take(text, size, room)
        lines.append(line.rpartition(" ")[0] or line)
        text = text[len(lines[-1]) :].lstrip()
    return [*lines, shorten(text, size, room)] if text else lines


def _take(text: str, size: int, room: float) -> str:
    for index, letter in enumerate(text):
        room -= measure(letter, size)
        if room < 0:
            return text[:index]
    return text


@lru_cache(maxsize=4096)
def _find_advance(letter: str) -> float | None:
    """Return a letter's width as a share of the type size, or None if no font has it."""
    for font in _open_fonts():
        if font.get_char_index(ord(letter)):
            font.set_size(UNITS_PER_EM, 72)
            return font.load_char(ord(letter), LoadFlags.NO_HINTING).linearHoriAdvance / 65536 / UNITS_PER_EM
    return None


@cache
def _open_fonts() -> list[FT2Font]:
    return [FT2Font(font_manager.findfont(name)) for name in FAMILIES]
