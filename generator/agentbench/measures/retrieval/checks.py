"""What is wrong with a retrieval plan, and what only weakens its figures."""

from collections.abc import Iterator

from agentbench.corpus.corpus import Corpus
from agentbench.corpus.mentions import Mentions
from agentbench.errors import suggest
from agentbench.harness.labels import label_limitations
from agentbench.measures.retrieval.functions import Functions, names_any
from agentbench.measures.retrieval.plan import RetrievalPlan
from agentbench.measures.retrieval.trec import read_run
from agentbench.model import Limitation
from agentbench.spec.arms import Arm
from agentbench.spec.problems import Problem, SpecError

_WITHOUT_A_TOOL = ("use", "trec", "tag", "title", "summary", "version")
_LUCKY_RECALL = 0.2


def plan_problems(plan: RetrievalPlan) -> Iterator[Problem]:
    for case in plan.cases:
        if plan.by_function and not case.functions:
            message = "other cases have expected_functions; give it some, or a plan of its own"
            yield plan.problem(("cases", case.index), f"case '{case.id}': {message}")
        elif not case.files:
            yield plan.problem(
                ("cases", case.index, "expected_files"),
                f"case '{case.id}': expected_files is empty; name a file, or drop the case",
            )
    for arm in plan.arms.values():
        if not arm.search:
            yield from _idle_keys(plan, arm)
        if arm.trec and plan.path(arm.trec).is_file():
            try:
                read_run(plan, arm)
            except SpecError as error:
                yield from error.problems


def _idle_keys(plan: RetrievalPlan, arm: Arm) -> Iterator[Problem]:
    for key, value in arm.spec.items():
        if key not in _WITHOUT_A_TOOL and value != arm.schema["properties"][key].get("default"):
            message = f"arm '{arm.name}' has no `search` and starts no tool, so `{key}` would do nothing"
            yield plan.problem(("arms", arm.name, key), message, key=True)


def corpus_problems(plan: RetrievalPlan, corpus: Corpus) -> Iterator[Problem]:
    """Yields what the corpus lacks: what no arm can find would pass for a miss of every arm."""
    functions = Functions(corpus)
    for case in plan.cases:
        for index, label in enumerate(case.expected_functions):
            if lack := _lacks_function(functions, label):
                yield plan.problem(
                    ("cases", case.index, "expected_functions", index), f"case '{case.id}': {lack}"
                )
        for index, name in enumerate(case.expected_files):
            if why := corpus.lacks(name):
                yield plan.problem(("cases", case.index, "expected_files", index), f"case '{case.id}': {why}")
    for name, arm in plan.arms.items():
        if arm.incremental and arm.incremental.edit and (why := corpus.lacks(arm.incremental.edit)):
            yield plan.problem(("arms", name, "incremental", "edit"), str(why))


def _lacks_function(functions: Functions, label: str) -> str:
    path, _, name = label.partition("::")
    if why := functions.corpus.lacks(path):
        return str(why)
    if name in (known := functions.file(path).functions):
        return ""
    namesakes = [other for other in known if other.rpartition(".")[2] == name.rpartition(".")[2]]
    hint = f"; did you mean '{namesakes[0]}'?" if namesakes else suggest(name, known)
    return f"{path} has no function '{name}'{hint or '; a nested one counts as the one around it'}"


def limitations(plan: RetrievalPlan, corpus: Corpus) -> Iterator[Limitation]:
    yield from label_limitations(plan)
    if plan.limit >= _LUCKY_RECALL * (total := len(corpus.files)):
        yield Limitation("small_corpus", {"limit": min(plan.limit, total), "total": total})
    expected = [(case.words, set(case.files)) for case in plan.cases]
    if plan.by_function:
        yield from _of_functions(plan)
    elif count := sum(plan.limit / len(files) < plan.min_recall for _, files in expected):
        yield Limitation("limit_too_low", {"count": count, "limit": plan.limit})
    if count := sum(bool(Mentions(files).find(task)) for task, files in expected):
        yield Limitation("task_names_file", {"count": count, "total": len(expected)})


def _of_functions(plan: RetrievalPlan) -> Iterator[Limitation]:
    if count := sum(names_any(case.words, case.functions) for case in plan.cases):
        yield Limitation("task_names_file", {"kind": "function", "count": count, "total": len(plan.cases)})
    withheld = {name for case in plan.cases for name, value in case.fields.items() if value != case.words}
    for arm in plan.arms.values():
        if arm.placeholders & withheld:
            yield Limitation("self_defined", {"kind": "query", "arm": arm.name})
