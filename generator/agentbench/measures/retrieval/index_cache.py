"""Keeps the BM25 index of a large corpus between runs. It only saves time, so its faults are passed over."""

import json
import shutil
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import bm25s

from agentbench.basics import limits
from agentbench.basics.digests import digest, file_sha256
from agentbench.basics.files import cache_folder, write_file
from agentbench.corpus.corpus import Corpus
from agentbench.measures.retrieval.index import content_model
from agentbench.model import ArmFacts

SMALLEST = 1 * limits.MB  # a smaller corpus is indexed in a moment
KEPT = 8  # a corpus that is being worked on has a new digest for every run
_MANIFEST = "manifest.json"


def content_index(corpus: Corpus, version: int) -> tuple[bm25s.BM25, ArmFacts]:
    """Returns the index and its time to build, also if cached: loading is not what indexing costs."""
    name = digest([corpus.digest, version, bm25s.__version__]).partition(":")[2][:32]
    large = corpus.size >= SMALLEST
    if large and (loaded := _load(name)):
        return loaded
    began = time.perf_counter()
    model, build_ms = content_model(corpus), round((time.perf_counter() - began) * 1000, 1)
    if large:
        with suppress(OSError):
            _save(name, model, build_ms)
    return model, ArmFacts(setup_ms=build_ms, index_cached=False)


def _checksums(folder: Path) -> dict[str, str]:
    return {path.name: file_sha256(path) for path in folder.iterdir() if path.name != _MANIFEST}


def _load(name: str) -> tuple[bm25s.BM25, ArmFacts] | None:
    with suppress(OSError, ValueError, KeyError, TypeError):
        folder = cache_folder("bm25") / name
        manifest = json.loads((folder / _MANIFEST).read_bytes())
        if manifest["checksums"] == _checksums(folder):
            with suppress(OSError):
                folder.touch()
            facts = ArmFacts(setup_ms=float(manifest["build_ms"]), index_cached=True)
            return bm25s.BM25.load(folder, show_progress=False), facts
    return None


def _save(name: str, model: bm25s.BM25, build_ms: float) -> None:
    cache = cache_folder("bm25")
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        draft = Path(scratch) / name
        model.save(draft, show_progress=False)
        manifest = {"build_ms": build_ms, "checksums": _checksums(draft)}
        write_file(draft / _MANIFEST, json.dumps(manifest))
        shutil.rmtree(cache / name, ignore_errors=True)
        draft.rename(cache / name)
    for old in sorted(cache.iterdir(), key=lambda folder: -folder.stat().st_mtime)[KEPT:]:
        shutil.rmtree(old, ignore_errors=True)
