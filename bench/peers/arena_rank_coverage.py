"""Read simulated servers as JSON and print arena-rank's coverage on each. It takes every vote as a game."""

import json
import sys
from functools import partial
from types import SimpleNamespace

import jax
import jax.numpy as jnp
import numpy as np
import pandas as pd
from arena_rank.models.bradley_terry import BradleyTerry
from arena_rank.utils.data_utils import PairDataset

WINNERS = ["model_a", "model_b", "tie", "both_bad"]
SCORES = np.array([1, 0, 0.5, 0.5])


def pad(size, a, b, tally):
    """Give every case one shape, with empty cells, since JAX compiles for a second or so for each new shape."""
    counts = np.zeros((size, size, len(SCORES)))
    np.add.at(counts, (a, b), tally)
    first, second, choice = np.indices(counts.shape).reshape(3, -1)
    counts = jnp.array(counts.ravel())
    pairs, outcomes = jnp.array(np.column_stack([first, second]), jnp.int32), jnp.array(SCORES[choice])
    return PairDataset(list(range(size)), pairs, outcomes, counts + 1e-12, jnp.ones_like(counts), counts)


def from_votes(a, b, tally):
    """Build the data set in the documented way."""
    battle, choice = np.indices(tally.shape).reshape(2, -1).repeat(tally.ravel(), axis=1)
    votes = pd.DataFrame({"model_a": a[battle], "model_b": b[battle], "winner": np.array(WINNERS)[choice]})
    return PairDataset.from_pandas(votes)


@partial(jax.jit, static_argnums=0)
def fit(size, data):
    """Run arena-rank's own fit, compiled once. By itself it compiles anew on every call."""
    return BradleyTerry(size).fit(SimpleNamespace(as_dict=lambda: data)).params


def bound(dataset, *, precompiled):
    model = BradleyTerry(len(dataset.competitors))
    if precompiled:
        model.params, model.fitted = fit(model.n_competitors, dataset.as_dict()), True
    result = model.compute_ratings_and_cis(dataset)
    return np.array([result["rating_lower"], result["rating_upper"]])[:, np.argsort(dataset.competitors)]


def cover(case, *, check):
    models, sides = np.unique([case["a"], case["b"]], return_inverse=True)
    (a, b), tally = sides.reshape(2, -1), np.array(case["tally"])
    lower, upper = bounds = bound(pad(len(models), a, b, tally), precompiled=True)
    if check:
        np.testing.assert_allclose(bounds, bound(from_votes(a, b, tally), precompiled=False), atol=0.1)
    truth = np.array(case["truth"])[models]
    truth += bounds.mean() - truth.mean()
    return float(np.mean((lower <= truth) & (truth <= upper)))


if __name__ == "__main__":
    cases = json.load(sys.stdin)
    print(json.dumps([cover(case, check=case is cases[-1]) for case in cases]))
