import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.providers.thinking import ThinkFilter
from tests.providers.server import Text

PIECES = ["<think>", "</think>", "</think>", "<", "</thi", "`", "``", "```", "~", "~~~", "\n", "\n", " ", "- ", "a"]


def run(text, size=1, truncated=False, **options):
    sink = Text()
    thinking = ThinkFilter(sink, **options)
    for start in range(0, len(text), size):
        thinking.feed(text[start : start + size])
    thinking.close(truncated=truncated)
    return sink, thinking.opened_thinking


@pytest.mark.parametrize("hold", [False, True])
@pytest.mark.parametrize(
    "answer",
    [
        "Reasoning ends at `</think>`, and starts at `<think>`.",
        "Use ``a ` </think>`` here.",
        'Like so:\n```python\ntext.split("</think>")\n```\nDone.',
        "1. Step\n   ~~~\n   </think>\n   ~~~",
        "````md\n```\n</think>\n```\n````",
        "<thinker> and 1 < 2 and </thin",
        "<thi",
        "Ends in a tick `",
    ],
)
def test_an_answer_that_only_mentions_the_tags_stays_whole(answer, hold):
    sink, opened = run(answer, hold=hold)
    assert (sink.text, sink.restarts, opened) == (answer, 0, False)


def test_a_pair_of_tags_in_mid_answer_is_text():
    assert run("Models write <think>this</think> first.")[0].text == "Models write <think>this</think> first."


@pytest.mark.parametrize("reasoning", ["", "hm", "a stray ` tick\n", "use ``` fences\n", "```\ncode\n```\n", "`x` "])
def test_reasoning_is_dropped_with_or_without_its_opening_tag(reasoning):
    ending = f"{reasoning}</think>\n\nSay </think>."
    assert run(f"\n<think>{ending}")[0].ever == "Say </think>."
    assert run(ending, hold=True)[0].ever == "Say </think>."
    sink, opened = run(ending)
    assert (sink.text, sink.restarts, opened) == ("Say </think>.", 1, True)


def test_reasoning_cut_at_the_limit_is_never_shown():
    assert run("<think>hm", truncated=True)[0].ever == ""
    assert run("hm", truncated=True, hold=True)[0].ever == ""
    assert run("hm</think>Fo", truncated=True, hold=True)[0].ever == "Fo"


@pytest.mark.parametrize("unit", ["`", "~", "<", "</think", " "])
def test_no_run_of_marks_piles_up_unread(unit):
    sink = Text()
    thinking = ThinkFilter(sink)
    for piece in ["a", *[unit] * 1000]:
        thinking.feed(piece)
    assert len(sink.text) > len(unit) * 1000 - 10


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from(PIECES), min_size=3).map("".join), st.booleans())
def test_any_chunking_gives_the_same_answer(text, hold):
    results = [run(text, size, hold=hold) for size in (1, 2, 3, 7, len(text))]
    assert len({(sink.text, sink.restarts, opened) for sink, opened in results}) == 1
    if "think>" not in text:
        assert results[0][0].text == text.lstrip()
