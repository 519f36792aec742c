"""Suggests the order in which to verify a few candidates. It is a heuristic, with no model.

Reads one JSON document from standard input or, with --stream, one a line until the input ends:

    {"request": "find the retry loop", "candidates": [{"id": "a", "description": "Retry loop"}]}

and answers each with one line. Every candidate is kept; equal scores keep their given order:

    {"status": "unverified_heuristic", "baseline": "narrow_rule", "fallback_reason": null,
     "verification_order": [{"id": "a", "score": 1.0}]}

Baselines:
    fixed_order      the given order; every score is 0
    bm25             BM25 over the descriptions' words
    lexical_ordered  the share of the request's words in a description, plus that of its ordered word pairs
    narrow_rule      the grammar below; outside it, bm25 with a fallback_reason

The grammar of narrow_rule, in any case, with an optional full stop:

    VERB TARGET ["in" PLACE] ["but not" UNWANTED]

    VERB is find, show, open or check. TARGET, PLACE and UNWANTED are 1 to 6 words of ASCII letters, digits
    and _ . / -, none of them in, but, not, no, and, or, if, unless, without or except. "a", "an" and "the"
    are ignored. The score is the share of TARGET's words in a description, plus half the share of PLACE's,
    minus 2 if it has all of UNWANTED's. The fallback_reason is unknown_verb or unsupported_form.

Limits: 1 to 8 candidates with distinct ids; an id has 1 to 128 characters, and the request and each
description 1 to 4,096; a document is UTF-8 of at most 1 MiB. Other keys are ignored. Bad JSON or a broken
limit is answered with {"status": "error", "error": CAUSE}, never a hint; a stream goes on, and the exit
status is 2.
"""

import argparse
import json
import os
import re
import sys
from collections.abc import Iterator
from itertools import pairwise

from agentbench.errors import UserError
from agentbench.examples.words import rarity, saturation, words

_MOST_BYTES = 1 << 20
_MOST_CANDIDATES = 8
_LONGEST_ID = 128
_LONGEST_TEXT = 4096

_VERBS = ("find", "show", "open", "check")
_ARTICLES = ("a", "an", "the")
_WORD = r"(?!(?:in|but|not|no|and|or|if|unless|without|except)(?: |$))[_./-]*[a-z0-9][a-z0-9_./-]*"
_PHRASE = rf"({_WORD}(?: {_WORD}){{0,5}})"
_RULE = re.compile(rf"{_PHRASE}(?: in {_PHRASE})?(?: but not {_PHRASE})?", re.IGNORECASE | re.ASCII)


class _OutsideGrammar(Exception):
    """Its text is the fallback_reason."""


def _fixed_order(request: str, descriptions: list[str]) -> list[float]:
    return [0.0] * len(descriptions)


def _bm25(request: str, descriptions: list[str]) -> list[float]:
    documents = [words(description) for description in descriptions]
    total = sum(map(len, documents))
    scores = [0.0] * len(documents)
    for word in dict.fromkeys(words(request)):
        holders = [at for at, document in enumerate(documents) if word in document]
        for at in holders:
            weight = saturation(documents[at].count(word), len(documents[at]) * len(documents) / total)
            scores[at] += rarity(len(holders), len(documents)) * weight
    return scores


def _lexical_ordered(request: str, descriptions: list[str]) -> list[float]:
    wanted = words(request)
    singles, pairs = set(wanted), set(pairwise(wanted))
    return [_share(singles, set(had)) + _share(pairs, set(pairwise(had))) for had in map(words, descriptions)]


def _narrow_rule(request: str, descriptions: list[str]) -> list[float]:
    verb, *rest = request.split()
    if verb.lower() not in _VERBS:
        raise _OutsideGrammar("unknown_verb")
    found = _RULE.fullmatch(
        " ".join(word for word in rest if word.lower() not in _ARTICLES).removesuffix(".")
    )
    if not found:
        raise _OutsideGrammar("unsupported_form")
    target, place, unwanted = (set(words(phrase)) for phrase in found.groups(""))
    return [
        _share(target, had) + _share(place, had) / 2 - 2 * (_share(unwanted, had) == 1)
        for had in (set(words(description)) for description in descriptions)
    ]


