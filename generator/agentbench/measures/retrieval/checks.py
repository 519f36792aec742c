"""What is wrong with a retrieval plan, and what only weakens its figures."""

from collections.abc import Iterator

from agentbench.corpus.corpus import Corpus
from agentbench.corpus.mentions import Mentions
from agentbench.harness.expected_files import check_expected_files, note_labels
from agentbench.harness.measure import Job
from agentbench.harness.tool import check_tools
from agentbench.measures.retrieval.trec import read_run
from agentbench.spec.plan import Arm, Plan
from agentbench.spec.problems import Problem, SpecError

_WITHOUT_A_TOOL = ("use", "trec", "tag", "title", "summary", "version")
_LUCKY_RECALL = 0.2


def plan_problems(plan: Plan) -> Iterator[Problem]:
    for case in plan.cases:
        if not case.fields["expected_files"]:
            yield plan.problem(
                ("cases", case.index, "expected_files"),
                f"case '{case.id}': expected_files is empty; name a file, or drop the case",
            )
    yield from check_tools(plan)
    for arm in plan.arms.values():
        if "search" not in arm.spec:
            yield from _idle_keys(plan, arm)
        if "trec" in arm.spec and plan.path(arm.spec["trec"]).is_file():
            try:
                read_run(plan, arm)
            except SpecError as error:
                yield from error.problems


def _idle_keys(plan: Plan, arm: Arm) -> Iterator[Problem]:
    for key, value in arm.spec.items():
        if key not in _WITHOUT_A_TOOL and value != arm.schema["properties"][key].get("default"):
            message = f"arm '{arm.name}' has no `search` and starts no tool, so `{key}` would do nothing"
            yield plan.problem(("arms", arm.name, key), message, key=True)


def corpus_problems(plan: Plan, corpus: Corpus) -> Iterator[Problem]:
    yield from check_expected_files(plan, corpus)
    for name, arm in plan.arms.items():
        if (edited := arm.spec.get("incremental", {}).get("edit")) and (why := corpus.lacks(edited)):
            yield plan.problem(("arms", name, "incremental", "edit"), why)


def note_limitations(job: Job) -> None:
    plan, limit = job.plan, job.plan.spec["limit"]
    note_labels(job)
    if plan.baselines and all(plan.arms[name].spec.get("use") == "full-scan" for name in plan.baselines):
        job.limit("full_scan_only")
    if limit >= _LUCKY_RECALL * len(job.corpus.files):
        job.limit("small_corpus", limit=min(limit, len(job.corpus.files)), total=len(job.corpus.files))
    expected = [(case.fields["task"], set(case.fields["expected_files"])) for case in plan.cases]
    if count := sum(limit / len(files) < plan.spec["min_recall"] for _, files in expected):
        job.limit("limit_too_low", count=count, limit=limit)
    if count := sum(bool(Mentions(files).find(task)) for task, files in expected):
        job.limit("task_names_file", count=count, total=len(expected))
