import random
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.ratings.board import rank
from bot.ratings.pairing import draw, weights
from tests.ratings.records import games_of, play, seeded


def test_fewer_than_six_models_pair_uniformly(rng):
    fit = rank(play(rng, [0, 5, 200, 400, 600], 1000)).fit
    assert weights(fit, range(5)) == pytest.approx((1 - np.eye(5)) / 10)


def test_a_board_with_no_battles_pairs_uniformly():
    assert weights(rank(games_of([])).fit, range(9)) == pytest.approx((1 - np.eye(9)) / 36)


def test_the_pair_whose_order_is_least_sure_meets_most(rng):
    shares = weights(rank(play(rng, [-300, -200, -100, 0, 0, 100, 200, 300], 5000)).fit, range(8))
    assert shares[3, 4] == pytest.approx(3 / 28, rel=0.05)
    assert shares[0, 7] < 0.5 / 28


def test_a_newcomer_plays_in_about_half_the_battles(rng):
    shares = weights(rank(play(rng, rng.normal(0, 100, 29), 3000)).fit, [99, *range(29)])
    assert 0.45 < shares[0].sum() <= 0.5


@seeded
@given(st.integers(6, 30), st.integers(0, 3), st.sampled_from([1, 50, 500, 5000]), st.sampled_from([0, 100, 2000]))
def test_the_caps_and_the_minimum_share_always_hold(size, newcomers, battles, spread):
    rng = np.random.default_rng(size)
    fit = rank(play(rng, rng.normal(0, spread, size - newcomers), battles)).fit
    shares, uniform = weights(fit, range(size)), 2 / (size * (size - 1))
    settled = fit.among(range(size)).battles >= 30
    assert np.triu(shares).sum() == pytest.approx(1)
    assert (shares == shares.T).all() and not shares.diagonal().any()
    assert shares.sum(axis=1).max() <= 0.5
    assert shares[np.ix_(settled, settled)].max(initial=0) <= 3 * uniform
    assert shares[np.triu_indices(size, 1)].min() > 0.0999 * uniform


def test_draws_follow_the_weights_with_random_sides():
    shares, source = np.array([[0, 0.8, 0.2], [0.8, 0, 0], [0.2, 0, 0]]), random.Random(0)
    drawn = Counter(draw(shares, source) for _ in range(4000))
    assert drawn == pytest.approx({(0, 1): 1600, (1, 0): 1600, (0, 2): 400, (2, 0): 400}, abs=90)


def test_one_model_cannot_be_paired():
    with pytest.raises(ValueError, match="two models"):
        draw(weights(rank(games_of([])).fit, [1]), random.Random(0))