def _share(wanted: set[str] | set[tuple[str, str]], had: set[str] | set[tuple[str, str]]) -> float:
    return len(wanted & had) / len(wanted) if wanted else 0.0


_BASELINES = {
    "fixed_order": _fixed_order,
    "bm25": _bm25,
    "lexical_ordered": _lexical_ordered,
    "narrow_rule": _narrow_rule,
}


def _hint(document: bytes, baseline: str) -> dict[str, object]:
    request, candidates = _parse(document)
    descriptions = list(candidates.values())
    try:
        scores, fallback_reason = _BASELINES[baseline](request, descriptions), None
    except _OutsideGrammar as reason:
        scores, fallback_reason = _bm25(request, descriptions), str(reason)
    ranked = sorted(zip(candidates, (round(s, 4) for s in scores), strict=True), key=lambda pair: -pair[1])
    return {
        "status": "unverified_heuristic",
        "baseline": baseline,
        "fallback_reason": fallback_reason,
        "verification_order": [{"id": name, "score": score} for name, score in ranked],
    }


def _parse(document: bytes) -> tuple[str, dict[str, str]]:
    """The request, and the descriptions by id."""
    if len(document) > _MOST_BYTES:
        raise UserError("the document is larger than 1 MiB")
    try:
        data = _DECODER.decode(document.decode("utf-8"))
    except (ValueError, RecursionError) as error:
        raise UserError(f"not JSON: {error}") from error
    request = _text(data, "", "request", _LONGEST_TEXT)
    listed = data.get("candidates")
    if not isinstance(listed, list) or not 1 <= len(listed) <= _MOST_CANDIDATES:
        raise UserError(f"candidates must be a list of 1 to {_MOST_CANDIDATES}")
    candidates: dict[str, str] = {}
    for at, candidate in enumerate(listed):
        place = f"candidates[{at}]."
        name = _text(candidate, place, "id", _LONGEST_ID)
        if name in candidates:
            raise UserError(f"{place}id '{name}' is used twice")
        candidates[name] = _text(candidate, place, "description", _LONGEST_TEXT)
    return request, candidates


def _refuse_constant(name: str) -> None:
    raise ValueError(f"{name} is no JSON value")


_DECODER = json.JSONDecoder(parse_constant=_refuse_constant)


def _text(holder: object, place: str, key: str, longest: int) -> str:
    value = holder.get(key) if isinstance(holder, dict) else None
    if not isinstance(value, str) or not value.strip() or len(value) > longest:
        raise UserError(f"{place}{key} must be text of 1 to {longest} characters")
    return value


def _lines() -> Iterator[bytes]:
    """Of a line over the limit only the start is kept, so memory stays bounded."""
    while line := sys.stdin.buffer.readline(_MOST_BYTES + 1):
        rest = line
        while len(rest) > _MOST_BYTES and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(_MOST_BYTES + 1)
        yield line.removesuffix(b"\n")


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m agentbench.examples.hints",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--stream", action="store_true", help="answer JSON Lines until the input ends")
    parser.add_argument("--baseline", choices=_BASELINES, default="bm25", help="default: bm25")
    options = parser.parse_args()
    status = 0
    for document in _lines() if options.stream else [sys.stdin.buffer.read(_MOST_BYTES + 1)]:
        try:
            answer = _hint(document, options.baseline)
        except UserError as error:
            answer, status = {"status": "error", "error": str(error)}, 2
        sys.stdout.buffer.write(json.dumps(answer).encode("ascii") + b"\n")
        sys.stdout.buffer.flush()
    return status


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (BrokenPipeError, KeyboardInterrupt):
        os._exit(1)  # a normal exit would flush into the closed pipe, and complain
