import numpy as np
import pytest

from bot.ratings.style import contrast, measure


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("# One\n### Two\n#hashtag\n####### seven", (2, 0, 0)),
        ("- a\n  * b\n1. c\n2) d\n• e\n-5 degrees\n3.14\n---\n* * *", (0, 5, 0)),
        ("**one**, __two__, **with *italics* inside**, **중요**합니다", (0, 0, 4)),
        ("2 ** 3 ** 4 and snake__case__name", (0, 0, 0)),
        ("```python\n# comment\n- x\n**a**\n```\n# After", (1, 0, 0)),
        ("````\n```\n# inside\n```\n````\n- after", (0, 1, 0)),
        ("~~~\n# never closed", (0, 0, 0)),
        ("```one line``` then\n# Header", (1, 0, 0)),
        ("`**kwargs**` and ``a ` **b**`` but **`real`**", (0, 0, 1)),
    ],
)
def test_markup_counts_only_outside_code(text, counts):
    assert measure(text) == (len(text), *counts)


@pytest.mark.parametrize("piece", ["*", "**a ", "`", "``a`", " ", "__a ", "- ", "1"])
def test_endless_unclosed_markup_does_not_hang(piece):
    assert measure(piece * 100_000)[1:] == (0, 0, 0)


def test_contrast_is_the_same_for_one_battle_and_for_many():
    a, b = (300, 2, 0, 0), (99, 0, 0, 3)
    assert contrast(a, b).tolist() == pytest.approx([201 / 400, 2 / 3, 0, -3 / 4])
    both = contrast(np.array([a, b], np.uint16), np.array([b, a], np.uint16))
    assert both.dtype == np.float32
    np.testing.assert_array_equal(both, [contrast(a, b), -contrast(a, b)])
