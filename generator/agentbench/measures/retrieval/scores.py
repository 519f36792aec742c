"""Scores the paths that an arm found against the expected files, as trec_eval does, and sizes them."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate

from agentbench.basics import limits
from agentbench.basics.digests import sha256
from agentbench.basics.files import utf8
from agentbench.basics.records import as_json
from agentbench.harness.job import Job
from agentbench.measures.retrieval.cost import Search
from agentbench.measures.retrieval.functions import Delivered, Judge, command_answer
from agentbench.measures.retrieval.paths import candidate
from agentbench.measures.retrieval.plan import (
    FoundFiles,
    RetrievalCase,
    RetrievalPlan,
    fates,
    function_metrics,
)
from agentbench.model import ArmFacts, Observation, Source
from agentbench.pricing.session import Session

_DEPTH = 10
_LONGEST_PATH = 300
_BATCH_BYTES = 4 * limits.MB


def rank_metrics(ranking: Sequence[str], expected: Collection[str]) -> dict[str, float]:
    """Scores a ranking: recall, precision, reciprocal rank and nDCG. No argument may hold a path twice."""
    ranks = [rank for rank, name in enumerate(ranking, 1) if name in expected]
    return {
        "recall": len(ranks) / len(expected),
        "precision": len(ranks) / len(ranking) if ranking else 0.0,
        "reciprocal_rank": 1 / ranks[0] if ranks else 0.0,
        "ndcg_at_10": _gain(ranks) / _gain(range(1, len(expected) + 1)),
    }


def _gain(ranks: Iterable[int]) -> float:
    return sum(1 / math.log2(rank + 1) for rank in ranks if rank <= _DEPTH)


class Sizes:
    """What it costs to read candidates whole. A path that the corpus lacks is a candidate of no size."""

    def __init__(self, job: Job[RetrievalPlan]) -> None:
        self._corpus, self._tokenizer = job.corpus, job.tokenizer
        self._divisor = Fraction(str(job.plan.chars_per_token))  # in floats, 21 / 0.7 rounds up to 31
        self._by_function = job.plan.by_function
        self._counts: dict[str, int] = {}
        self.whole = self.estimate(job.corpus.size)

    def estimate(self, size: int) -> int:
        return math.ceil(size / self._divisor)

    def size(self, name: str) -> int:
        file = self._corpus.files.get(name)
        return file.size if file else 0

    def metrics(self, names: Collection[str]) -> dict[str, float]:
        estimate = self.estimate(sum(map(self.size, names)))
        # Nobody reads whole files where functions are expected, and counting them is slow.
        exact = (
            {}
            if self._by_function
            else {"tokens": self._exact([n for n in names if n in self._corpus.files])}
        )
        return {
            "candidates": len(names),
            "candidate_reduction": 1 - len(names) / len(self._corpus.files),
            "estimated_context_tokens": estimate,
            "estimated_token_reduction": 1 - estimate / self.whole if self.whole else 0.0,
            **exact,
        }

    def _exact(self, names: list[str]) -> int:
        for batch in self._batches([name for name in names if name not in self._counts]):
            texts = [self._corpus.read(name).decode("utf-8", "replace") for name in batch]
            self._counts.update(zip(batch, self._tokenizer.count_each(texts), strict=True))
        return sum(self._counts[name] for name in names)

    def _batches(self, names: list[str]) -> Iterator[list[str]]:
        """Groups files into batches of a few megabytes, so that a whole corpus is never in memory."""
        batch, size = [], 0
        for name in names:
            batch.append(name)
            if (size := size + self.size(name)) >= _BATCH_BYTES:
                yield batch
                batch, size = [], 0
        yield batch


class Scorer:
    def __init__(self, job: Job[RetrievalPlan]) -> None:
        self.job, self.sizes, self.judge = job, Sizes(job), Judge(job)

    def score(self, found: Observation, case: RetrievalCase, paths: list[str]) -> Observation:
        """Completes an observation. `paths` are best first, as the arm wrote them."""
        files, expected, ranking = self.job.corpus.files, set(case.files), self._ranking(paths)
        found.metrics = rank_metrics(ranking, expected) | self.sizes.metrics(ranking) | found.metrics
        found.sources = self.sources(found.metrics)
        found.flags += ["unknown_paths"] * any(name not in files for name in ranking)
        read = enumerate(zip(ranking, accumulate(map(self.sizes.size, ranking)), strict=True), 1)
        hits = [[rank, self.sizes.estimate(size)] for rank, (name, size) in read if name in expected]
        missed = sorted(expected.difference(ranking))
        stored = [name if name in files else self._stranger(name) for name in ranking]
        found.details = as_json(FoundFiles(stored, hits, missed))
        marks = dict.fromkeys(set(ranking) - files.keys(), "  (not in the corpus)")
        marks |= dict.fromkeys(expected, "  (expected)")
        lines = [f"{rank:>3}  {name}{marks.get(name, '')}" for rank, name in enumerate(ranking, 1)]
        self.job.show("candidates", "\n".join([*lines, *(f"  -  {name}  (MISSED)" for name in missed)]))
        return found

    def score_functions(
        self, observation: Observation, case: RetrievalCase, delivered: dict[str, Delivered], facts: ArmFacts
    ) -> Observation:
        """Adds how the expected functions fare in the answer that the observation's evidence holds."""
        views, step = self.judge.views(delivered, case.functions), observation.evidence[0]
        observation.evidence = [replace(step, request_tokens=self.job.tokenizer.count(step.request))]
        observation.metrics |= function_metrics(views) | {"answer_tokens": step.tokens or 0}
        observation.sources = self.sources(observation.metrics)
        observation.details |= as_json(FoundFiles(views=views))
        observation.metrics["cost_tokens"] = round(Search.of(observation, facts).cost(Session()))
        self.job.show("expected functions", fates(views))
        return observation

    def score_text(self, observation: Observation, case: RetrievalCase, text: str) -> Observation:
        """Scores the functions of an arm that starts no tool, as if a command had printed this text."""
        if not case.functions:
            return observation
        answer = command_answer(case.words, text)
        self.job.show(answer.request, text)
        tokens = self.job.tokenizer.count(text)
        observation.evidence = [self.job.evidence(answer.step, answer.request, text, tokens)]
        return self.score_functions(observation, case, self.judge.deliver(answer), ArmFacts())

    def _ranking(self, written: list[str]) -> list[str]:
        """The first `limit` distinct files that the paths name."""
        ranking: dict[str, None] = {}
        for path in written:
            ranking[candidate(path, self.job.corpus.files)] = None
            if len(ranking) == self.job.plan.limit:
                break
        return list(ranking)

    def _stranger(self, text: str) -> str:
        """A path outside the corpus as it is stored: hashed if it is long, or the plan stores no code."""
        plain = self.job.keeps_answers and len(text) <= _LONGEST_PATH
        return text if plain else f"unknown:{sha256(utf8(text))[:16]}"

    def sources(self, metrics: dict[str, float]) -> dict[str, Source]:
        counted: dict[str, Source] = {
            name: self.job.tokenizer.source for name in ("tokens", "answer_tokens") if name in metrics
        }
        return {"estimated_context_tokens": "estimated", "estimated_token_reduction": "estimated", **counted}
