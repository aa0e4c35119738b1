"""A real bot process on the rig, with 50 ms of Discord latency and a database of a chosen size."""

import argparse
import itertools
import json
import statistics
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path

import polars as pl

from bench import votes_file
from tests.rig import Bot, Discord, Member, Models
from tests.rig.process import LAUNCH
from tests.rig.values import SERVER
from tests.world import Acts

LATENCY = 0.05
SIZES = {"new": 0, "5,000": 5000 / 1_670_250, "large": 1.0}  # shares of the Chatbot Arena votes
OLD_VOTER = Member.numbered(7)  # cast one vote in a thousand of them
PLAYERS = 12

DO_NOTHING = (
    LAUNCH.partition("sys.argv[0]")[0]
    + """
client = discord.Client(intents=discord.Intents(guilds=True))
tree = discord.app_commands.CommandTree(client)
@tree.command()
async def nothing(interaction: discord.Interaction):
    await interaction.response.send_message("counted", ephemeral=True)
client.setup_hook = tree.sync
client.run("rig-token")
"""
)

members = map(Member.numbered, itertools.count(1000))


def parser(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    return parser


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


async def answer_time(discord, exchange):
    """Seconds until a member can read the answer, which after a deferral is later than the acknowledgement."""

    def first_text():
        versions = (version for m in [*exchange.messages, exchange.original] if m for version in m.versions)
        return min((at for at, text in versions if at > exchange.sent and text.strip()), default=None)

    return exchange.delay if exchange.data else await discord.until(first_text, 120) - exchange.sent


async def floor():
    """The median seconds of a discord.py handler that does nothing."""
    with tempfile.TemporaryDirectory() as folder:
        async with Discord(latency=LATENCY) as discord, Models([]) as models, Bot(discord, models, Path(folder)) as bot:
            bot.launch, delays = DO_NOTHING, []
            await bot.start()
            for _ in range(60):
                delays.append((await discord.slash(next(members), "nothing")).delay)
                await discord.pause()
    return statistics.median(delays)


@asynccontextmanager
async def stage(data, size, servers=(SERVER,), players=PLAYERS):
    """Yields the bot, started, and the means to act on it."""
    names = json.loads((data / "arena/counts.json").read_text())["models"][:players]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        async with Discord(servers, LATENCY) as discord, Models(names) as models, Bot(discord, models, folder) as bot:
            bot.environment |= {"ARENA_SERVERS": ",".join(map(str, servers)), "PYTHONPYCACHEPREFIX": f"{name}/cache"}
            if SIZES[size]:
                votes_file.write(path := folder / "votes.csv", data, SIZES[size], voters=True)
                voter = pl.when(pl.int_range(pl.len()) % 1000 == 0).then(pl.lit(str(OLD_VOTER.id))).otherwise("voter")
                pl.read_csv(path).with_columns(voter=voter).write_csv(path)
                assert (await bot.command("import", path.name))[0] == 0
            await bot.start()
            acts = Acts(discord, models)
            for server in servers:
                moderator = Member.numbered(0, moderator=True, server=server)
                await acts.add(*names, by=moderator)
                await acts.set(by=moderator, reveal_after=0, daily_battles=100_000, daily_votes=100_000)
            await discord.until(lambda: list(folder.glob("data/backups/*.db")), 120)
            yield bot, acts
            assert "Traceback" not in bot.log.read_text(), bot.log.read_text()[-3000:]


async def restart_time(bot, acts):
    """Seconds from starting the process to its answer to a first command."""
    await bot.stop()
    started = time.perf_counter()
    await bot.start(settle=0)
    return await answer_time(acts.discord, exchange := await acts.slash(next(members), "me")) + exchange.sent - started
