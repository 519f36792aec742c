"""What the `resident` measure adds to a round trip: its p50 on `cat`, against a C program's."""

import json
import os
import subprocess
from pathlib import Path
from statistics import median

from agentbench.project.load import load_one
from agentbench.runner.execute import Progress, perform
from agentbench.runner.run import Request
from harness import finish, report, scratch, write_yaml

ROUNDS, WARMUP, TIMED = 15, 200, 4000
LINE = json.dumps({"request": "x" * 300}) + "\n"


def compare(what: str, project: Path, ping_pong: Path) -> None:
    """The two take turns, and each round gives a ratio, so that a busy moment hits both alike."""
    plan, rounds = load_one(project, "cat"), []
    for _ in range(ROUNDS):
        run = perform(Request().work(plan, Progress().say), Progress())
        assert run
        ours = run.observations[0].metrics["rtt_p50_us"]
        rounds.append((ours, int(subprocess.check_output([ping_pong, LINE, str(WARMUP), str(TIMED)])) / 1000))
    ours, floor = (median(side) for side in zip(*rounds, strict=True))
    ratio = median(python / c for python, c in rounds)
    report(what, ratio, at_most=1.25, note=f"{ours:.1f} us against {floor:.1f} us")


def main() -> None:
    with scratch() as folder:
        ping_pong = folder / "ping_pong"
        subprocess.run(["cc", "-O2", "-o", ping_pong, Path(__file__).with_name("ping_pong.c")], check=True)
        plan = {
            "measure": "resident",
            "requests": "requests.jsonl",
            "expect": {"exchange": "request == response"},
            "workloads": ["same"],
            "repeats": 1,
            "warmup": WARMUP,
            "timed": TIMED,
            "arms": {"cat": {"command": ["cat"]}},
        }
        write_yaml(folder / "specs/cat.yaml", plan)
        (folder / "specs/requests.jsonl").write_text(LINE, encoding="utf-8")
        compare("resident p50 on cat / C ping-pong", folder, ping_pong)
        if hasattr(os, "sched_setaffinity"):  # no wake-up across cores to hide behind
            os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
            compare("the same, with all on one core", folder, ping_pong)
    finish()


if __name__ == "__main__":
    main()
