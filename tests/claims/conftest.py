"""A code base of forty functions, and a tool that answers with whatever a test has laid out for it."""

import pytest

from support import measured

COUNT = 40
BASELINES = {"naive": {"use": "naive"}, "skilled": {"use": "skilled"}}


def source(number):
    """A function of 4 to 23 lines."""
    body = "".join(f"    total += scale_{number}(item, {line})\n" for line in range(1 + number % 20))
    return f"def job_{number}(item):\n    total = {number}\n{body}    return total\n"


class Bench:
    source = staticmethod(source)

    def __init__(self, project):
        self.project = project
        for file in range(4):
            text = "\n\n".join(source(number) for number in range(file, COUNT + 40, 4))
            project.write(f"code/jobs{file}.py", text)
        self.cases = [
            {"id": f"c{n}", "task": "read_one_function", "symbol": f"job_{n}", "file": f"jobs{n % 4}.py"}
            | {"expect": {"definition": True}}
            for n in range(COUNT)
        ]

    def tool(self, answer=source, name="tool", task="read_one_function", key="{{ symbol }}"):
        """An arm that gives `answer(number)`, and crashes where that is None."""
        for number in range(COUNT):
            path = self.project.write(f"{name}/job_{number}", answer(number) or "")
            if answer(number) is None:
                path.unlink()
        step = {"run": ["sed", "", "{{ project }}/" + f"{name}/{key}"]}
        return {"files": [f"../{name}"], "steps": {task: [step]}}

    def plan(self, tool=None, **changes):
        plan = {"measure": "tokens", "corpus": {"path": "../code"}, "cases": self.cases}
        plan |= {"baselines": list(BASELINES), "arms": BASELINES | {"tool": tool or self.tool()}}
        return plan | changes

    def measure(self, tool=None, **changes):
        return measured(self.project, self.plan(tool, **changes), "p")

    def claim(self, tool=None, **changes):
        self.measure(tool, **changes)
        return self.project.compare("p")["claims"][0]


@pytest.fixture
def bench(project):
    return Bench(project)
