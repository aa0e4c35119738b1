"""Battles as arrays: the input of every rating method."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Games:
    """One row a battle, in close order. A row with no votes, or with one model on both sides, counts for nothing.

    Models are non-negative integer ids, not necessarily consecutive.
    """

    a: NDArray[np.integer[Any]]
    b: NDArray[np.integer[Any]]
    tally: NDArray[np.integer[Any]]  # (battles, 4): votes for each Choice
    style: NDArray[np.float32] | None = None  # (battles, 4): see style.contrast; NaN where the answers are unknown

    def __len__(self) -> int:
        return len(self.a)

    def __getitem__(self, rows: slice | NDArray[Any]) -> "Games":
        return Games(self.a[rows], self.b[rows], self.tally[rows], None if self.style is None else self.style[rows])
