"""A suite over two small code bases, and tools that answer with whatever a test has laid out for them."""

import pytest

from agentbench.project.load import load_project
from agentbench.runner.execute import Progress
from support import run_plan

COUNT = 12
BASELINES = {"naive": {"use": "naive"}, "skilled": {"use": "skilled"}}


def source(number):
    body = "".join(f"    total += scale_{number}(item, {line})\n" for line in range(1 + number))
    return f"def job_{number}(item):\n    total = {number}\n{body}    return total\n"


class Suite:
    def __init__(self, project):
        self.project, self.corpora = project, {}
        project.write(
            "specs/arms/cat.yaml",
            {
                "files": ["../../{{ vars.folder }}"],
                "steps": {
                    "read_one_function": [{"run": ["sed", "", "{{ project }}/{{ vars.folder }}/{{ id }}"]}]
                },
            },
        )
        for name in ("one", "two"):
            self.add_corpus(name)

    def add_corpus(self, name, language="python"):
        self.project.write(f"{name}/jobs.py", "\n\n".join(map(source, range(COUNT + 20))))
        if language == "go":
            self.project.write(f"{name}/jobs.go", "package jobs\n")
        cases = [
            {"id": f"{name}{n}", "task": "read_one_function", "symbol": f"job_{n}", "file": "jobs.py"}
            | {"expect": {"definition": True}}
            for n in range(COUNT)
        ]
        self.project.write(f"specs/cases/{name}.yaml", cases)
        self.corpora[name] = {
            "corpus": {"path": f"../{name}", "language": language},
            "cases": f"cases/{name}.yaml",
        }

    def tool(self, name, **padding):
        """An arm whose answers on a corpus are padded with so many words; None makes it crash there."""
        self.project.write(f"{name}/README", "answers")
        for corpus in self.corpora:
            if (words := padding.get(corpus, padding.get("every", 0))) is not None:
                for n in range(COUNT):
                    self.project.write(f"{name}/{corpus}{n}", source(n) + " pad" * words)
        return {"use": "arms/cat.yaml", "vars": {"folder": name}}

    def write(self, arms, **keys):
        plan = {"measure": "tokens", "corpora": self.corpora, "baselines": list(BASELINES)}
        plan["evidence"] = "full"
        given = {"given": ["id", "symbol", "file"]}  # the tools look their answers up by `id`
        plan["tasks"] = {"read_one_function": given, "locate_and_inspect": {"given": ["id", "symbol"]}}
        self.project.write("specs/s.yaml", plan | {"arms": BASELINES | arms} | keys)

    def measure(self, arms, only="s", **keys):
        """Measures in this process, and returns `compare s --json`."""
        self.write(arms, **keys)
        for plan in load_project(self.project.root, [only]).plans.values():
            run_plan(plan, Progress())
        return self.project.compare("s")


@pytest.fixture
def suite(project):
    return Suite(project)
