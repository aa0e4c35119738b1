"""What a battle comes to: names, votes, Elo, time and cost."""

import discord

from bot.arena.views import BattleView, Contender, Result
from bot.types import Choice
from cogs.render.formats import dollars, signed, whole
from cogs.screen import ACCENT
from cogs.words import Words, code


def embed(view: BattleView, words: Words) -> discord.Embed:
    result = view.result
    assert result
    sides = [_side(emoji, side, result, words) for emoji, side in zip(("🅰️", "🅱️"), result.sides, strict=True)]
    tally = words("result.tally", **{choice.name.lower(): result.tally[choice] for choice in Choice})
    unrated = "void" if result.void else view.unrated
    notes = [tally if view.state == "closed" else "", words(f"unrated.{unrated}") if unrated else ""]
    description = "\n".join(filter(None, [*sides, *notes]))
    return discord.Embed(title=words(f"verdict.{_verdict(view, result)}"), description=description, colour=ACCENT)


def _verdict(view: BattleView, result: Result) -> str:
    a, b, tie, both_bad = result.tally
    if view.state == "expired":
        return "expired"
    return "a" if a > b else "b" if b > a else "both_bad" if both_bad > a + b + tie else "tie"


def _side(emoji: str, side: Contender, result: Result, words: Words) -> str:
    rated = side.elo is not None and not result.void
    elo = f" · {words('result.elo', elo=whole(side.elo or 0), gain=signed(side.gain or 0))}" if rated else ""
    service = words("result.service", seconds=round(side.seconds, 1), cost=dollars(side.cost))
    return f"{emoji} {code(side.name)}{elo} · {service}"
