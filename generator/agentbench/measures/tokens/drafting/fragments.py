"""Renews `expect.contains` in a case that checks a definition by fragments of its first and last lines."""

import re
from itertools import islice

from agentbench.measures.tokens.drafting.survey import Subject, Survey, collapse

_SHORTEST, _TELLING, _LONGEST = 6, 12, 60  # characters in a fragment
_LAST_LINES = 3
_COMMENT = re.compile(r"#|//|/\*|\*( |$)")
# Tools differ in how they show these: an escape, a byte that is not UTF-8, the comment after the code.
_UNSAFE = re.compile(r"\\|\ufffd| #| //")


def renewed(survey: Survey, subject: Subject, old: list[str]) -> list[str] | None:
    """The fragments for a definition as it is now, or None if it has no distinctive last line.

    Fragments that still hold may be the author's own, so they stay. One must be near the end.
    """
    if (ending := _ending(survey, subject)) is None:
        return None
    source = survey.source(subject)
    kept = [fragment for fragment in old if collapse([fragment]) in collapse(source)]
    end = collapse(source[max(1, _last_lines(source)[-1]) :])
    if kept == old and any(collapse([fragment]) in end for fragment in kept):
        return old
    fresh = [_signature_start(source[0], subject.name), *_witness(survey, subject, ending), ending]
    return list(dict.fromkeys([*kept, *fresh]))


def _last_lines(source: list[str]) -> list[int]:
    """The places of a definition's last few lines that are more than brackets or a comment, last first."""
    stripped = (line.strip() for line in source)
    worded = [at for at, line in enumerate(stripped) if re.search(r"\w", line) and not _COMMENT.match(line)]
    return worded[::-1][:_LAST_LINES]


def _signature_start(line: str, name: str) -> str:
    """The name with the word before it: `def name(`. Tools differ in the modifiers that they keep."""
    found = re.search(rf"(\S+ )?(?<![\w$]){re.escape(name)}(?![\w$])( ?[(<\[])?", collapse([line]))
    return found[0] if found else name


def _ending(survey: Survey, subject: Subject) -> str | None:
    """A fragment that an answer cut short before it, or about a namesake, does not have."""
    source = survey.source(subject)
    if survey.is_stub(subject):
        return None
    name = subject.definition.name
    namesakes = [collapse(survey.source(other)) for other in survey.named(name) if other != subject]
    for at in _last_lines(source):
        fragment = _fragment(source[at])
        rivals = [collapse(source[:at]), *namesakes]
        if at > 0 and len(fragment) >= _SHORTEST and not any(fragment in rival for rival in rivals):
            return fragment
    return None


def _witness(survey: Survey, subject: Subject, ending: str) -> list[str]:
    """Any code may end in `return` or `Ok(())`, so such an ending gets a line that is this body's alone."""
    if len(ending) >= _TELLING:
        return []
    lines, definition = survey.lines[subject.file], subject.definition
    elsewhere = collapse(lines[: definition.line] + lines[definition.end_line :])
    body = (line for line in reversed(survey.source(subject)[1:]) if not _COMMENT.match(line.strip()))
    found = (text for text in map(_fragment, body) if len(text) >= _TELLING and text not in elsewhere)
    return list(islice(found, 1)) if ending in elsewhere else []


def _fragment(line: str) -> str:
    # Leading digits could be taken for a line number.
    text = _UNSAFE.split(collapse([line]))[0].lstrip("0123456789:-| ")
    if len(text) > _LONGEST:
        # Never inside a word, as part of a word is not found.
        text = text[: _LONGEST + 1].rpartition(" ")[0] or re.sub(r"[\w$]*\Z", "", text[:_LONGEST])
    return text.strip()
