"""The calls that are not streams: a provider's list of models, and moderation."""

from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

from bot.providers import failures, wire
from bot.providers.presets import Endpoint
from bot.providers.values import Failure, Listed, ProviderError
from bot.types import Price

MAX_MODELS = 10_000  # OpenRouter lists several hundred
MAX_PAGES = 50
MAX_ID_LENGTH = 200
MAX_PRICE = 10_000  # dollars per million tokens: a listing that says more is in other units
MODERATION_MODEL = "omni-moderation-latest"


async def list_models(endpoint: Endpoint) -> list[Listed]:
    """Fetch every page of a listing, in the provider's order."""
    found: dict[str, Listed] = {}
    query = ""
    for _ in range(MAX_PAGES):
        page = await wire.fetch_json(endpoint, f"/models{query}")
        with failures.expecting_json():
            page = {"data": page} if isinstance(page, list) else page
            if page.get("error"):
                raise failures.from_reply(page)
            found |= {model.id: model for entry in page["data"] or () if (model := _read_entry(entry))}
            if len(found) > MAX_MODELS:
                break
            if not page.get("has_more"):
                return list(found.values())
            query = "?" + urlencode({"after_id": page["last_id"]})
    raise ProviderError(Failure.BROKEN, f"The listing has over {MAX_MODELS:,} models or {MAX_PAGES} pages.")


async def moderate(endpoint: Endpoint, text: str) -> bool:
    """Ask whether a text breaks OpenAI's content rules."""
    reply = await wire.fetch_json(endpoint, "/moderations", {"model": MODERATION_MODEL, "input": text})
    with failures.expecting_json():
        return bool(reply["results"][0]["flagged"])


def _read_entry(entry: Any) -> Listed | None:
    """One odd entry costs only itself."""
    model = entry.get("id") if isinstance(entry, dict) else None
    if not isinstance(model, str) or not 0 < len(model) <= MAX_ID_LENGTH or not model.isprintable():
        return None
    # Gemini lists `models/gemini-…` and prices `gemini-…`. Elsewhere such a prefix is part of a file's path.
    if entry.get("owned_by") == "google":
        model = model.removeprefix("models/")
    return Listed(model, _read_price(entry.get("pricing")))


def _read_price(pricing: Any) -> Price | None:
    """Read OpenRouter's dollars per token. A router's -1, or a fee per request, leaves the price unknown."""
    with suppress(*failures.MALFORMED):
        price = Price(*(round(float(pricing[side]) * 1e6, 9) for side in ("prompt", "completion")))
        if all(0 <= rate <= MAX_PRICE for rate in price) and not float(pricing.get("request") or 0):
            return price
    return None
