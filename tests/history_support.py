"""Projects with a past, for the tests of updates, claims and `verify`."""

import json

from agentbench.basics.digests import sha256
from agentbench.project.load import load_one, load_project
from agentbench.report.inputs import gather
from agentbench.runner.execute import Progress
from agentbench.store.layout import seal_header
from support import CODE, render, run_plan, tokens_plan

LANGUAGES = ["en", "vi", "zh", "ko"]


def tool_plan(**changes):
    """`lens` answers with a definition, and then with padding.txt, which pins it."""
    script = 'grep -A1 "def $0" "$1"; cat "$2"'
    step = {"run": ["sh", "-c", script, "{{ symbol }}", "{{ file }}", "{{ project }}/padding.txt"]}
    lens = {"files": ["../padding.txt"], "steps": {"read_one_function": [step]}}
    return tokens_plan(arms={"naive": {"use": "naive"}, "lens": lens}) | changes


def release(project, plan, padding=0, growth=0):
    """Measures the plan `p`, with that many words added to the tool's answers and lines to the corpus."""
    project.write("padding.txt", "word " * padding)
    project.write("code/shop/prices.py", CODE["shop/prices.py"] + "X = 1\n" * growth)
    project.write("specs/p.yaml", plan)
    return run_plan(load_one(project.root, "p"), Progress())


def loaded(project):
    found = load_project(project.root, prose=True)
    return found, {name: found.stored(name) for name in found.plans}


def pages(project):
    """The generated files' text, by path below site/pages, without the cost of MkDocs."""
    found, stored = loaded(project)
    files = render(*gather(found.root, found.site, list(found.plans.values()), stored))
    return {name.removeprefix("pages/"): data.decode() for name, data in files.items()}


def forge(folder, edit=lambda rows: None, **header):
    """Edits a part's observations or header, and makes its checksums hold again."""
    rows = [json.loads(line) for line in (folder / "observations.jsonl").read_bytes().splitlines()]
    edit(rows)
    lines = "".join(json.dumps(row) + "\n" for row in rows).encode()
    (folder / "observations.jsonl").write_bytes(lines)
    data = json.loads((folder / "run.json").read_bytes()) | header
    data["checksums"]["observations.jsonl"] = sha256(lines)
    (folder / "run.json").write_bytes(json.dumps(seal_header(data)).encode())
