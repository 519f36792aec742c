"""BM25 indexes of a corpus's files, paths and functions, by bm25s with its defaults."""

import pickle
import time
from collections.abc import Callable, Iterable
from itertools import chain
from posixpath import basename, splitext
from typing import Generic, TypeVar

import bm25s
import numpy as np

from agentbench.basics import limits
from agentbench.basics.cache import Cache
from agentbench.corpus.corpus import Corpus
from agentbench.measures.retrieval.terms import chunks, name_terms, terms
from agentbench.model import ArmFacts

T = TypeVar("T")
Cut = Callable[[str], list[str]]
KEPT = 8  # cached indexes: a corpus that is being worked on has a new digest for every run
_STOP_WORDS = frozenset(bm25s.stopwords.STOPWORDS_EN)


class _Numbers(dict[bytes, tuple[int, ...]]):
    """The numbers of each chunk's terms. A chunk is cut once, however often it occurs."""

    def __init__(self, cut: Cut) -> None:
        self._cut = cut
        self.vocabulary = {"": 0}  # bm25s cannot index with no term at all

    def __missing__(self, chunk: bytes) -> tuple[int, ...]:
        known, cut = self.vocabulary, self._cut(chunk.decode("utf-8", "replace"))
        found = self[chunk] = tuple([known.setdefault(t, len(known)) for t in cut if t not in _STOP_WORDS])
        return found


def _model(documents: Iterable[bytes], cut: Cut) -> bm25s.BM25:
    numbers = _Numbers(cut)
    # Tuples of numbers drop out of the garbage collector's sight; lists would be walked again and again.
    numbered = [tuple(chain.from_iterable(map(numbers.__getitem__, chunks(data)))) for data in documents]
    numbers.clear()
    model = bm25s.BM25()
    with np.errstate(invalid="ignore"):  # the mean length is 0 where no file has a term
        model.index(bm25s.tokenization.Tokenized(numbered, numbers.vocabulary), show_progress=False)
    return model


def content_model(corpus: Corpus) -> tuple[bm25s.BM25, ArmFacts]:
    """Indexes the contents, or recalls a large corpus's index. Its time is always that of building it."""
    cache = Cache("bm25", KEPT) if corpus.size >= limits.MB else None
    if cache and (kept := cache.get(corpus.digest, "")):
        model, build_ms = pickle.loads(kept)
        return model, ArmFacts(setup_ms=build_ms, index_cached=True)
    began = time.perf_counter()
    model = _model((name.encode() + b" " + corpus.read(name) for name in corpus.files), terms)
    build_ms = round((time.perf_counter() - began) * 1000, 1)
    if cache:
        cache.put(corpus.digest, "", pickle.dumps((model, build_ms)))
    return model, ArmFacts(setup_ms=build_ms, index_cached=False)


def name_model(corpus: Corpus) -> bm25s.BM25:
    """Indexes the paths. A file's name counts twice, its folders once, and its ending not at all."""
    stems = (splitext(name)[0] for name in corpus.files)
    return _model((f"{stem} {basename(stem)}".encode() for stem in stems), name_terms)


def text_model(texts: Iterable[str]) -> bm25s.BM25:
    return _model([text.encode() for text in texts] or [b""], terms)


class Index(Generic[T]):
    def __init__(self, model: bm25s.BM25, documents: Iterable[T], cut: Cut) -> None:
        self._model, self._documents, self._cut = model, list(documents), cut

    def search(self, task: str, limit: int) -> list[T]:
        """The best documents that share a term with the task. Ties go by path, so every machine agrees."""
        scores = self._model.get_scores_from_ids(self._model.get_tokens_ids(self._cut(task)))
        best = np.argsort(-scores, kind="stable")[:limit]
        return [self._documents[place] for place in best if scores[place] > 0]
