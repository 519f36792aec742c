"""A git repository that holds a small tool and, in bench/, its benchmark."""

import copy
import shutil

import pytest

from agentbench.project.load import load_one
from agentbench.review.check.project import check_project
from agentbench.review.diff.project import diff_project
from agentbench.runner.execute import Progress
from support import Project, run_plan, tokens_plan

TOOL = """\
import json, sys

symbol, file = sys.argv[1:]
text = open(file, encoding="utf-8").read()
source = text[text.index("def " + symbol) :].split("\\n\\n")[0]
answer = {"source": source}
# MORE
print(json.dumps(answer))
"""
STEP = {"run": ["{{ python }}", "-S", "{{ project }}/../tool.py", "{{ symbol }}", "{{ file }}"]}


class Repository(Project):
    """`root` is the project's folder and `top` the repository's."""

    def __init__(self, top):
        self.top, self.root = top, top / "bench"
        self.spec = tokens_plan(title="Reading")
        self.spec["arms"]["tool"] = {"files": ["../../tool.py"], "steps": {"read_one_function": [STEP]}}
        self.spec = copy.deepcopy(self.spec)

    def create(self):
        super().__init__(self.root)
        self.git("init", "--quiet", "--initial-branch=main", self.top)
        self.tool()
        self.save()
        return self

    def commit(self, message="Change"):
        self.git("add", "--all", self.top)
        self.git("commit", "--quiet", "--allow-empty", "-m", message)
        return self.git("rev-parse", "HEAD")

    def tool(self, more=""):
        self.write("../tool.py", TOOL.replace("# MORE", more))

    def costly_tool(self):
        self.tool('answer["notes"] = [{"hint": "one more field that nobody reads"}] * 4')

    def save(self, **changes):
        self.spec |= changes
        self.write("specs/read.yaml", self.spec)

    def measure(self, plan="read", **options):

        return run_plan(load_one(self.root, plan), Progress(), **options)

    def diff(self, revision="HEAD"):

        return diff_project(self.root, revision)

    def changes(self, revision="HEAD"):
        return [(c.kind, c.code) for plan in self.diff(revision).plans for c in plan.changes]

    def check(self, *plans, against=None, measure=False):

        return check_project(self.root, plans, against, measure, Progress())


@pytest.fixture
def unborn(tmp_path):
    """Before its first commit."""
    return Repository(tmp_path / "repository").create()


@pytest.fixture(scope="session")
def _measured(tmp_path_factory, _isolated):
    repository = Repository(tmp_path_factory.mktemp("measured") / "repository").create()
    repository.commit("Add the tool and its benchmark")
    repository.measure()
    repository.commit("Measure it")
    return repository.top


@pytest.fixture
def repository(_measured, tmp_path):
    """With two commits, of which the second adds a run."""
    return Repository(shutil.copytree(_measured, tmp_path / "repository"))


@pytest.fixture
def other_plans(repository):
    """A plan of each other measure, written but not committed."""
    repository.write("specs/inputs/earlier.trec", "price Q0 shop/prices.py 1 1.0 earlier\n")
    repository.write("specs/inputs/requests.jsonl", '{"n": 1}\n{"n": 2}\n{"n": 3}\n')
    repository.write(
        "../helper.py",
        'import sys\nfor line in sys.stdin:\n    print(\'{"ok": true, "n": 1}\', flush=True)\n',
    )
    cases = [
        {"id": "price", "task": "gross price rate", "expected_files": ["shop/prices.py"]},
        {"id": "cart", "task": "cart total due", "expected_files": ["shop/cart.py", "shop/prices.py"]},
    ]
    shared = {"corpus": {"path": "../code"}, "cases": cases}
    plans = {
        "retrieval": {
            **copy.deepcopy(shared),
            "baselines": ["full-scan", "earlier"],
            "arms": {
                "full-scan": {"use": "full-scan"},
                "earlier": {"trec": "inputs/earlier.trec"},
                "bm25": {"use": "bm25"},
            },
        },
        "agent": {
            **copy.deepcopy(shared),
            "accept": ["{{ python }}", "-m", "pytest"],
            "repeats": 3,
            "baselines": ["plain"],
            "arms": {"plain": {}, "helped": {"uses": ["mcp__*"]}},
        },
        "resident": {
            "requests": "inputs/requests.jsonl",
            "expect": {"json": "ok", "exchange": "response.n == `1`"},
            "repeats": 2,
            "warmup": 1,
            "timed": 5,
            "arms": {"helper": {"command": ["{{ python }}", "-S", "{{ project }}/../helper.py"]}},
        },
    }
    for name, plan in plans.items():
        plan["measure"] = name
        repository.write(f"specs/{name}.yaml", plan)
    return plans
