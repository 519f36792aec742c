"""A measured project whose every text tries to break out of the page."""

import sys

from agentbench.measures.registry import MEASURES
from agentbench.report.inputs import gather
from agentbench.spec.loader import draft_plan, load_site, plan_files
from agentbench.store.reader import read_plan
from support import Project, publish, render, tokens_plan

LANGUAGES = ["en", "vi", "zh", "ko"]
HOSTILE = (
    "</title></pre><script>window.broken=1</script>"
    "<img src=x onerror=window.broken=1> | `x` [a](javascript:b)"
)

TOOL = """\
import json, sys
name, text = sys.argv[1:]
callers = [{"path": path, "symbol": f"{path}::{name}"} for path in ("a.py", "b.py")]
body = {"wrong": text, "long": "net " * 500}.get(name, "net")
print(json.dumps({"body": body, "callers": callers}, indent=2))
"""


def measured(root, languages=LANGUAGES):
    """Of nine cases, the tool loses one and gets one wrong."""
    project = Project(root)
    project.write("tool.py", TOOL)
    project.write("code/big.py", "net = 1\n" * 60)
    names = ["wrong", "long", *(f"case{'_x' * n}" for n in range(7))]
    cases = [
        {"id": name, "task": "read_one_function", "file": "big.py", "symbol": name}
        | {"expect": {"contains": ["net"]}}
        for name in names
    ]
    cases[0] |= {"title": HOSTILE, "id": "=1+1"}
    step = {"run": [sys.executable, "-S", "{{ project }}/tool.py", "{{ symbol }}", HOSTILE]}
    arms = {"naive": {"use": "naive"}, "tool": {"steps": {"read_one_function": [step]}}}
    title = {"en": "Token efficiency", "vi": "Hiệu quả token", "zh": "上下文开销", "ko": "토큰효율성"}
    plan = tokens_plan(title=title, summary="Only in **English**.", cases=cases, arms=arms)
    project.write("specs/main.yaml", plan)
    titled = {"naive": {"use": "naive", "title": HOSTILE}, "skilled": {"use": "skilled"}}
    project.write("specs/odd name.yaml", tokens_plan(title=HOSTILE, arms=titled))
    project.write("specs/site.yaml", {"title": HOSTILE, "languages": languages})
    project("run")
    project.write("specs/index.yaml", tokens_plan())
    return project


def loaded(root):
    plans = [draft_plan(root, path, MEASURES).plan for path in plan_files(root).values()]
    return root, load_site(root), plans, {p.name: read_plan(root / "results" / p.name) for p in plans}


def rendered(root):
    return render(*gather(*loaded(root)))


def published(root):
    return publish(*loaded(root))
