"""Puts a question in the category for which it has the most cues."""

import re
from functools import cache

from bot.arena.topics import cues
from bot.types import Category

_STRONG, _WEAK = 3, 1.5
_ENOUGH = 3  # one strong cue, or two weak ones
_OPENING = 300  # characters: a request usually says what it wants first, and pasted material follows
_LATER = 0.5  # what a cue is worth after the opening
_MOST_WEAK = 7.5  # any long text gathers weak cues, so they cannot outweigh a few strong ones
_CODING_LEAD = 4.5  # a program about primes or poems is still a program
_MOST_CODE_LINES = 6  # more are no surer

_WORD = re.compile(r"[a-zß-öø-ɏḀ-ỿа-яё]+[+#]{0,2}|[ぁ-鿿가-힣]+")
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
        (_STRONG, r"[\d)a-zA-Z]\^[\d({a-z-]|\b\d{0,4}[xyn] ?[-+] ?\d{1,4}[a-z]? ?[=<>]|\b(?:sin|cos|tan|ln|sqrt) ?\("),
        (_STRONG, r"\d ?[+*×÷] ?\(?\d|\d [-/] \d{1,9} ?[=?]|\d ?% of \$?\d"),
        (_WEAK, r"\b[a-zA-Z] ?[=<>≤≥] ?[-\d(]|\b[fgP]\([a-zA-Z\d]\)|[²³π≤≥≠]"),
        (_WEAK, r"\$[a-zA-Z\\(]|\\\("),
        (_WEAK, r"\d ?[=%°]|= ?\?"),
        (_WEAK, r"\d\D{2,80}\d{1,9}\D{1,80}\d"),  # three quantities, as in a word problem
    ),
    Category.WRITING: (
        # With its verb's own weight, a bare "write ..." is writing unless something says code or maths.
        (_WEAK, r"(?i)^\W{0,4}(?:please |can you )?(?:(?:re)?write|escrib|escrev|écri|schreib|напиши|придумай|viết)"),
    ),
}


def detect_category(question: str, code_lines: int) -> Category:
    """Return the best-supported category, or `general` when none has enough support."""
    opening, rest = _space_words(question[:_OPENING]), _space_words(question[_OPENING:])
    scores = {category: _score(category, question, opening, rest) for category in _SHAPES}
    scores[Category.CODING] += _STRONG * min(code_lines, _MOST_CODE_LINES)
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] >= _ENOUGH else Category.GENERAL


def _score(category: Category, question: str, opening: str, rest: str) -> float:
    """Add up a category's cues, each once."""
    found = [(weight, 1.0) for weight, shape in _SHAPES[category] if re.search(shape, question)]
    found += [
        (weight, 1.0 if term in opening else _LATER)
        for weight, term in _list_terms(category)
        if term in opening or term in rest
    ]
    strong, weak = (sum(weight * share for weight, share in found if weight == kind) for kind in (_STRONG, _WEAK))
    if category is Category.CODING and strong >= _STRONG:
        strong += _CODING_LEAD
    return strong + min(weak, _MOST_WEAK)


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
