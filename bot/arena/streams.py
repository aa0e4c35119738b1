"""Turns in progress: the queue, the streams, and the newest state of each battle's message."""

import asyncio
import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import cast

from bot.arena import clock, closing, views
from bot.arena.context import Context
from bot.arena.duel import Duel
from bot.arena.matchmaking import Matchmaker
from bot.arena.purse import Purse
from bot.arena.stage import Stage
from bot.arena.views import BattleView, Post, Progress
from bot.providers.values import ProviderError
from bot.types import Refusal
from db import battles, models
from db.connection import Connection

log = logging.getLogger(__name__)

AT_ONCE = 64  # battles: their streams fit on one core beside the votes
MOST_WAITING = 500
MOST_FROM_A_SERVER = 300  # streaming or waiting, so that one server cannot fill the queue
PATIENCE = 14 * clock.MINUTE  # from question to answers: a private message can be edited for 15


@dataclass
class _Stream:
    server_id: int
    avoid: Collection[int | None]
    stage: Stage | None = None
    started: float | None = None
    task: asyncio.Task[None] | None = None


class Streams:
    def __init__(self, context: Context, purse: Purse, matchmaker: Matchmaker) -> None:
        self._context, self._purse, self._matchmaker = context, purse, matchmaker
        self._streams: dict[int, _Stream] = {}
        self._slots = asyncio.Semaphore(AT_ONCE)
        self._turnstile = asyncio.Lock()  # a vote waits for one new battle's commit, not for a whole rush of them
        self._arriving: list[int] = []  # the server of each turn that is being admitted

    def load(self, server_id: int) -> tuple[int, int]:
        """How many of a server's battles are streaming, and how many are waiting."""
        started = [stream.started is not None for stream in self._streams.values() if stream.server_id == server_id]
        return started.count(True), started.count(False)

    def check_room(self, server_id: int) -> None:
        everywhere = len(self._streams) + len(self._arriving)
        here = sum(self.load(server_id)) + self._arriving.count(server_id)
        if everywhere >= AT_ONCE + MOST_WAITING or here >= MOST_FROM_A_SERVER:
            raise Refusal("queue-full")

    async def admit(
        self, server_id: int, store: Callable[[Connection], int], avoid: Collection[int | None] = ()
    ) -> BattleView:
        """Take a place in the queue for the turn that `store` writes. The caller must `begin` it."""
        self.check_room(server_id)
        self._arriving.append(server_id)
        try:
            async with self._turnstile:
                view = await self._context.db.write(lambda c: views.current(c, store(c)))
        finally:
            self._arriving.remove(server_id)
        self._streams[view.id] = _Stream(server_id, avoid)
        return replace(view, progress=Progress(queued=len(self._streams) > AT_ONCE))

    def begin(self, battle_id: int, post: Post) -> None:
        """Start an admitted turn. One whose message could not be posted ends before it costs anything."""
        self._streams[battle_id].task = self._context.background.spawn(self._run(battle_id, post))

    async def withdraw(self, battle_ids: Collection[int]) -> None:
        """Stop any streams of battles whose text was hidden or erased."""
        for battle_id in battle_ids:
            if (stream := self._streams.get(battle_id)) and stream.task:
                stream.task.cancel()
                await asyncio.wait([stream.task])
                self._streams.pop(battle_id, None)
                await self._context.db.insist(closing.fail, battle_id, self._context.clock.now(), "withdrawn")
        self._context.changed(*battle_ids)

    async def view(self, battle_id: int) -> BattleView:
        """What the battle's message should show now."""
        stream = self._streams.get(battle_id)  # before the read, during which it may end
        view = await self._context.db.read(views.current, battle_id)
        if view.state != "streaming":
            return view
        if not (stream and stream.stage and stream.started):
            return replace(view, progress=Progress(queued=True))
        return replace(view, progress=Progress(*stream.stage.frame(), self._context.clock.steady() - stream.started))

    async def mark_shown(self, view: BattleView, /, **post: object) -> None:
        await self._context.db.write(battles.update, view.id, shown=view.version, **post)

    async def unshown(self) -> list[int]:
        return await self._context.db.read(battles.unshown)

    async def _run(self, battle_id: int, post: Post) -> None:
        failure: Refusal | None = None
        try:
            async with asyncio.timeout(PATIENCE):
                await self._play(battle_id, post)
        except* Refusal as refusals:
            failure = cast(Refusal, refusals.exceptions[0])
        except* (ProviderError, TimeoutError):
            failure = Refusal("failed")
        except* Exception:
            log.exception("Battle %d failed", battle_id)
            failure = Refusal("failed")
        if failure:
            lifts_at = float(failure.details.get("when", 0)) or None
            await self._context.db.insist(closing.fail, battle_id, self._context.clock.now(), failure.reason, lifts_at)
        del self._streams[battle_id]
        self._context.changed(battle_id)

    async def _play(self, battle_id: int, post: Post) -> None:
        def prepare(c: Connection) -> tuple[battles.Battle, list[battles.Turn], tuple[str, ...]]:
            battles.update(c, battle_id, message_id=post.message_id, token=post.token, token_at=post.token_at)
            battle = battles.get(c, battle_id)
            return battle, battles.turns(c, battle_id), models.names(c, battle.server_id)

        if post.message_id is None:
            raise Refusal("failed")
        battle, turns, names = await self._context.db.insist(prepare)
        if battle.hidden or not turns:
            raise Refusal("withdrawn")
        stream = self._streams[battle_id]
        stream.stage = Stage(names, lambda: self._context.redraw(battle_id))
        duel = Duel(self._context, self._purse, self._matchmaker, battle, turns, stream.stage)
        async with self._slots:
            if self._context.rules[battle.server_id].paused:
                raise Refusal("paused")
            stream.started = self._context.clock.steady()
            self._context.redraw(battle_id)
            await duel.play(await duel.reserve(stream.avoid))
