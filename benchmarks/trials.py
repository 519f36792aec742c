"""The agent measure against published trials: billed dollars, and a leaderboard that comes in as one table.

Usage: trials.py [REPOWISE LEADERBOARD], which are clones of github.com/repowise-dev/repowise-bench and
github.com/pi-infected/token-harness-optimizer-leaderboard. Without them it is skipped.
"""

import csv
import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from click.testing import CliRunner

from agentbench.basics import git
from agentbench.cli.trials import record
from harness import AGENTBENCH, finish, ours, report, scratch, write_yaml

REPOWISE = "412b8bd9f302325e502f67504c545dd44803795a"
STREAMS = "logs/swe_bench_overnight_v1/raw_outputs"
BILLED = {"C0_bare": 5.8967, "C1_graph_git": 6.0522}  # by arm, over the tasks that both did
# The two models' list prices. That Claude Code charged a write for an hour like one for five minutes.
PRICES = {
    "claude-sonnet-4-6": {
        "input": 3,
        "cached": 0.3,
        "cache_writes": 3.75,
        "cache_writes_1h": 3.75,
        "output": 15,
    },
    "claude-haiku-4-5": {
        "input": 1,
        "cached": 0.1,
        "cache_writes": 1.25,
        "cache_writes_1h": 1.25,
        "output": 5,
    },
}
LEADERBOARD = "5ee6ea7f81dc21db1aae8d359cda3e1f7ded6dde"
ROUND = "claude_version LIKE '2.1.206%'"
RUNS = f"""
    SELECT task AS "case", competitor AS arm, rep AS repeat, status, success, score,
        total_cost_usd AS cost_usd,
        input_tokens + cache_creation_tokens + cache_read_tokens AS input_tokens, output_tokens,
        cache_read_tokens AS cached_tokens, cache_creation_tokens AS cache_write_tokens,
        wall_ms AS duration_ms, model
    FROM runs WHERE {ROUND}"""
ORDER = f"SELECT competitor FROM runs WHERE {ROUND} GROUP BY 1 ORDER BY sum(total_cost_usd) / sum(success)"


def write_plan(root: Path, tasks: list[str], arms: list[str], baseline: str, **keys: object) -> None:
    plan = {
        "measure": "agent",
        "cases": [{"id": task, "task": task} for task in tasks],
        "baselines": [baseline],
    }
    write_yaml(root / "specs/p.yaml", plan | {"arms": {arm: {} for arm in arms}} | keys)


def compared(root: Path) -> str:
    command = [AGENTBENCH, "compare", "p", "--json"]
    return subprocess.run(command, cwd=root, check=True, capture_output=True, text=True).stdout


def pairs(root: Path, clone: Path, stated: bool) -> None:
    """Records each pair's streams, with the dollars that they state or with only their tokens."""
    names = git.run(clone, "ls-tree", "--name-only", f"{REPOWISE}:{STREAMS}").decode().split()
    tasks = sorted({name.partition("_C")[0] for name in names})
    tasks = [task for task in tasks if all(f"{task}_{arm}.json" in names for arm in BILLED)]
    streams = {
        (task, arm): json.loads(git.run(clone, "show", f"{REPOWISE}:{STREAMS}/{task}_{arm}.json")).get(
            "_raw_stream_lines"
        )
        for task in tasks
        for arm in BILLED
    }
    tasks = [task for task in tasks if all(streams[task, arm] for arm in BILLED)]
    write_plan(root, tasks, list(BILLED), "C0_bare", prices={"models": PRICES})
    for task, arm in ((task, arm) for task in tasks for arm in BILLED):
        text = "\n".join(streams[task, arm])
        (root / "stream.jsonl").write_text(
            text if stated else re.sub(r'"total_cost_usd"', '"unread"', text), "utf-8"
        )
        # The streams do not say who solved what, and the totals do not depend on it.
        trial = [
            "--case",
            task,
            "--arm",
            arm,
            "--status",
            "success",
            "--transcript",
            str(root / "stream.jsonl"),
        ]
        CliRunner().invoke(
            record, ["p", "-C", str(root), *trial], catch_exceptions=False, standalone_mode=False
        )
    result = json.loads(compared(root))
    for arm, billed in BILLED.items():
        total, how = result["attempts"][arm]["cost_usd"], "stated" if stated else "priced by model"
        note = f"${total:.4f} against ${billed:.4f}, on {len(tasks)} tasks"
        report(f"{arm}, {how}: cents off the bill", 100 * abs(total - billed), at_most=0.01, note=note)
    blocked = "conditions_differ" in result["claims"][0]["reasons"]
    report("claims that a subagent blocks", blocked, at_most=0)


def leaderboard(root: Path, demo: Path, clone: Path) -> None:
    (root / "runs.sqlite").write_bytes(git.run(clone, "show", f"{LEADERBOARD}:results.sqlite"))
    with closing(sqlite3.connect(root / "runs.sqlite")) as database:
        runs, order = database.execute(RUNS), [arm for (arm,) in database.execute(ORDER)]
        rows = [[column[0] for column in runs.description], *runs]
    with (root / "runs.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    write_plan(root, sorted({row[0] for row in rows[1:]}), sorted(order), "control")
    steps = [ours(root, "record", "p", "--table", "runs.csv", "--source", "THOL"), ours(root, "build")]
    ranked = [row["arm"] for row in json.loads(compared(root))["ranking"]]
    misplaced = len(order) - sum(a == b for a, b in zip(ranked, order, strict=False))
    report(
        "arms out of the order of their dollars",
        misplaced,
        at_most=0,
        note=f"{len(rows) - 1:,} runs of {len(order)} arms",
    )
    ours(demo, "init", ".")
    seconds, of_demo = sum(step.cpu_seconds for step in steps), ours(demo, "build").cpu_seconds
    report("import and build, over the demo's build, in CPU time", seconds / of_demo, at_most=5)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        print("skipped: name clones of repowise-bench and token-harness-optimizer-leaderboard")
    else:
        repowise, thol = (Path(name).resolve() for name in sys.argv[1:3])
        for stated in (True, False):
            with scratch() as folder:
                pairs(folder, repowise, stated)
        with scratch() as folder, scratch() as starter:
            leaderboard(folder, starter, thol)
        finish()
