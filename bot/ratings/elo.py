"""Elo: the live rating, which moves at every close and so depends on the order of battles."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.ratings.games import Games, chunks

START = 1200.0
TENFOLD = 400.0  # a lead of this many points is odds of ten to one

# K for a model's n-th battle is 960 / n, kept between 4 and 32. It falls as a running mean's weight does, so a
# newcomer finds its level quickly and a veteran is not thrown about by one vote.
SETTLED = 240
K_AFTER = [min(32.0, 960 / (played + 1)) for played in range(SETTLED)]


class Elo(NamedTuple):
    """A model's rating, and how many battles it rests on."""

    rating: float = START
    battles: int = 0


@dataclass(frozen=True)
class Replay:
    """Where a run of battles left every model, and the way there."""

    final: dict[int, Elo]
    after: NDArray[np.float32]  # (battles, 2): each side's rating after each row; NaN where the row does not count


def replay(games: Games, start: Mapping[int, Elo] | None = None, k: float | None = None) -> Replay:
    """Play the games in order from `start`. A replay in pieces equals one at once, exactly. `k` fixes K."""
    standing = {model: [elo.rating, elo.battles] for model, elo in (start or {}).items()}
    schedule = K_AFTER if k is None else [k] * SETTLED
    after = np.full((len(games), 2), np.nan, np.float32)
    for rows in chunks(len(games)):
        counted = games[rows].counted
        after[rows][counted] = np.reshape(_play(games[rows][counted], standing, schedule), (-1, 2))
    return Replay({model: Elo(rating, int(battles)) for model, (rating, battles) in standing.items()}, after)


def _play(games: Games, standing: dict[int, list[float]], schedule: list[float]) -> list[float]:
    """Move each model's [rating, battles] in place, and return both sides' ratings after each game."""
    for model in np.union1d(games.a, games.b).tolist():
        standing.setdefault(model, [START, 0])
    path: list[float] = []
    floor = schedule[-1]
    for a, b, score in zip(games.a.tolist(), games.b.tolist(), games.score.tolist(), strict=True):
        side_a, side_b = standing[a], standing[b]
        rating_a, played_a = side_a
        rating_b, played_b = side_b
        surprise = score - 1 / (1 + 10 ** ((rating_b - rating_a) / TENFOLD))
        side_a[0] = rating_a = rating_a + surprise * (schedule[int(played_a)] if played_a < SETTLED else floor)
        side_b[0] = rating_b = rating_b - surprise * (schedule[int(played_b)] if played_b < SETTLED else floor)
        side_a[1], side_b[1] = played_a + 1, played_b + 1
        path += rating_a, rating_b
    return path
