"""Chatbot Arena's published vote counts as a vote file, a row a vote."""

import json
from pathlib import Path

import numpy as np
import polars as pl

WINNERS = ["model_a", "model_b", "tie", "tie (bothbad)"]
FIRST_VOTE = 1_682_380_800  # 2023-04-25, when the arena opened
SECONDS_BETWEEN_VOTES = 25
VOTES_PER_VOTER = 10


def write(path: Path, data: Path, share: float = 1.0, *, voters: bool = False) -> int:
    """Write `share` of the votes, shuffled, and count them. `voters` adds made-up voter and tstamp columns."""
    counts = json.loads((data / "arena" / "counts.json").read_text(encoding="utf-8"))
    tallies, models = np.array(counts["Y"]), pl.Series(counts["models"])
    random = np.random.default_rng(0)
    cells = random.permutation(np.repeat(np.arange(tallies.size), tallies.ravel()))
    pair, outcome = np.divmod(cells[: round(len(cells) * share)], len(WINNERS))
    a, b = np.array(counts["X"])[pair].T
    votes = pl.DataFrame({"model_a": models[a], "model_b": models[b], "winner": pl.Series(WINNERS)[outcome]})
    if voters:
        voter = pl.Series(random.integers(len(votes) // VOTES_PER_VOTER + 1, size=len(votes)))
        tstamp = FIRST_VOTE + SECONDS_BETWEEN_VOTES * np.arange(len(votes))
        votes = votes.with_columns(voter="user_" + voter.cast(pl.String), tstamp=tstamp)
    votes.write_csv(path)
    return len(votes)
