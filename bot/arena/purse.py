"""The only way to a model: reserve the worst case, call, settle."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from bot.arena import budget, clock
from bot.arena.budget import Pot
from bot.arena.context import Context
from bot.providers.values import Completion, ProviderError, Request, Sink, Turn, Usage
from db import calls, notices
from db.connection import Connection
from db.models import Model

log = logging.getLogger(__name__)

_WAIT = 0.2  # seconds between looks at whether calls in flight have left room


@dataclass(frozen=True)
class Order:
    """One model's request."""

    model: Model
    request: Request

    @classmethod
    def of(cls, model: Model, turns: Sequence[Turn]) -> "Order":
        request = Request(
            provider=model.provider,
            model=model.remote_id,
            turns=tuple(turns),
            token_limit=model.token_limit,
            system=model.system_prompt,
            temperature=model.temperature,
            effort=model.effort,
            opens_thinking=bool(model.opens_thinking),
        )
        return cls(model, request)

    @property
    def worst_case(self) -> int:
        return budget.worst_case(self.request, self.model.price)


@dataclass(frozen=True)
class Ticket:
    """An order whose worst case is reserved. It is good for one call."""

    id: int
    order: Order


class Purse:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._lines: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    def pots(self, c: Connection, server_id: int, *, reserved: bool = False) -> list[Pot]:
        """The operator's cap, then the server's if it has one."""
        now, own = self._context.clock.now(), self._context.rules[server_id].monthly_budget
        caps = [(self._context.settings.monthly_budget, None), *([] if own is None else [(own, server_id)])]
        return [
            Pot(int(cap * budget.DOLLAR), calls.spent(c, clock.day(now), scope, reserved=reserved), now)
            for cap, scope in caps
        ]

    async def reserve(self, battle_id: int | None, *orders: Order) -> list[Ticket]:
        """Reserve all or none. Most of a reservation comes back, so if only those stand in the way, wait."""
        db, server_id = self._context.db, orders[0].model.server_id
        line = self._lines[server_id]
        may_skip = not line.locked() or not any(order.worst_case for order in orders)
        if may_skip and (tickets := await db.write(self._try_reserve, battle_id, orders)):
            return tickets
        async with line:
            while True:
                if tickets := await db.write(self._try_reserve, battle_id, orders):
                    return tickets
                await asyncio.sleep(_WAIT)

    async def call(self, ticket: Ticket, sink: Sink) -> Completion:
        started = self._context.clock.steady()

        async def settle(usage: Usage | None, **outcome: object) -> None:
            if usage:
                outcome |= {"cost": budget.cost(usage, ticket.order.model.price), "output_tokens": usage.output_tokens}
            await self._context.db.insist(
                self._settle, ticket, seconds=self._context.clock.steady() - started, **outcome
            )

        try:
            completion = await self._context.providers.complete(ticket.order.request, sink)
        except ProviderError as error:
            await settle(error.usage, failure=error.kind, **({} if error.billed else {"cost": 0}))
            raise
        await settle(completion.usage)
        return completion

    def _try_reserve(self, c: Connection, battle_id: int | None, orders: Sequence[Order]) -> list[Ticket]:
        server_id, costs = orders[0].model.server_id, [order.worst_case for order in orders]
        if total := sum(costs):
            paced = battle_id is not None  # a moderator's test of a model need not wait for tomorrow
            budget.room(self.pots(c, server_id), total, paced=paced)
            if total > budget.room(self.pots(c, server_id, reserved=True), paced=paced):
                return []
        day = clock.day(self._context.clock.now())
        return [
            Ticket(calls.reserve(c, server_id, battle_id, order.model.id or None, day, cost), order)
            for order, cost in zip(orders, costs, strict=True)
        ]

    def _settle(self, c: Connection, ticket: Ticket, /, **outcome: object) -> None:
        calls.settle(c, ticket.id, **outcome)
        if not any(ticket.order.model.price):
            return
        server_id = ticket.order.model.server_id
        for pot in self.pots(c, server_id):
            if pot.spent.month >= budget.ALERT_AT * pot.cap:
                once = f"budget {clock.month(pot.now)} {pot.cap}"
                details = {"cap": pot.cap, "when": clock.next_month(pot.now)}
                if notices.add(c, server_id, "budget", pot.now, details, once=once):
                    log.warning("Server %d has reached 80%% of a $%.2f budget", server_id, pot.cap / budget.DOLLAR)
