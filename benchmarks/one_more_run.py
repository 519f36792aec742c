"""One more run of 120 cases, measured and published by `build`, after 200 stored runs and after 20.

No two runs share an answer. The first run is measured. To save time the others are copies of it, stored by
the real writer, in which each of the tool's answers and its count are new.
"""

import json
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path

from harness import (
    LANGUAGES,
    Cost,
    fastest,
    finish,
    functions,
    ours,
    plan_of,
    report,
    scratch,
    seconds,
    write_yaml,
)


def changed(answer: bytes, release: int) -> bytes:
    return json.dumps(json.loads(answer) | {"release": release, "notes": "note " * (release % 7)}).encode()


def store_history(root: Path, runs: int) -> None:
    from agentbench.harness.tokenizer import load_tokenizer
    from agentbench.model import Size
    from agentbench.store.reader import read_evidence, read_plan
    from agentbench.store.writer import new_part

    folder, count = root / "results/plan", load_tokenizer(None, remember=False).count_anew
    (first,) = read_plan(folder).pick().parts
    for release in range(1, runs):
        with new_part(folder, replace(first.header, run="")) as writer:
            for found in first.observations:
                if found.arm == "tool":
                    (step,) = found.evidence
                    text = changed(read_evidence(first, step.sha256), release).decode()
                    size = Size.of(text, count(text))
                    step = replace(step, sha256=writer.keep(text.encode()), tokens=size.tokens, text=size)
                    found = replace(found, evidence=[step], metrics=found.metrics | {"tokens": size.tokens})
                writer.add(found)


def project(root: Path, runs: int) -> None:
    write_yaml(root / "specs/plan.yaml", plan_of("tool") | functions(root, "f", 120))
    write_yaml(root / "specs/site.yaml", {"languages": LANGUAGES})
    ours(root, "run")
    store_history(root, runs)
    ours(root, "build", "--no-run")


def one_more(root: Path) -> Cost:
    release = len(list(root.glob("results/plan/*")))
    for path in root.glob("answers/*"):
        path.write_bytes(changed(path.read_bytes(), release))
    return ours(root, "build", "--force")


if __name__ == "__main__":
    with scratch() as folder:
        few, many = folder / "few", folder / "many"
        # This also keeps our own memory small, which a child's peak includes.
        with ProcessPoolExecutor(2) as pool:
            list(pool.map(project, (few, many), (20, 200)))
        short, long = fastest(2, lambda: one_more(few), lambda: one_more(many))
    what = "one more run, after 200 runs / after 20"
    report(what, long.seconds / short.seconds, at_most=1.5, note=seconds(long, short))
    report("peak MB after 200 runs", long.peak_bytes / 1e6, at_most=250)
    finish()
