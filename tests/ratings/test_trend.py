import numpy as np
import pytest

from bot.ratings.board import rank
from bot.ratings.trend import band, moves, upset
from bot.types import Method
from tests.ratings.records import LOSS, NO_VOTES, TIE, WIN, games_of, join, play, series

TRUTH = np.linspace(-150, 150, 8)


def test_each_point_of_a_band_is_the_board_of_its_time(rng):
    games = join(play(rng, TRUTH[:5], 200), play(rng, TRUTH, 600))
    path = band(games, 6, points=5)
    assert len(path) == 5 and path[0][0] >= 200
    for row, *bounds in path:
        [then] = rank(games[: row + 1], models=[6]).rows
        assert bounds == pytest.approx([then.rating, then.lower, then.upper])
    assert then.battles == rank(games, models=[6]).rows[0].battles


def test_a_band_has_no_more_points_than_battles():
    games = games_of([(1, 2, WIN), (1, 2, NO_VOTES), (2, 3, WIN), (3, 1, TIE)])
    assert [point[0] for point in band(games, 1)] == [0, 3]
    assert band(games, 9) == []


def test_a_model_that_got_worse_is_the_only_move(rng):
    before = play(rng, TRUTH, 3000)
    after = join(before, play(rng, TRUTH - 150 * (np.arange(8) == 4), 1000))
    [(model, points)] = moves(rank(before), rank(after))
    assert model == 4 and -55 < points < -25


def test_noise_and_a_strong_newcomer_seldom_make_a_move(rng):
    weeks = [join(play(rng, TRUTH, 1500), play(rng, [*TRUTH, 300], 400)) for _ in range(100)]
    assert sum(bool(moves(rank(games[:1500]), rank(games))) for games in weeks) <= 8


def test_a_quiet_week_an_empty_board_and_elo_have_no_moves(rng):
    games = play(rng, TRUTH, 1000)
    assert moves(rank(games), rank(games)) == moves(rank(games[:0]), rank(games)) == []
    assert moves(rank(games[:500], Method.ELO), rank(games, Method.ELO)) == []


def test_the_upset_is_the_least_likely_win():
    fit = rank(games_of(series(1, 2, 70, 30) + series(2, 3, 70, 30))).fit
    week = games_of([(1, 3, WIN), (2, 1, WIN), (3, 1, TIE), (1, 3, LOSS)])
    assert upset(week, fit) == (3, 3, 1, pytest.approx(fit.chance(3, 1).value))
    assert upset(week[:1], fit) is upset(week[:0], fit) is None
