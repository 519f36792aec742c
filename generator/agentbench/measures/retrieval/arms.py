"""The kinds of arm that rank files: a built-in index, a TREC run and a tool."""

import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from agentbench.corpus.mentions import Mentions
from agentbench.harness.measure import Job, ms_since
from agentbench.harness.tool import Tool
from agentbench.measures.retrieval import paths
from agentbench.measures.retrieval.terms import name_terms, terms
from agentbench.measures.retrieval.trec import read_run
from agentbench.model import Evidence
from agentbench.process.children import ToolError
from agentbench.spec.placeholders import PlaceholderError
from agentbench.spec.plan import Arm, Case


@dataclass
class Found:
    paths: list[str]  # best first, as the arm wrote them
    metrics: dict[str, float] = field(default_factory=dict)
    flags: list[str] = field(default_factory=list)


class Ranker(ABC):
    @abstractmethod
    def search(self, case: Case, evidence: list[Evidence]) -> Found:
        """Adds to `evidence` as it goes, so that a failure keeps it."""


class _BuiltIn(Ranker):
    def __init__(self, job: Job, arm: Arm) -> None:
        from agentbench.measures.retrieval.index import Index, name_model
        from agentbench.measures.retrieval.index_cache import content_index

        self._limit = job.plan.spec["limit"]
        job.say(f"{arm.name}: indexing")
        if arm.spec["use"] == "bm25":
            built = content_index(job.corpus, job.header.measure_version)
            self._index = Index(built.model, job.corpus, terms)
            job.note(arm.name, setup_ms=built.build_ms, index_cached=built.cached)
        else:
            began = time.perf_counter()
            self._index = Index(name_model(job.corpus), job.corpus, name_terms)
            job.note(arm.name, setup_ms=ms_since(began))

    def search(self, case: Case, evidence: list[Evidence]) -> Found:
        began = time.perf_counter()
        return Found(self._index.search(case.fields["task"], self._limit), {"query_ms": ms_since(began)})


class _Recorded(Ranker):
    def __init__(self, job: Job, arm: Arm) -> None:
        run = read_run(job.plan, arm)
        self._rankings = run.rankings
        job.limit("recorded_run", arm=arm.name)
        if run.strangers:
            job.limit("unknown_queries", arm=arm.name, count=len(run.strangers), query=run.strangers[0][:80])

    def search(self, case: Case, evidence: list[Evidence]) -> Found:
        return (
            Found(self._rankings[case.id])
            if case.id in self._rankings
            else Found([], flags=["missing_query"])
        )


class _Live(Ranker):
    def __init__(self, tool: Tool) -> None:
        self._tool, self._job = tool, tool.job
        self._mentions = Mentions(tool.job.corpus.files)

    def search(self, case: Case, evidence: list[Evidence]) -> Found:
        job, step = self._job, self._tool.arm.spec["search"]
        answer = self._tool.perform(step, {"limit": job.plan.spec["limit"]} | case.values)
        tokens = job.tokenizer.count(answer.text)
        evidence.append(job.evidence(answer.step, answer.request, answer.text, tokens))
        named = (
            paths.selected(step["paths"], answer) if "paths" in step else self._mentions.find(answer.decoded)
        )
        metrics = {"query_ms": round(answer.duration_ms, 2), "answer_tokens": tokens}
        return Found(named, metrics, [*answer.flags, *["no_candidates"] * (not named)])


def _time_update(tool: Tool) -> None:
    """The edit comes after the last case and in the arm's own copy, so no score can depend on it."""
    job, name, spec = tool.job, tool.arm.name, tool.arm.spec["incremental"]
    edited = spec.get("edit") or job.plan.cases[0].fields["expected_files"][0]
    try:
        space = tool.start()
        with (space.corpus / edited).open("ab") as file:
            file.write(spec["append"].encode())
        began = time.perf_counter()
        for step in spec.get("steps", ()):
            tool.perform(step, {})
        if ready := spec.get("ready", tool.arm.spec.get("ready")):
            tool.await_ready(ready)
    except (ToolError, PlaceholderError, OSError) as error:
        job.limit("update_failed", arm=name)
        job.note(name, incremental_error=(why := str(job.storable(error, tool.scrub))))
        job.say(f"warning: {name}: the incremental update failed: {why}")
    else:
        job.note(name, incremental_ms=ms_since(began), incremental_file=edited)


@contextmanager
def ranker(job: Job, arm: Arm) -> Iterator[Ranker]:
    if "use" in arm.spec:
        yield _BuiltIn(job, arm)
    elif "trec" in arm.spec:
        yield _Recorded(job, arm)
    else:
        with Tool(job, arm) as tool:
            yield _Live(tool)
            if "incremental" in arm.spec:
                _time_update(tool)
