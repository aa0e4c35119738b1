import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.ratings.elo import Elo, replay
from bot.ratings.games import CHUNK
from tests.ratings.records import NO_VOTES, TIE, WIN, any_rows, games_of, play, seeded


def test_one_win_between_new_models_gives_1216_and_1184():
    assert replay(games_of([(7, 3, WIN)])).final == {7: Elo(1216, 1), 3: Elo(1184, 1)}


def test_four_games_give_the_worked_example():
    final = replay(games_of([(0, 1, WIN), (1, 2, WIN), (0, 2, WIN), (2, 1, TIE)])).final
    assert [round(final[model].rating, 1) for model in range(3)] == [1230.5, 1199.3, 1170.2]


@pytest.mark.parametrize(("battle", "k"), [(1, 32), (30, 32), (31, 960 / 31), (239, 960 / 239), (240, 4), (9999, 4)])
def test_each_side_uses_the_k_of_its_own_battle_count(battle, k):
    final = replay(games_of([(1, 2, WIN)]), {1: Elo(1200, battle - 1)}).final
    assert (final[1].rating, final[2].rating) == pytest.approx((1200 + k / 2, 1184))


@pytest.mark.parametrize("k", [4, 1e9])
def test_k_can_be_fixed_at_any_size(k):
    after = replay(games_of([(1, 2, WIN), (2, 1, WIN)]), k=k).after
    assert after[0].tolist() == pytest.approx([1200 + k / 2, 1200 - k / 2])
    assert np.isfinite(after).all()


def test_rows_that_do_not_count_move_nothing():
    result = replay(games_of([(1, 2, NO_VOTES), (3, 3, WIN)]), {9: Elo(1300, 5)})
    assert result.final == {9: Elo(1300, 5)}
    assert np.isnan(result.after).all()


@seeded
@given(any_rows, st.integers(0, 30))
def test_a_replay_in_pieces_equals_one_at_once(rows, cut):
    games = games_of(rows)
    first = replay(games[:cut])
    second, whole = replay(games[cut:], first.final), replay(games)
    assert second.final == whole.final
    np.testing.assert_array_equal(np.vstack([first.after, second.after]), whole.after)


def test_a_long_history_replays_as_it_was_closed(rng):
    games = play(rng, [0, 50, 100], CHUNK + 3)
    live = replay(games[:-10]).final
    for row in range(len(games) - 10, len(games)):
        live = replay(games[row : row + 1], live).final
    assert live == replay(games).final
