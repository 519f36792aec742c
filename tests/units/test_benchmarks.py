"""The scripts in benchmarks/ take too long to run here, so they are imported and type-checked."""

import os
import subprocess
import sys
from pathlib import Path

REPOSITORY = Path(__file__).parents[2]
FOLDER = REPOSITORY / "benchmarks"
SCRIPTS = sorted(FOLDER.rglob("*.py"))


def test_every_script_can_be_imported():
    names = [".".join(script.relative_to(FOLDER).with_suffix("").parts) for script in SCRIPTS]
    assert "wire.cuts" in names
    command = [sys.executable, "-c", f"import {', '.join(names)}"]
    done = subprocess.run(command, cwd=FOLDER, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")


def test_every_script_fits_the_types_of_what_it_uses(request):
    # The tests' helpers, which some scripts use, have no annotations and need none.
    lenient = ["--allow-untyped-calls", "--allow-untyped-defs", "--allow-incomplete-defs"]
    lenient += ["--no-warn-return-any", "--follow-imports=silent"]
    cache = request.config.cache.mkdir("mypy")
    command = [sys.executable, "-m", "mypy", *lenient, f"--cache-dir={cache}", *SCRIPTS]
    env = os.environ | {"MYPYPATH": "tests"}
    done = subprocess.run(command, cwd=REPOSITORY, env=env, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
