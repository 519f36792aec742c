"""A code base of forty functions, and a tool that answers with whatever a test has laid out for it."""

import sys

import pytest
import yaml

from support import Project, measured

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


READER = """
import ast, sys
text = open(sys.argv[1]).read()
print(*(ast.get_source_segment(text, f) for f in ast.parse(text).body if f.name == sys.argv[2]))
"""


class StandardBench(Bench):
    """Drawn cases, and a real tool that saves a trip on half of the functions."""

    read = {"run": [sys.executable, "-S", "{{ project }}/read.py", "{{ file }}", "{{ symbol }}"]}  # noqa: RUF012

    def __init__(self, project, cases=()):
        self.project, self.cases = project, cases
        project.write("code/jobs.py", "\n\n".join(map(self.source, range(60))))
        project.write("read.py", READER)

    @staticmethod
    def source(number):
        body = "".join(f"    total += item * {line}\n" for line in range(3 + 60 * (number % 2)))
        return f"def job_{number}(item):\n    total = job_{(number + 1) % 60}(item)\n{body}    return total\n"

    def tool(self):
        return {"steps": {"read_one_function": [self.read]}}


def draw(project):
    return project("cases", "--corpus", "code", "--count", 120, "--lsp", "none").stdout


@pytest.fixture(scope="session")
def drawn(tmp_path_factory):
    return draw(StandardBench(Project(tmp_path_factory.mktemp("drawn") / "project")).project)


@pytest.fixture
def standard(project, drawn):
    return StandardBench(project, yaml.safe_load(drawn))
