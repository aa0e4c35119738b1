"""Print evalica's Bradley-Terry ratings of a CSV vote file as JSON, best first, with no intervals."""

import json
import math
import sys

import evalica
import pandas as pd

WINNERS = {
    "model_a": evalica.Winner.X,
    "model_b": evalica.Winner.Y,
    "tie": evalica.Winner.Draw,
    "tie (bothbad)": evalica.Winner.Draw,
}

if __name__ == "__main__":
    votes = pd.read_csv(sys.argv[1])
    scores = evalica.bradley_terry(votes["model_a"], votes["model_b"], votes["winner"].map(WINNERS)).scores
    print(json.dumps({"models": [{"model": name, "rating": 400 * math.log10(s)} for name, s in scores.items()]}))
