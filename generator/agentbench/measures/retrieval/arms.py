"""The kinds of arm that find files: a full scan, a built-in index, a TREC run and a tool."""

import time

from agentbench.basics.reasons import Reason
from agentbench.corpus.mentions import Mentions
from agentbench.harness.job import Job, RunningArm, ms_since
from agentbench.harness.tool import RunningTool, failed_at
from agentbench.measures.retrieval import paths
from agentbench.measures.retrieval.plan import RetrievalArm, RetrievalCase, RetrievalPlan
from agentbench.measures.retrieval.scores import Scorer
from agentbench.measures.retrieval.terms import name_terms, terms
from agentbench.measures.retrieval.trec import read_run
from agentbench.model import ArmFacts, Limitation, Observation, Slot, Value
from agentbench.process.children import ToolError
from agentbench.spec.placeholders import PlaceholderError


class FullScan(RunningArm):
    """Takes every file. A scan has no order, and so no rank metrics; nor are its files stored."""

    def __init__(self, scorer: Scorer) -> None:
        self._scorer, self._sizes = scorer, scorer.sizes.metrics(scorer.job.corpus.files)

    def observe(self, slot: Slot, case: RetrievalCase) -> Observation:
        files, expected = self._scorer.job.corpus.files, set(case.expected_files)
        hits = sum(name in files for name in expected)
        metrics = {"recall": hits / len(expected), "precision": hits / len(files)} | self._sizes
        self._scorer.job.show("candidates", f"all {len(files)} files of the corpus")
        return Observation(*slot, "ok", metrics=metrics, sources=self._scorer.sources(metrics))


class BuiltIn(RunningArm):
    def __init__(self, scorer: Scorer, arm: RetrievalArm) -> None:
        from agentbench.measures.retrieval.index import Index, content_model, name_model

        self._scorer, corpus = scorer, scorer.job.corpus
        scorer.job.say(f"{arm.name}: indexing")
        if arm.use == "bm25":
            model, self.facts = content_model(corpus)
            self._index = Index(model, corpus, terms)
        else:
            began = time.perf_counter()
            self._index = Index(name_model(corpus), corpus, name_terms)
            self.facts = ArmFacts(setup_ms=ms_since(began))

    def observe(self, slot: Slot, case: RetrievalCase) -> Observation:
        began = time.perf_counter()
        named = self._index.search(case.task, self._scorer.job.plan.limit)
        found = Observation(*slot, "ok", metrics={"query_ms": ms_since(began)})
        return self._scorer.score(found, case, named)


class Recorded(RunningArm):
    def __init__(self, scorer: Scorer, arm: RetrievalArm) -> None:
        self._scorer, self._rankings = scorer, read_run(scorer.job.plan, arm)
        cases = {case.id for case in scorer.job.plan.cases}
        self.limitations = (Limitation("recorded_run", {"arm": arm.name}),)
        if strangers := [query for query in self._rankings if query not in cases]:
            values: dict[str, Value] = {"arm": arm.name, "count": len(strangers), "query": strangers[0][:80]}
            self.limitations += (Limitation("unknown_queries", values),)

    def observe(self, slot: Slot, case: RetrievalCase) -> Observation:
        found = Observation(*slot, "ok", flags=["missing_query"] * (case.id not in self._rankings))
        return self._scorer.score(found, case, self._rankings.get(case.id, []))


class Live(RunningTool):
    job: Job[RetrievalPlan]
    arm: RetrievalArm

    def __init__(self, scorer: Scorer, arm: RetrievalArm) -> None:
        super().__init__(scorer.job, arm)
        self._scorer, self._mentions = scorer, Mentions(scorer.job.corpus.files)

    def observe(self, slot: Slot, case: RetrievalCase) -> Observation:
        job, step, found = self.job, self.arm.search, Observation(*slot, "ok")
        assert step
        try:
            answer = self.perform(step, {"limit": job.plan.limit} | case.values)
            tokens = job.tokenizer.count(answer.said)
            found.evidence.append(self.evidence(answer, tokens))
            named = paths.selected(step.paths, answer) if step.paths else self._mentions.find(answer.decoded)
        except (ToolError, PlaceholderError) as error:
            return failed_at(slot, error, found.evidence)
        found.metrics = {"query_ms": round(answer.duration_ms, 2), "answer_tokens": tokens}
        found.flags = [*answer.flags, *["no_candidates"] * (not named)]
        return self._scorer.score(found, case, named)

    def finish(self) -> None:
        """Times an update. The edit follows the last case, in the arm's own copy, so it moves no score."""
        if not (update := self.arm.incremental):
            return
        edited = update.edit or self.job.plan.cases[0].expected_files[0]
        try:
            with (self.start().corpus / edited).open("ab") as file:
                file.write(update.append.encode())
            began = time.perf_counter()
            for step in update.steps:
                self.perform(step, {})
            if ready := update.ready or self.arm.ready:
                self.await_ready(ready)
        except (ToolError, PlaceholderError, OSError) as error:
            self.limitations = (Limitation("update_failed", {"arm": self.arm.name}),)
            failure = ToolError(Reason.plain(str(error))) if isinstance(error, OSError) else error
            why = self.job.storable(failure, self.scrub).why
            self._note(ArmFacts(incremental_error=str(why), incremental_why=why))
            self.job.say(f"warning: {self.arm.name}: the incremental update failed: {why}")
        else:
            self._note(ArmFacts(incremental_ms=ms_since(began), incremental_file=edited))


def open_arm(scorer: Scorer, arm: RetrievalArm) -> RunningArm:
    if arm.use:
        return FullScan(scorer) if arm.use == "full-scan" else BuiltIn(scorer, arm)
    return Recorded(scorer, arm) if arm.trec else Live(scorer, arm)
