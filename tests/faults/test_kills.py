"""SIGKILL at the worst moments, on the real process."""

import asyncio
import itertools
import random
import signal
import time
from contextlib import suppress

import pytest

from bot.arena import clock
from tests.rig import Answer, Member
from tests.rig.values import CHANNEL
from tests.world import NAMES, PRICES, named_in, number, query

pytestmark = pytest.mark.slow


async def test_a_hundred_kills_lose_no_vote_no_close_and_no_reveal(process, acts, discord):
    rng, members, votes = random.Random(1), map(Member.numbered, itertools.count(10)), []
    database = process.folder / "data/arena.db"
    await process.start()
    await acts.add(*NAMES[:4])
    await acts.set(vote_window=1, reveal_after=0)
    acts.models.script = lambda *_: Answer("Some words. " * 4, gap=rng.random() / 20)

    async def vote(member, message):
        votes.append((number(message), member.id, await discord.click(member, message, "A is better")))

    async def crowd():
        while True:
            asker = next(members)
            message = await acts.ask(asker)
            await asyncio.gather(vote(asker, message), *(vote(next(members), message) for _ in range(3)))
            if rng.random() < 0.5:
                await discord.click(asker, message, "Reveal")

    for _ in range(100):
        crowds = [asyncio.create_task(crowd()) for _ in range(3)]
        await asyncio.sleep(rng.uniform(0.02, 1.2))
        await process.stop(signal.SIGKILL)
        for task in crowds:
            task.cancel()
        await asyncio.gather(*crowds, return_exceptions=True)
        await process.start()

    def closed():
        return {battle for (battle,) in query(database, "SELECT id FROM battles WHERE state = 'closed'")}

    stored = set(query(database, "SELECT battle_id, voter_id FROM votes"))
    confirmed = {(battle, member) for battle, member, exchange in votes if "counted" in exchange.text}
    assert len(confirmed) > 500 and confirmed <= stored
    await discord.until(lambda: closed() == {battle for battle, _ in stored}, 30)
    await discord.until(lambda: not query(database, "SELECT 1 FROM battles WHERE shown < version"), 120)
    for message in (message for message in discord.in_channel(CHANNEL) if "Battle #" in message.text):
        assert len(named_in(message.text)) == 2 * (number(message) in closed())
        assert "are answering" not in message.text
    assert sum(row["battles"] for row in (await process.board()).values()) == 2 * len(closed())
    assert query(database, "SELECT sum(games) FROM models") == [(2 * len(closed()),)]
    print(f"100 kills: {len(confirmed)} votes confirmed, {len(stored)} stored, {len(closed())} battles closed")
    # A kill between storing a battle and answering its command leaves a message to look for that never was.
    discord.faults[:] = [fault for fault in discord.faults if "@original: unknown message" not in fault]


async def test_rushes_with_kills_between_never_pass_the_cap_by_the_providers_own_count(process, acts, discord):
    cap = 1.0
    process.environment |= {"ARENA_PROVIDERS__RIG__FREE": "false", "ARENA_MONTHLY_BUDGET_USD": str(cap)}
    # On the last day of a month, the day's pace is the whole budget, so only the cap can stop a rush.
    process.launch = f"""
import time, bot.arena.clock
bot.arena.clock.Clock.now = lambda _: time.time() + {clock.next_month(time.time()) - time.time() - 12 * clock.HOUR}
{process.launch}"""
    await process.start()
    await acts.add(*NAMES[:4], token_limit=500, **PRICES)
    acts.models.script = lambda *_: Answer("Words. " * 10, gap=0.1, tokens=1 << 20)
    replies = []
    for rush in range(4):
        calls = len(acts.models.calls)
        askers = [Member.numbered(100 * (rush + 1) + n) for n in range(100)]
        replies += await asyncio.gather(*(acts.slash(asker, "battle", question=f"Q{asker.id}") for asker in askers))
        with suppress(TimeoutError):
            await discord.until(lambda calls=calls: len(acts.models.calls) > calls + 20, 3)
        await asyncio.sleep(rush * 2)
        await process.stop(signal.SIGKILL)
        await process.start()
    billed = sum(call.input_tokens * 1.0 + call.output_tokens * 10.0 for call in acts.models.calls) / 1e6
    print(f"{len(replies)} battles asked, {len(acts.models.calls)} calls, ${billed:.4f} billed of ${cap}")
    assert 0 < billed <= cap and any("budget is spent" in reply.text for reply in replies)
