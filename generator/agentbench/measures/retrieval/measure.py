"""Asks each arm for each case's candidate files, and scores them."""

from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate

from agentbench.basics.digests import sha256
from agentbench.basics.files import utf8
from agentbench.corpus.corpus import Corpus
from agentbench.harness.measure import Job, Measure
from agentbench.measures.retrieval import checks
from agentbench.measures.retrieval.arms import Found, Ranker, ranker
from agentbench.measures.retrieval.paths import candidate
from agentbench.measures.retrieval.scores import Sizes, rank_metrics
from agentbench.model import Gate, Header, Json, Metric, Observation, Slot, Source
from agentbench.process.children import ToolError
from agentbench.spec.placeholders import PlaceholderError
from agentbench.spec.plan import Case, Plan
from agentbench.spec.problems import Problem

_LONGEST_PATH = 300


class RetrievalMeasure(Measure):
    def metrics(self, plan: Plan) -> list[Metric]:
        return [
            Metric("estimated_context_tokens", "tokens"),
            Metric("tokens", "tokens"),
            Metric("candidates", "count"),
            # Quality is compared over all cases: behind the gate, every arm's recall would look perfect.
            *(
                Metric(name, "share", "higher", "difference", gated=False, zero_on_fault=True)
                for name in ("recall", "precision", "reciprocal_rank", "ndcg_at_10")
            ),
            # The comparisons of candidates and of tokens already give these, against any baseline.
            Metric("candidate_reduction", "share", "higher", "none"),
            Metric("estimated_token_reduction", "share", "higher", "none"),
            Metric("answer_tokens", "tokens", compare="none", gated=False),
            Metric("query_ms", "ms", compare="none", noisy=True, gated=False),
        ]

    def gate(self, plan: Plan) -> Gate:
        return Gate(min_recall=plan.spec["min_recall"])

    def check(self, plan: Plan) -> Iterable[Problem]:
        return checks.plan_problems(plan)

    def check_corpus(self, plan: Plan, corpus: Corpus) -> Iterable[Problem]:
        return checks.corpus_problems(plan, corpus)

    def rederive(self, header: Header, observation: Observation, read: Callable[[str], bytes]) -> Json:
        if (ranking := observation.details.get("files")) is None:
            return {}
        case = next(case for case in header.spec["cases"] if case["id"] == observation.case)
        return rank_metrics(ranking, set(case["expected_files"])) | {"candidates": len(ranking)}

    def measure(self, job: Job) -> Iterator[Observation]:
        checks.note_limitations(job)
        cases, observer = {case.id: case for case in job.plan.cases}, _Observer(job)
        for name, slots in job.slots_by_arm().items():
            arm = job.plan.arms[name]
            if arm.spec.get("use") == "full-scan":
                yield from observer.full_scans(slots, cases)
                continue
            with ranker(job, arm) as asked:
                for slot in slots:
                    yield observer.observe(slot, cases[slot.case], asked)


class _Observer:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.sizes = Sizes(job.corpus, job.tokenizer, job.plan.spec["chars_per_token"])
        job.header.facts["estimated_corpus_tokens"] = self.sizes.whole

    def full_scans(self, slots: list[Slot], cases: dict[str, Case]) -> Iterator[Observation]:
        """With no rank metrics, as a scan has no order; and no list of files, as that is the corpus's."""
        files = self.job.corpus.files
        sizes = self.sizes.metrics(files)
        for slot in slots:
            expected = set(cases[slot.case].fields["expected_files"])
            hits = sum(name in files for name in expected)
            metrics = {"recall": hits / len(expected), "precision": hits / len(files)} | sizes
            self.job.show("candidates", f"all {len(files)} files of the corpus")
            yield Observation(*slot, "ok", metrics=metrics, sources=self._sources(metrics))

    def observe(self, slot: Slot, case: Case, asked: Ranker) -> Observation:
        observation = Observation(*slot, "ok")
        try:
            found = asked.search(case, observation.evidence)
        except (ToolError, PlaceholderError) as error:
            observation.status = error.status if isinstance(error, ToolError) else "error"
            observation.reason = str(error)
        else:
            self._score(observation, found, set(case.fields["expected_files"]))
        return observation

    def _score(self, observation: Observation, found: Found, expected: set[str]) -> None:
        files = self.job.corpus.files
        ranking = self._ranking(found.paths)
        observation.metrics = rank_metrics(ranking, expected) | self.sizes.metrics(ranking) | found.metrics
        observation.sources = self._sources(observation.metrics)
        observation.flags = found.flags + ["unknown_paths"] * any(name not in files for name in ranking)
        read = accumulate(map(self.sizes.size, ranking))
        observation.details = {
            "files": [name if name in files else self._stranger(name) for name in ranking],
            # For the curves: each hit's rank, and the estimated tokens read up to its end.
            "hits": [
                [rank, self.sizes.estimate(size)]
                for rank, (name, size) in enumerate(zip(ranking, read, strict=True), 1)
                if name in expected
            ],
            "missed_files": sorted(expected.difference(ranking)),
        }
        marks = dict.fromkeys(set(ranking) - files.keys(), "  (not in the corpus)")
        marks |= dict.fromkeys(expected, "  (expected)")
        lines = [f"{rank:>3}  {name}{marks.get(name, '')}" for rank, name in enumerate(ranking, 1)]
        lines += [f"  -  {name}  (MISSED)" for name in observation.details["missed_files"]]
        self.job.show("candidates", "\n".join(lines))

    def _ranking(self, written: list[str]) -> list[str]:
        """Each file once, and then the first `limit`."""
        ranking: dict[str, None] = {}
        for path in written:
            ranking[candidate(path, self.job.corpus.files)] = None
            if len(ranking) == self.job.plan.spec["limit"]:
                break
        return list(ranking)

    def _stranger(self, text: str) -> str:
        """What a tool gives in place of a path may be code, which some plans must not store."""
        plain = self.job.keeps_answers and len(text) <= _LONGEST_PATH
        return text if plain else f"unknown:{sha256(utf8(text))[:16]}"

    def _sources(self, metrics: dict[str, float]) -> dict[str, Source]:
        counted: dict[str, Source] = {
            name: self.job.tokenizer.source for name in ("tokens", "answer_tokens") if name in metrics
        }
        return {"estimated_context_tokens": "estimated", "estimated_token_reduction": "estimated", **counted}
