"""Fonts, and fitting words into the room that they have."""

from collections.abc import Sequence
from functools import cache, lru_cache
from os.path import commonprefix
from unicodedata import category, normalize

from matplotlib import font_manager
from matplotlib.ft2font import FT2Font, LoadFlags
from noto_cjk_sans_jp_regular import FONT_PATH

FAMILIES = ["Noto Sans CJK JP", "DejaVu Sans"]  # matplotlib ships the second, for the alphabets that the first lacks
MISSING = "□"
CONTEXT = 2  # letters shown before the one that tells two names apart
HEAD_SHARE = 0.45  # names tend to differ at the end, so it gets more of the room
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
    if keep_from is not None and keep_from + 2 * CONTEXT <= len(start := _take(text, size, room)):
        return f"{start}…"
    head = _take(text, size, room * HEAD_SHARE)
    room -= measure(head, size)
    tail = _take(text[::-1], size, room)[::-1]
    if keep_from is not None and keep_from < len(text) - len(tail):
        tail = _take(text[max(keep_from, len(head)) :], size, room - measure("…", size)) + "…"
    return f"{head.rstrip()}…{tail.lstrip()}"


def shorten_names(names: Sequence[str], size: int, room: float) -> list[str]:
    """Shorten names so that they stay distinct: by showing where they differ or, failing that, by a number."""
    names = [make_drawable(name) for name in names]
    bare = [name.rpartition("/")[2] or name for name in names]  # "Llama-3.1-8B" says more than "meta-llama/"
    names = [
        short if measure(name, size) > room and bare.count(short) == 1 else name
        for name, short in zip(names, bare, strict=True)
    ]
    plain = [shorten(name, size, room) for name in names]
    labels = []
    for name, label in zip(names, plain, strict=True):
        rivals = [other for other, same in zip(names, plain, strict=True) if same == label and other != name]
        labels.append(shorten(name, size, room, _find_difference(name, rivals)) if rivals else label)
    return [
        shorten(f"{label} #{number}", size, room) if label and labels.count(label) > 1 else label
        for number, label in enumerate(labels, 1)
    ]


def wrap(text: str, size: int, room: float, most_lines: int) -> list[str]:
    """Break text into lines, at spaces where it has them. The last line is shortened if need be."""
    lines: list[str] = []
    text = make_drawable(text)
    while len(lines) < most_lines - 1 and measure(text, size) > room:
        line = _take(text, size, room)
        lines.append(line.rpartition(" ")[0] or line)
        text = text[len(lines[-1]) :].lstrip()
    return [*lines, shorten(text, size, room)] if text else lines


def _find_difference(name: str, rivals: Sequence[str]) -> int:
    """Return a place just before `name` parts from the rival that is most like it."""
    return max(len(commonprefix([name, rival])) for rival in rivals) - CONTEXT  # noqa: RUF071 - not paths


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
