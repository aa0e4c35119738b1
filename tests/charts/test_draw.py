import io
from dataclasses import replace
from itertools import combinations

import pytest
from PIL import Image

from bot.charts import theme
from bot.charts.canvas import Canvas
from bot.charts.draw import draw
from bot.charts.lettering import make_drawable, measure, shorten_names
from bot.charts.scales import tick_times
from bot.charts.specs import BandPoint, Bar, Intervals, Line
from tests.charts.samples import DAY, START, history, intervals, matrix

pytestmark = pytest.mark.filterwarnings("error")  # a missing glyph is a warning

BAND = (BandPoint(START, 1200, 1000, 1400), BandPoint(START + DAY, 1210, 1150, 1270))
WORDY = "A very long text. " * 40
SPECS = {
    "one row": intervals(1),
    "most rows": intervals(30),
    "elo": Intervals("", "", (Bar("a", 1200, None, None, False), Bar("b", 1200, None, None, True))),
    "wordy": replace(intervals(2), title=WORDY, axis=WORDY, note="가" * 500),
    "one point": history(1, 1),
    "one instant": replace(history(8, 3, span=0), band=BAND[:1], band_label="95%"),
    "seconds": history(8, 3, span=3.9),
    "years": history(8, 400, span=5 * 365 * DAY),
    "band": replace(history(1, 20, span=DAY), band=BAND, band_label="95%"),
    "most lines and a band": replace(history(8, 20, span=DAY), band=BAND, band_label="95%"),
    "two models": matrix(2),
    "most models": matrix(12),
}


@pytest.fixture
def written(monkeypatch):
    """The box of each text that is drawn."""
    boxes, write = [], Canvas.text

    def record(canvas, x, y, text, size, colour=theme.INK, anchor="left"):
        width = measure(make_drawable(text), size)
        left = x - width * {"left": 0, "centre": 0.5, "right": 1}[anchor]
        if text:
            boxes.append((left, y - 0.45 * size, left + width, y + 0.45 * size, text))
        write(canvas, x, y, text, size, colour, anchor)

    monkeypatch.setattr(Canvas, "text", record)
    return boxes


@pytest.mark.parametrize("spec", SPECS.values(), ids=SPECS)
def test_every_label_is_inside_a_small_picture_and_clear_of_the_others(spec, written):
    png = draw(spec)
    picture = Image.open(io.BytesIO(png))
    assert picture.format == "PNG"
    assert len(png) < 200_000
    for left, top, right, bottom, text in written:
        assert 0 <= left < right <= picture.width and 0 <= top < bottom <= picture.height, text
    for a, b in combinations(written, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (a, b)


def test_a_provisional_row_differs_without_colour(monkeypatch):
    monkeypatch.setattr(theme, "ORANGE", theme.BLUE)
    monkeypatch.setattr(theme, "MUTED", theme.INK)
    ranked, provisional = (Intervals("", "", (Bar("a", 1200, None, None, flag),)) for flag in (False, True))
    assert draw(ranked) != draw(provisional)


def test_hangul_kana_and_han_are_drawn_rather_than_boxed():
    assert make_drawable("한글 かな 漢字 ğ 🌸") == "한글 かな 漢字 ğ □"
    assert draw(replace(matrix(2), title="한")) != draw(replace(matrix(2), title="글"))


@pytest.mark.parametrize(
    "names",
    [
        ["claude-3-5-sonnet-20241022", "claude-3-5-sonnet-20240620"],
        [f"meta-llama/Llama-3.1-{size}-Instruct-Turbo{end}" for size in ("8B", "70B") for end in ("", "-v2")],
        [f"{maker}/a-long-model-name-that-both-host" for maker in ("first", "second")],
        [f"{'x' * 20}{a}{'y' * 20}{b}{'z' * 20}" for a in "12" for b in "12"],
    ],
)
def test_shortened_names_fit_and_stay_distinct(names):
    labels = shorten_names(names, 30, 260)
    assert len(set(labels)) == len(names)
    assert all(measure(label, 30) <= 260 for label in labels)


def test_any_span_has_a_few_distinct_dates():
    for span in (2 * 1.2**power for power in range(101)):
        ticks = tick_times(START + 0.5, START + 0.5 + span)
        assert 1 <= len({tick[1:] for tick in ticks}) == len(ticks) <= 5
        assert all(START <= time <= START + 0.5 + span for time, _, _ in ticks)


def test_a_time_of_day_comes_with_its_date_in_utc():
    assert [tick[1:] for tick in tick_times(DAY - 3600, DAY + 3600)] == [
        ("23:00", "1970-01-01"),
        ("00:00", "1970-01-02"),
        ("01:00", ""),
    ]


def test_a_chart_that_could_not_be_read_is_refused():
    with pytest.raises(ValueError, match="1 to 30 rows, not 31"):
        intervals(31)
    with pytest.raises(ValueError, match="a rating for each"):
        Line("a", (1.0,), ())
