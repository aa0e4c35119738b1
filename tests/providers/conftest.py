import pytest

from tests.providers.server import Server


@pytest.fixture
async def server():
    async with Server() as running:
        yield running
