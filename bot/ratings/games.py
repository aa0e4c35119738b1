"""Battles as arrays: the input of every rating method."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bot.types import Choice

Floats = NDArray[np.float64]
Ints = NDArray[np.integer[Any]]

CHUNK = 1 << 15  # rows worked on at a time: temporaries stay in the processor's cache, however long the history


@dataclass(frozen=True)
class Games:
    """One row a battle, in close order. A row with no votes, or with one model on both sides, counts for nothing.

    Models are non-negative integer ids, not necessarily consecutive.
    """

    a: Ints
    b: Ints
    tally: Ints  # (battles, 4): votes for each Choice
    style: NDArray[np.float32] | None = None  # (battles, 4): see style.contrast; NaN where the answers are unknown

    def __len__(self) -> int:
        return len(self.a)

    def __getitem__(self, rows: slice | NDArray[Any]) -> "Games":
        return Games(self.a[rows], self.b[rows], self.tally[rows], None if self.style is None else self.style[rows])

    @property
    def voters(self) -> NDArray[np.int64]:
        """How many votes each battle has."""
        total = np.zeros(len(self), np.int64)
        for votes in self.tally.T:  # several times quicker than a sum along the short axis
            total += votes.astype(np.int64, copy=False)
        return total

    @property
    def counted(self) -> NDArray[np.bool_]:
        """Which rows count."""
        return np.asarray((self.voters > 0) & (self.a != self.b))

    @property
    def score(self) -> Floats:
        """Side A's mean vote: a win is 1, a loss 0, a tie or both-bad 0.5. A battle with no votes scores 0.5."""
        voters = np.maximum(self.voters, 1)
        lead = self.tally[:, Choice.A].astype(np.float64) - self.tally[:, Choice.B]
        return np.asarray((voters + lead) / (2 * voters))


def chunks(stop: int, start: int = 0) -> Iterator[slice]:
    """Cut a range of rows into pieces of at most CHUNK."""
    return (slice(row, min(row + CHUNK, stop)) for row in range(start, stop, CHUNK))
