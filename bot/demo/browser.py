"""The demo as a Discord-like page."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime

from simcord.preview import Preview

from bot.demo.server import DemoServer

_LOOK_EVERY = 0.2  # seconds


@asynccontextmanager
async def page(server: DemoServer) -> AsyncIterator[Preview]:
    viewers = [server.moderator, server.member]
    async with server.env.preview(server.channel, viewers=viewers, layout="channel") as preview:
        follower = asyncio.create_task(_follow(server, preview))
        try:
            yield preview
        finally:
            follower.cancel()


async def _follow(server: DemoServer, preview: Preview) -> None:
    """simcord is made for tests: its clock stands still, and it redraws only after a member acts.

    It has no public way to change either, which is why its version is pinned.
    """
    clock, seen = server.env.backend.clock, 0
    while True:
        clock._epoch += datetime.now(UTC) - clock.now()
        preview.capture_time = clock.now()
        if seen != (seen := len(server.env.http_requests)):
            preview._publish_message_pages()
        await asyncio.sleep(_LOOK_EVERY)
