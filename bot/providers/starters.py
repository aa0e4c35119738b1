"""Picks a first set of models from a listing, by family, so that new versions need no change here."""

import re
from collections.abc import Sequence

from bot.providers.presets import PRESETS
from bot.providers.values import Listed

STARTERS = 6
DEAREST = 6.0  # dollars per million output tokens, at which a long answer costs about a cent

_NOT_CHAT = re.compile(
    r"embed|rerank|moderation|guard|whisper|tts|audio|speech|transcribe|realtime|image|dall-e|ocr|\bbge\b|minilm"
)
_VERSION = r"v?\d[\d.-]*"
_DATE = r"(-\d[\d-]+|-latest)?"
# Each maker's cheap line comes first, then second families for a provider that has only one maker.
_FAMILIES = [
    re.compile(family + _DATE)
    for family in (
        rf"gpt-{_VERSION}o?-(mini|luna)",
        rf"claude-(haiku-{_VERSION}|{_VERSION}-haiku)",
        rf"gemini-{_VERSION}-flash",
        rf"deepseek-(chat|({_VERSION}-)?flash|{_VERSION})",
        rf"mistral-small(-{_VERSION}(-\d+b-instruct)?)?",
        rf"llama-{_VERSION}-(70b|maverick)(-17b-128e)?(-instruct|-versatile)?",
        rf"qwen{_VERSION}-(\d\d+b(-a\d+b)?|flash)",
        rf"grok-{_VERSION}-(mini|fast)(-non-reasoning)?",
        r"gpt-oss-120b",
        rf"gemini-{_VERSION}-flash-lite",
        rf"gpt-{_VERSION}-nano",
        r"gpt-4o-mini",
        rf"gemma-{_VERSION}-\d\db-it",
        r"gpt-oss-20b",
        rf"llama-{_VERSION}-8b-(instruct|instant)",
        r"ministral-8b",
        r"mistral-medium",
        rf"claude-sonnet-{_VERSION}",
        rf"deepseek-(reasoner|({_VERSION}-)?pro)",
        rf"grok-{_VERSION}",
    )
]


def pick(provider: str, listing: Sequence[Listed]) -> list[str]:
    """Choose the newest model of each well-known cheap family, or an unknown server's first chat models."""
    chat = [model for model in listing if not _NOT_CHAT.search(model.id.lower())]
    if provider not in PRESETS or PRESETS[provider].key_variable is None:
        return [model.id for model in chat[:STARTERS]]
    cheap = [model.id for model in chat if model.price is None or model.price.output <= DEAREST]
    families = ([model for model in cheap if family.fullmatch(model.rpartition("/")[2])] for family in _FAMILIES)
    newest = (max(members, key=_recency) for members in families if members)
    return list(dict.fromkeys(newest))[:STARTERS]


def _recency(model: str) -> tuple[bool, float, bool, str]:
    """Order by version, read as a decimal: Grok 4.20 came before 4.3.

    `-latest` is the last resort, since it would mix the ratings of several versions.
    """
    undated = re.sub(r"-\d{4}[\d-]*$", "", model)
    version = re.search(r"(?<!\d)(\d{1,2})(?:[.-](\d{1,2}))?(?![\db])", undated.rpartition("/")[2])
    number = float(f"{version[1]}.{version[2] or 0}") if version else 0.0
    return not model.endswith("-latest"), number, undated == model, model
