import pytest

from agentbench.project.load import load_one
from agentbench.runner.execute import Progress
from support import run_plan

CASES = [
    {"id": "tax", "task": "Change the gross price", "expected_files": ["shop/prices.py"]},
    {"id": "cart", "task": "total due of a cart", "expected_files": ["shop/cart.py", "shop/prices.py"]},
]


@pytest.fixture
def write_plan(project):
    """Writes specs/find.yaml: a retrieval plan over code/, with these arms and changes."""

    def write(arms, **changes):
        plan = {"measure": "retrieval", "corpus": {"path": "../code"}, "cases": CASES, "labels": "people"}
        plan["evidence"] = "full"
        project.write("specs/find.yaml", plan | {"arms": arms} | changes)

    return write


@pytest.fixture
def measure(project, write_plan):
    def run(arms, **changes):
        write_plan(arms, **changes)
        return run_plan(load_one(project.root, "find"), Progress())

    return run
