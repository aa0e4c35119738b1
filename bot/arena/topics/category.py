"""Puts a question in the category for which it has the most cues."""

import re
from functools import cache

from bot.arena.topics import cues
from bot.types import Category

_STRONG, _WEAK = 3, 1.5
_ENOUGH = 3  # one strong cue, or two weak ones
_OPENING = 300  # characters: a request usually says what it wants first, and pasted material follows
_LATER = 0.5  # what a cue is worth after the opening
_MOST_CODE_LINES = 6  # more are no surer

_WORD = re.compile(r"[a-zß-öø-ÿа-яё]+[+#]{0,2}|[ぁ-鿿가-힣]+")
_SHAPES = {
    Category.CODING: (
        (_STRONG, r"```(?!text|markdown|latex|math)[a-z]|\b[A-Z]\w{2,20}(?:Error|Exception)\b"),
        (_STRONG, r"\w\.(?:py|js|tsx?|jsx|cpp|java|rs|cs|sh|php|ya?ml|json|html|css|sql|dll)\b"),
        (_WEAK, r"`"),
        (_WEAK, r"[a-z]{2}_[a-z]{2}"),
        (_WEAK, r"\b[a-z]{2,12}[A-Z][a-z]{2}"),
        (_WEAK, r"\w\(\)|::\w|[a-z]{2}\.[a-z]{2,20}\("),
    ),
    Category.MATH: (
        (_STRONG, r"\\(?:frac|sum|int|sqrt|math|lim|cdot|times|in\b|[lg]eq?\b|alpha|theta|pi\b)|[∫∑√∈∂∀∃⊂⊆∠≡]"),
        (_STRONG, r"[\d)a-z]\^[\d({a-z-]|\b\d{0,4}[xyn] ?[-+] ?\d{1,4}[a-z]? ?[=<>]|\b(?:sin|cos|tan|ln|sqrt) ?\("),
        (_STRONG, r"\d ?[+*×÷] ?\(?\d|\d [-/] \d{1,9} ?[=?]|\d ?% of \$?\d"),
        (_WEAK, r"\b[a-zA-Z] ?[=<>≤≥] ?[-\d(]|\b[fgP]\([a-zA-Z\d]\)|[²³π≤≥≠]"),
        (_WEAK, r"\$[a-zA-Z\\(]|\\\("),
        (_WEAK, r"\d\D{2,80}\d{1,9}\D{1,80}\d"),  # three quantities, as in a word problem
    ),
    Category.WRITING: (),
}


def detect_category(question: str, code_lines: int) -> Category:
    """Return the best-supported category, or `general` when none has enough support."""
    opening, rest = _space_words(question[:_OPENING]), _space_words(question[_OPENING:])
    scores = {
        category: sum(weight for weight, shape in shapes if re.search(shape, question))
        + sum(
            weight if term in opening else weight * _LATER
            for weight, term in _list_terms(category)
            if term in opening or term in rest
        )
        for category, shapes in _SHAPES.items()
    }
    scores[Category.CODING] += _STRONG * min(code_lines, _MOST_CODE_LINES)
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] >= _ENOUGH else Category.GENERAL


def _space_words(text: str) -> str:
    """Put one space on each side of every word, so that a substring search can match whole words."""
    return f" {' '.join(_WORD.findall(text.lower()))} "


@cache
def _list_terms(category: Category) -> list[tuple[float, str]]:
    """List a category's cues as weighted substrings of spaced words."""
    strong, weak = cues.CUES[category]
    return [(weight, _spell(cue)) for weight, text in ((_STRONG, strong), (_WEAK, weak)) for cue in text.split()]


def _spell(cue: str) -> str:
    """Turn a cue, written as `cues` describes, into the substring to look for."""
    term = cue.replace("_", " ")
    if max(term) >= "ぁ":
        return term
    return f" {term[:-1]}" if term.endswith("*") else f" {term} "
