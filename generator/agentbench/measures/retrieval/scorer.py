"""Turns the paths that an arm found into a case's observation."""

from functools import cached_property
from itertools import accumulate

from agentbench.basics.digests import sha256
from agentbench.basics.files import utf8
from agentbench.basics.records import as_json
from agentbench.harness.job import Job
from agentbench.measures.retrieval.paths import candidate
from agentbench.measures.retrieval.plan import Ranking, RetrievalCase, RetrievalPlan
from agentbench.measures.retrieval.scores import Sizes, rank_metrics
from agentbench.model import Observation, Slot, Source

_LONGEST_PATH = 300


class Scorer:
    def __init__(self, job: Job[RetrievalPlan]) -> None:
        self.job = job
        self.sizes = Sizes(job.corpus, job.tokenizer, job.plan.chars_per_token)

    @cached_property
    def _whole(self) -> dict[str, float]:
        return self.sizes.metrics(self.job.corpus.files)

    def full_scan(self, slot: Slot, case: RetrievalCase) -> Observation:
        """Scores all files. A scan has no order, and so no rank metrics; its files are the corpus's."""
        files, expected = self.job.corpus.files, set(case.expected_files)
        hits = sum(name in files for name in expected)
        metrics = {"recall": hits / len(expected), "precision": hits / len(files)} | self._whole
        self.job.show("candidates", f"all {len(files)} files of the corpus")
        return Observation(*slot, "ok", metrics=metrics, sources=self._sources(metrics))

    def score(self, found: Observation, case: RetrievalCase, paths: list[str]) -> Observation:
        """Completes an observation. `paths` are best first, as the arm wrote them."""
        files, expected, ranking = self.job.corpus.files, set(case.expected_files), self._ranking(paths)
        found.metrics = rank_metrics(ranking, expected) | self.sizes.metrics(ranking) | found.metrics
        found.sources = self._sources(found.metrics)
        found.flags += ["unknown_paths"] * any(name not in files for name in ranking)
        read = enumerate(zip(ranking, accumulate(map(self.sizes.size, ranking)), strict=True), 1)
        hits = [[rank, self.sizes.estimate(size)] for rank, (name, size) in read if name in expected]
        missed = sorted(expected.difference(ranking))
        found.details = as_json(
            Ranking([n if n in files else self._stranger(n) for n in ranking], hits, missed)
        )
        marks = dict.fromkeys(set(ranking) - files.keys(), "  (not in the corpus)")
        marks |= dict.fromkeys(expected, "  (expected)")
        lines = [f"{rank:>3}  {name}{marks.get(name, '')}" for rank, name in enumerate(ranking, 1)]
        self.job.show("candidates", "\n".join([*lines, *(f"  -  {name}  (MISSED)" for name in missed)]))
        return found

    def _ranking(self, written: list[str]) -> list[str]:
        """Each file once, and then the first `limit`."""
        ranking: dict[str, None] = {}
        for path in written:
            ranking[candidate(path, self.job.corpus.files)] = None
            if len(ranking) == self.job.plan.limit:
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
