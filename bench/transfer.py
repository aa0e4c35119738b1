"""Time import, export and backup of the Chatbot Arena votes as whole processes, with their peak memory."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bench import votes_file


def timed(folder, *arguments):
    """Return seconds, peak megabytes and what was printed."""
    command = [sys.executable, "-P", "-m", "bot.cli", *map(str, arguments)]
    environment, started = os.environ | {"ARENA_DATA_DIR": str(folder)}, time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    return time.perf_counter() - started, usage.ru_maxrss / 1024, output


def compare_with_arena_rank(peers, folder, export):
    script = Path(__file__).with_name("peers") / "arena_rank_board.py"
    printed = subprocess.run([peers, script, export], capture_output=True, check=True).stdout
    theirs = {row["model"]: row["rating"] for row in json.loads(printed)["models"]}
    ours = [row["model"] for row in json.loads(timed(folder, "leaderboard", "--json")[2])["models"] if row["rank_best"]]
    same = sum(a == b for a, b in zip(ours, sorted(ours, key=lambda model: -theirs[model]), strict=True))
    print(f"arena-rank on the export: {same} of {len(ours)} established models in the same place")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--peers", metavar="PYTHON", help="one that has arena-rank")
    options = parser.parse_args()
    for share in (0.1, 1.0):
        with tempfile.TemporaryDirectory() as name:
            scratch = Path(name)
            count = votes_file.write(scratch / "votes.csv", options.data, share, voters=True)
            steps = {
                "import": ("first", "import", scratch / "votes.csv", "--server", 1),
                "export as CSV": ("first", "export", scratch / "out.csv"),
                "export as JSON Lines": ("first", "export", scratch / "out.jsonl"),
                "import that CSV": ("second", "import", scratch / "out.csv", "--server", 1),
                "import those JSON Lines": ("third", "import", scratch / "out.jsonl", "--server", 1),
                "backup": ("first", "backup", scratch / "copy.db"),
                "restore": ("second", "restore", scratch / "copy.db"),
            }
            for step, (folder, *arguments) in steps.items():
                seconds, megabytes, _ = timed(scratch / folder, *arguments)
                print(f"{count:>9,} votes  {step:<24}{seconds:6.1f} s{megabytes:6.0f} MB", flush=True)
            if options.peers:
                compare_with_arena_rank(options.peers, scratch / "first", scratch / "out.csv")


if __name__ == "__main__":
    main()
