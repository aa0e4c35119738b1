"""The arena, put together: what the cogs call, and its start and end."""

import asyncio
import random
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from typing import Self

from bot.arena import clock, closing, repricing, topics
from bot.arena.asking import Asking
from bot.arena.audit import Audit
from bot.arena.clock import Clock
from bot.arena.clockwork import Clockwork, every
from bot.arena.context import Context
from bot.arena.corrections import Corrections
from bot.arena.duel import Crew
from bot.arena.health import Health
from bot.arena.insights import Insights
from bot.arena.matchmaking import Matchmaker
from bot.arena.moderation import Moderation
from bot.arena.outbox import Outbox
from bot.arena.profiles import Profiles
from bot.arena.purse import Purse
from bot.arena.records import Records
from bot.arena.roster import Roster
from bot.arena.servers import Servers
from bot.arena.standings import Standings
from bot.arena.streams import Streams
from bot.arena.voting import Voting
from bot.arena.weekly import Weekly
from bot.providers.client import Providers
from bot.settings import Settings
from db.database import Database
from db.folder import Folder


class Arena:
    def __init__(self, context: Context) -> None:
        self.context = context
        purse, records = Purse(context), Records(context.db)
        matchmaker = Matchmaker(context, purse, records)
        self.servers = Servers(context)
        self.health = Health(context, purse)
        self.streams = Streams(context, Crew(purse, matchmaker, self.health))
        self.asking = Asking(context, matchmaker, self.streams)
        self.voting = Voting(context)
        self.standings = Standings(context, records)
        self.insights = Insights(context, records, self.standings)
        self.roster = Roster(context, self.health)
        self.corrections = Corrections(context, records)
        self.audit = Audit(context, records)
        self.moderation = Moderation(context, self.streams)
        self.profiles = Profiles(context, self.streams)
        self.weekly = Weekly(context, records)
        self.outbox = Outbox(context)
        self.clockwork = Clockwork(context)

    @classmethod
    @asynccontextmanager
    async def open(
        cls, settings: Settings, clock: Clock | None = None, rng: random.Random | None = None
    ) -> AsyncIterator[Self]:
        """Take the data folder, and put right whatever the last run left half done."""
        folder = Folder(settings.data_dir)
        with folder.locked():
            await asyncio.to_thread(folder.prepare)
            async with Database.open(folder.database) as db, aclosing(Providers(settings.providers)) as providers:
                arena = cls(Context(db, settings, providers, clock or Clock(), rng or random.SystemRandom()))
                await arena.servers.load()
                await db.write(closing.interrupt_streams, arena.context.clock.now())
                try:
                    yield arena
                finally:
                    await arena.context.background.stop()

    async def start(self) -> None:
        """Set time running. Call this once votes can arrive."""
        context = self.context
        await context.db.insist(closing.extend_overdue, context.clock.now())
        for work in (
            every(2, self.clockwork.watch_deadlines),
            self._warm_up(),
            context.db.scrub(),  # in case an erasure was cut short
            every(clock.MINUTE, self.corrections.resume),
            every(clock.MINUTE, self.health.retry_resting),
            every(clock.MINUTE, lambda: context.db.write(self.weekly.announce)),
            every(10 * clock.MINUTE, self.clockwork.forget),
            every(10 * clock.MINUTE, self.clockwork.back_up),
            every(clock.HOUR, lambda: repricing.follow_rises(context)),
        ):
            context.background.spawn(work)
        context.changed(*await self.streams.unshown())

    async def stop(self) -> None:
        """Stop all work, and end the battles that were streaming."""
        await self.context.background.stop()
        await self.context.db.write(closing.interrupt_streams, self.context.clock.now())
        self.context.changed(*await self.streams.unshown())

    async def _warm_up(self) -> None:
        """Load now what the first battle would otherwise wait for."""
        await self.context.providers.warm_up()
        await asyncio.to_thread(topics.detect, "Which language is this sentence written in?")
