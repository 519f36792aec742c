"""Words and BM25 for both example tools. Imports are few, because `hints` must start quickly."""

import re
from math import log

_RUN = re.compile(
    r"[\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7a3]+|[^\W_\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7a3]+"
)
_CASE_CHANGE = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")

# Lucene's defaults.
_SATURATION = 1.2
_LENGTH_WEIGHT = 0.75


def words(text: str) -> list[str]:
    """Lower-case words in order. Identifiers are split; CJK text becomes overlapping character pairs."""
    found: list[str] = []
    for run in _RUN.findall(text):
        if "\u3040" <= run[0] <= "\ud7a3":
            found += [run[at : at + 2] for at in range(max(1, len(run) - 1))]
        elif run.islower():
            found.append(run)
        else:
            found += _CASE_CHANGE.sub(" ", run).lower().split()
    return found


def rarity(holders: int, documents: int) -> float:
    """BM25's inverse document frequency of a word that `holders` of the documents contain."""
    return log(1 + (documents - holders + 0.5) / (holders + 0.5))


def saturation(count: int, relative_length: float) -> float:
    """BM25's weight for `count` uses of a word in a document of this length over the mean length."""
    return count / (count + _SATURATION * (1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * relative_length))
