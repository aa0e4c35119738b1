"""Masked links, which let an answer show one address and open another."""

import re

from cogs.markdown.fences import BREAK

# One level of nesting each in the label and the address. No part can run past the start of the next link,
# which keeps a search linear. `disarm_links` catches the spellings that this misses.
LINK = r"""
    !?\[ (?P<label> (?: [^\[\]\n] | \[ [^\[\]\n]*+ \] )*+ ) \]
    \( [ ]*+ <? (?P<address> (?: https?:// | mailto: ) (?: [^\s()<>] | \( [^\s()]*+ \) )++ ) >?
    (?: [ ]++ (?P<title> "[^"\n]*+" | '[^'\n]*+' ) )? [ ]*+ \)
"""

# Discord drops escapes from an address, and a URL parser drops blanks and control characters.
_IGNORED = r"[\s\x00-\x1f\\<\u00ad\u200b-\u200f\u2060\ufeff]*+"
_SCHEMES = "|".join(_IGNORED.join(f"{scheme}:") for scheme in ("http", "https", "discord", "mailto", "tel", "sms"))
_JOINT = re.compile(rf"\](?=\({_IGNORED}(?:{_SCHEMES}|[a-z][a-z0-9+.-]*+://))", re.IGNORECASE)


def unmask(label: str, address: str, title: str | None) -> str:
    """Word a link so that its real address shows."""
    target = f"{address} {title}" if title else address
    return target if label.strip() in ("", address) else f"{label} ({target})"


def disarm_links(text: str) -> str:
    """Part every `](` that leads to an address, in code too.

    Discord's clients disagree about where code starts and ends, and a cut can move it. Without the joint there is
    no masked link on any reading, while `handlers[i](event)` stays as it is.
    """
    return _JOINT.sub("]" + BREAK, text)
