"""Voters whose choices for or against one model are implausible, given everyone else's votes.

Only decisive votes are weighed, so a voter who never calls a tie, or always does, is no suspect for that.
"""

from dataclasses import dataclass

import numpy as np

from bot.ratings.bradley_terry import POINTS, PRIOR_SD, Fit
from bot.ratings.games import Floats, Ints
from bot.ratings.logistic import expit
from bot.ratings.pairs import renumber
from bot.types import Choice

FALSE_ALARMS = 0.01  # at most this share of honest voters is listed, however many models each has judged
FEWEST_VOTES = 8  # on one model: a shorter run proves nothing, and testing it would blunt the other tests
TASTE = 0.2  # log-odds by which honest voters differ on a model: without it, enough votes would convict anyone
WORTH_TESTING = 2.0  # standard deviations: nothing closer to expectation can pass the exact test


@dataclass(frozen=True)
class Suspect:
    """One voter's record on one model, beside what everyone else's votes predict."""

    voter: int
    model: int
    battles: int
    backed: int
    opposed: int
    expected: float  # backings, out of `backed + opposed`
    odds: float  # the chance that an honest voter's record on this model leans this far this way


def suspects(fit: Fit, voter: Ints, a: Ints, b: Ints, choice: Ints) -> list[Suspect]:
    """List voters who back or sink one model too often for luck, least plausible first. An element is a vote."""
    voters, who = np.unique(voter, return_inverse=True)
    models, sides = renumber(np.concatenate([a, b]))
    cases, case_of_side = renumber((who * len(models) + sides.reshape(2, -1)).reshape(-1))
    case_voter, case_model = np.divmod(cases, max(len(models), 1))
    battles, backed, opposed, predicted, information = _total(fit, a, b, choice, case_of_side, len(cases))

    votes = backed + opposed
    # The fit has heard this voter too. Move the model to where the others alone put it, and note how well they know it.
    certainty = _of_others(information, case_model) + (POINTS / PRIOR_SD) ** 2
    shift = _of_others(backed - predicted, case_model) / certainty
    share = np.clip(predicted / np.maximum(votes, 1), 1e-6, 1 - 1e-6)
    share = np.clip(expit(np.log(share / (1 - share)) + shift), 1e-6, 1 - 1e-6)
    firmness = 1 / ((TASTE**2 + 1 / certainty) * share * (1 - share))

    testable = votes >= FEWEST_VOTES
    tests = 2 * np.bincount(case_voter, testable)[case_voter]
    variance = votes * share * (1 - share) * (firmness + votes) / (firmness + 1)
    found = []
    for i in np.flatnonzero(testable & ((backed - votes * share) ** 2 > WORTH_TESTING**2 * variance)):
        odds = _tail(int(backed[i]), int(votes[i]), share[i], firmness[i])
        if odds * tests[i] < FALSE_ALARMS:
            counts = int(battles[i]), int(backed[i]), int(opposed[i]), float(votes[i] * share[i])
            found.append(Suspect(int(voters[case_voter[i]]), int(models[case_model[i]]), *counts, odds))
    return sorted(found, key=lambda suspect: suspect.odds)


def _total(fit: Fit, a: Ints, b: Ints, choice: Ints, case_of_side: Ints, cases: int) -> Floats:
    """For each voter and model: battles, backings, oppositions, and the backings' predicted mean and variance."""
    real = a != b
    for_a, for_b = real & (choice == Choice.A), real & (choice == Choice.B)
    decisive = for_a | for_b
    # Ratings count a tie as half a win. Among decisive votes the favourite's lead is larger, by about this factor.
    chance = expit(fit.log_odds(a, b) * (real.sum() / max(decisive.sum(), 1)))
    totals = np.zeros((5, cases))
    for case, (backed, opposed, own) in zip(
        case_of_side.reshape(2, -1), [(for_a, for_b, chance), (for_b, for_a, 1 - chance)], strict=True
    ):
        for total, values in zip(
            totals, (real, backed, opposed, decisive * own, decisive * own * (1 - own)), strict=True
        ):
            total += np.bincount(case, values, cases)
    return totals


def _of_others(values: Floats, model: Ints) -> Floats:
    """Total a value over all other voters on the same model."""
    return np.bincount(model, values)[model] - values


def _tail(backed: int, votes: int, share: float, firmness: float) -> float:
    """Return the beta-binomial chance of a count at least this far to the same side of its mean."""
    count = np.arange(votes)
    ratios = (votes - count) * (count + share * firmness) / ((count + 1) * (votes - count - 1 + (1 - share) * firmness))
    log_mass = np.append(0, np.log(ratios).cumsum())
    mass = np.exp(log_mass - log_mass.max())
    tail = mass[backed:] if backed > votes * share else mass[: backed + 1]
    return float(tail.sum() / mass.sum())
