"""Print arena-rank's ratings of a CSV vote file as JSON, best first, having also worked out their intervals."""

import json
import sys

import pandas as pd
from arena_rank.models.bradley_terry import BradleyTerry
from arena_rank.utils.data_utils import PairDataset

if __name__ == "__main__":
    dataset = PairDataset.from_pandas(pd.read_csv(sys.argv[1]))
    result = BradleyTerry(len(dataset.competitors)).compute_ratings_and_cis(dataset)
    columns = (result[key].tolist() for key in ("ratings", "rating_lower", "rating_upper"))
    rows = sorted(zip(dataset.competitors, *columns, strict=True), key=lambda row: -row[1])
    print(json.dumps({"models": [dict(zip(("model", "rating", "lower", "upper"), row, strict=True)) for row in rows]}))
