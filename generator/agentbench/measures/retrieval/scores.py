"""Scores a ranking against the expected files, as trec_eval does, and sizes it."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from fractions import Fraction

from agentbench.basics import limits
from agentbench.corpus.corpus import Corpus
from agentbench.harness.tokenizer import Tokenizer

_DEPTH = 10
_BATCH_BYTES = 4 * limits.MB


def rank_metrics(ranking: Sequence[str], expected: Collection[str]) -> dict[str, float]:
    """Neither argument holds a path twice."""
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

    def __init__(self, corpus: Corpus, tokenizer: Tokenizer, chars_per_token: float) -> None:
        self._corpus, self._tokenizer = corpus, tokenizer
        self._divisor = Fraction(str(chars_per_token))  # in floats, 21 / 0.7 rounds up to 31
        self._counts: dict[str, int] = {}
        self.whole = self.estimate(corpus.size)

    def estimate(self, size: int) -> int:
        return math.ceil(size / self._divisor)

    def size(self, name: str) -> int:
        file = self._corpus.files.get(name)
        return file.size if file else 0

    def metrics(self, names: Collection[str]) -> dict[str, float]:
        estimate = self.estimate(sum(map(self.size, names)))
        return {
            "candidates": len(names),
            "candidate_reduction": 1 - len(names) / len(self._corpus.files),
            "estimated_context_tokens": estimate,
            "estimated_token_reduction": 1 - estimate / self.whole if self.whole else 0.0,
            "tokens": self._exact([name for name in names if name in self._corpus.files]),
        }

    def _exact(self, names: list[str]) -> int:
        for batch in self._batches([name for name in names if name not in self._counts]):
            texts = [self._corpus.read(name).decode("utf-8", "replace") for name in batch]
            self._counts.update(zip(batch, self._tokenizer.count_each(texts), strict=True))
        return sum(self._counts[name] for name in names)

    def _batches(self, names: list[str]) -> Iterator[list[str]]:
        """So that a whole corpus is never in memory."""
        batch, size = [], 0
        for name in names:
            batch.append(name)
            if (size := size + self.size(name)) >= _BATCH_BYTES:
                yield batch
                batch, size = [], 0
        yield batch
