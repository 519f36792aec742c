"""The kinds of arm that find code: a full scan, a built-in index, a TREC run and a tool."""

import time

from agentbench.basics.reasons import Reason
from agentbench.corpus.mentions import Mentions
from agentbench.harness.answers import Answer
from agentbench.harness.job import Job, RunningArm, ms_since
from agentbench.harness.tool import RunningTool, failed_at
from agentbench.measures.retrieval import paths
from agentbench.measures.retrieval.functions import Delivered, listed
from agentbench.measures.retrieval.plan import RetrievalArm, RetrievalCase, RetrievalPlan, SearchStep
from agentbench.measures.retrieval.scores import Scorer
from agentbench.measures.retrieval.terms import name_terms, terms
from agentbench.measures.retrieval.trec import read_run
from agentbench.model import ArmFacts, Limitation, Observation, Slot, Value
from agentbench.process.children import ToolError
from agentbench.spec.placeholders import PlaceholderError

_BUDGET = 2000  # tokens. Half as many cost the same, and more cost more
_MOST_SHOWN = 50


class FullScan(RunningArm):
    """Takes every file. A scan has no order, and so no rank metrics; nor are its files stored."""

    def __init__(self, scorer: Scorer) -> None:
        self._scorer, self._sizes = scorer, scorer.sizes.metrics(scorer.job.corpus.files)

    def observe(self, slot: Slot, case: RetrievalCase) -> Observation:
        files, expected = self._scorer.job.corpus.files, set(case.files)
        hits = sum(name in files for name in expected)
        metrics = {"recall": hits / len(expected), "precision": hits / len(files)} | self._sizes
        self._scorer.job.show("candidates", f"all {len(files)} files of the corpus")
        found = Observation(*slot, "ok", metrics=metrics, sources=self._scorer.sources(metrics))
        return self._scorer.score_text(found, case, "\n".join(files))


class BuiltIn(RunningArm):
    def __init__(self, scorer: Scorer, arm: RetrievalArm) -> None:
        from agentbench.measures.retrieval.index import Index, content_model, name_model

        self._scorer, corpus = scorer, scorer.job.corpus
        scorer.job.say(f"{arm.name}: indexing")
        if arm.use == "bm25":
            model, self.facts = content_model(corpus)
            self._index = Index(model, corpus.files, terms)
        else:
            began = time.perf_counter()
            self._index = Index(name_model(corpus), corpus.files, name_terms)
            self.facts = ArmFacts(setup_ms=ms_since(began))

    def observe(self, slot: Slot, case: RetrievalCase) -> Observation:
        began = time.perf_counter()
        named = self._index.search(case.words, self._scorer.job.plan.limit)
        found = Observation(*slot, "ok", metrics={"query_ms": ms_since(began)})
        return self._scorer.score_text(self._scorer.score(found, case, named), case, "\n".join(named))


class FunctionSearch(RunningArm):
    """BM25 over functions. It shows the best that fit its budget, and names the rest of the first `limit`."""

    def __init__(self, scorer: Scorer, arm: RetrievalArm) -> None:
        from agentbench.measures.retrieval.index import Index, text_model

        scorer.job.say(f"{arm.name}: indexing")
        began, functions = time.perf_counter(), list(scorer.judge.functions)
        model = text_model(f"{function.label} {function.text}" for function in functions)
        self._scorer, self._index = scorer, Index(model, functions, terms)
        self.facts = ArmFacts(setup_ms=ms_since(began))

    def observe(self, slot: Slot, case: RetrievalCase) -> Observation:
        scorer, limit, began = self._scorer, self._scorer.job.plan.limit, time.perf_counter()
        best = self._index.search(case.words, max(limit, _MOST_SHOWN))
        found = Observation(*slot, "ok", metrics={"query_ms": ms_since(began)})
        count = scorer.job.tokenizer.count
        entries = {function: f"{listed(function)}\n" for function in best[:limit]}
        left = _BUDGET - sum(map(count, entries.values()))
        for function in best:
            whole = f"{listed(function)}\n{function.text}\n\n"
            room = left + count(entries.get(function, ""))
            if len(whole.split()) <= room and count(whole) <= room:  # a word is a token at the least
                entries[function], left = whole, room - count(whole)
        scorer.score(found, case, [function.file.path for function in entries])
        return scorer.score_text(found, case, "".join(entries.values()))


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
        named = self._rankings.get(case.id, [])
        text = "\n".join(named[: self._scorer.job.plan.limit])
        return self._scorer.score_text(self._scorer.score(found, case, named), case, text)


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
            answer = self.perform(step, {"limit": job.plan.limit} | case.values | {"query": case.words})
            tokens = job.tokenizer.count(answer.said)
            found.evidence.append(self.evidence(answer, tokens))
            named = paths.selected(step.paths, answer) if step.paths else self._mentions.find(answer.decoded)
            delivered = self._delivered(answer, step) if case.functions else {}
        except (ToolError, PlaceholderError) as error:
            return failed_at(slot, error, found.evidence)
        found.metrics = {"query_ms": round(answer.duration_ms, 2), "answer_tokens": tokens}
        found.flags = [*answer.flags, *["no_candidates"] * (not named)]
        self._scorer.score(found, case, named)
        return self._scorer.score_functions(found, case, delivered, self.facts) if delivered else found

    def _delivered(self, answer: Answer, step: SearchStep) -> dict[str, Delivered]:
        def places(form: Answer) -> list[paths.Place] | None:
            return paths.picked_places(step.places, form, self.job.corpus.files) if step.places else None

        if step.places and places(answer) is None:  # or the mistake would pass for a miss
            raise ToolError(Reason.of("no_places"))
        tool = (self.facts.definitions or {}).get(answer.request.partition(" {")[0])
        return self._scorer.judge.deliver(answer, places, tool.meta if tool else None)

    def finish(self) -> None:
        """Times an update. The edit follows the last case, in the arm's own copy, so it moves no score."""
        if not (update := self.arm.incremental):
            return
        edited = update.edit or self.job.plan.cases[0].files[0]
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
    if arm.use == "bm25-functions":
        return FunctionSearch(scorer, arm)
    if arm.use:
        return FullScan(scorer) if arm.use == "full-scan" else BuiltIn(scorer, arm)
    return Recorded(scorer, arm) if arm.trec else Live(scorer, arm)
