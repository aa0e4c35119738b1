"""Which two models meet next: mostly those whose order is least sure, but never so often that voters can guess."""

import random
from collections.abc import Sequence

import numpy as np

from bot.ratings.bradley_terry import ENOUGH_BATTLES, Fit
from bot.ratings.elo import POINTS
from bot.ratings.games import Floats
from bot.ratings.logistic import expit

FEWEST_MODELS = 6  # below this, any preference would give away who is answering
SHARPNESS = 4  # gains differ little between pairs, so drawing in plain proportion to them is hardly better than uniform
UNIFORM_SHARE = 0.1  # of all battles, so that every pair keeps meeting and a wrong rating can be found out
MOST_PER_MODEL = 0.5  # of all battles
MOST_PER_PAIR = 3  # times a pair's uniform share
CAPPING_ROUNDS = 30


def weights(fit: Fit, models: Sequence[int]) -> Floats:
    """Return each pair's probability, as a symmetric matrix whose upper triangle sums to 1."""
    size = len(models)
    uniform = (1 - np.eye(size)) / max(size * (size - 1) / 2, 1)
    field = fit.among(models)
    if size < FEWEST_MODELS or not field.battles.any():
        return uniform
    # On a young board the close pairs are mostly noise. Chasing them saves nothing and makes the intervals too sure.
    youth = 1 - np.minimum(field.battles, ENOUGH_BATTLES).mean() / ENOUGH_BATTLES
    new = field.battles < ENOUGH_BATTLES
    ceiling = np.where(new[:, None] | new, 1, MOST_PER_PAIR * uniform)
    gains = _estimate_gains(field)
    shares = _share_out((gains / gains.max()) ** SHARPNESS, max(youth, UNIFORM_SHARE) * uniform, ceiling)
    return _enforce_caps(shares, uniform, ceiling)


def draw(weights: Floats, rng: random.Random) -> tuple[int, int]:
    """Draw the positions of sides A and B. The matrix is symmetric, so either order is as likely."""
    if len(weights) < 2:
        raise ValueError("A battle needs two models.")
    [a] = rng.choices(range(len(weights)), weights.sum(axis=1).tolist())
    [b] = rng.choices(range(len(weights)), weights[a].tolist())
    return a, b


def _estimate_gains(fit: Fit) -> Floats:
    """For each pair, how much one more battle would cut the variance of the gaps whose sign is in doubt."""
    covariance = fit.covariance / POINTS**2
    gap = (fit.ratings[:, None] - fit.ratings) / POINTS
    variance = np.maximum(_of_gaps(covariance), 1e-12)
    # A gap matters while it is within about a standard error of zero, and then by the share of its variance cut.
    doubt = np.exp(-(gap**2) / variance) / variance + 1e-6
    np.fill_diagonal(doubt, 0)
    stake = np.diag(doubt.sum(axis=1)) - doubt
    information = expit(gap) * expit(-gap)
    return information * _of_gaps(covariance @ stake @ covariance) / (1 + information * variance)


def _of_gaps(matrix: Floats) -> Floats:
    """Turn a covariance of ratings into the variance of each difference between two."""
    return matrix.diagonal()[:, None] + matrix.diagonal() - (matrix + matrix.T)


def _share_out(wish: Floats, floor: Floats, ceiling: Floats) -> Floats:
    """Share what `floor` leaves in proportion to `wish`, passing on to others whatever would break a cap."""
    spare, room = 2 - floor.sum(), MOST_PER_MODEL - floor[0].sum()
    extra = wish + 1e-9 * floor
    for _ in range(CAPPING_ROUNDS):
        extra = np.minimum(extra * (spare / extra.sum()), ceiling - floor)
        cut = np.minimum(room / extra.sum(axis=1), 1)
        extra *= np.minimum(cut[:, None], cut)
    shares: Floats = floor + extra * (spare / extra.sum())
    return shares


def _enforce_caps(shares: Floats, uniform: Floats, ceiling: Floats) -> Floats:
    """Mix in just enough of uniform pairing, which is well inside the caps, to meet them exactly."""
    excess = max(
        ((shares - uniform) / np.maximum(ceiling - uniform, 1e-12)).max(),
        (shares.sum(axis=1).max() - uniform[0].sum()) / (MOST_PER_MODEL - uniform[0].sum()),
    )
    capped: Floats = uniform + (shares - uniform) / max(excess * (1 + 1e-9), 1)
    return capped
