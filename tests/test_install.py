"""Installed outside the checkout, the way a user would."""

import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.world import ASKER, NAMES

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[1]


def run(*command):
    subprocess.run([str(part) for part in command], check=True)


@pytest.mark.parametrize("source", ["wheel", "git"])
async def test_an_installed_bot_plays_a_battle(process, acts, tmp_path, source):
    clone, python = tmp_path / "clone", tmp_path / "environment/bin/python"
    run("git", "clone", "--quiet", ROOT, clone)
    run(sys.executable, "-m", "venv", tmp_path / "environment")
    package = f"git+{clone.as_uri()}"
    if source == "wheel":
        (clone / ".gitignore").unlink()
        for private in (".env", "bot/.env", "db/arena.db"):
            (clone / private).write_text("private")
        run(python, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", tmp_path, clone)
        (package,) = tmp_path.glob("*.whl")
        assert not [name for name in zipfile.ZipFile(package).namelist() if name.endswith((".env", ".db"))]
    run(python, "-m", "pip", "install", "--quiet", "--constraint", ROOT / "requirements.txt", package)

    process.python = str(python)
    await process.start()
    await acts.add(*NAMES[:2])
    await acts.set(reveal_after=0)
    assert "**1216**" in (await acts.play()).text
    assert (await acts.slash(ASKER, "leaderboard")).messages[0].files
    code, _, errors = await process.command("demo")
    assert code == 1 and "optional extra" in errors
