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
            found |= {model.id: model for entry in page["data"] or () if (model := _read_entry(entry, endpoint))}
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


def _read_entry(entry: Any, endpoint: Endpoint) -> Listed | None:
    """One odd entry costs only itself."""
    model = entry.get("id") if isinstance(entry, dict) else None
    if not isinstance(model, str) or not 0 < len(model) <= MAX_ID_LENGTH or not model.isprintable():
        return None
    return Listed(model.removeprefix(endpoint.listed_prefix), _read_price(entry.get("pricing")))


def _read_price(pricing: Any) -> Price | None:
    """Read OpenRouter's dollars per token, at the dearest hour. A router's -1 or a fee per request is no price."""
    with suppress(*failures.MALFORMED):
        timed = [pricing | change for change in pricing.get("overrides") or () if not change.get("min_prompt_tokens")]
        inputs, outputs = (
            [round(float(tariff[side]) * 1e6, 9) for tariff in (pricing, *timed)] for side in ("prompt", "completion")
        )
        if all(0 <= rate <= MAX_PRICE for rate in inputs + outputs) and not float(pricing.get("request") or 0):
            return Price(max(inputs), max(outputs))
    return None
