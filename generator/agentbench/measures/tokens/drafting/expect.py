"""What a right answer to each standard task holds, in terms that any tool, and grep, can meet."""

import re
from collections.abc import Iterable
from itertools import islice

from agentbench.measures.tokens.drafting.survey import Subject, Survey

TASKS = ("read_one_function", "find_callers", "pre_edit_blast_radius", "locate_and_inspect")
CALLER_TASKS = ("find_callers", "pre_edit_blast_radius")

_SHORTEST, _TELLING, _LONGEST = 6, 12, 60  # characters in a fragment
_LAST_LINES = 3
_COMMENT = re.compile(r"#|//|/\*|\*( |$)")
# Tools differ in how they show these: an escape, a byte that is not UTF-8, the comment after the code.
_UNSAFE = re.compile(r"\\|\ufffd| #| //")


def expectation(survey: Survey, task: str, subject: Subject) -> dict[str, list[str]] | None:
    """None where no answer could be checked: the subject has no caller, or no body to speak of."""
    name = subject.definition.name
    if task in CALLER_TASKS:
        home = [subject.file] if task == "pre_edit_blast_radius" else []
        return {"files": sorted({*home, *survey.calling_files(name)})} if survey.callers(name) else None
    ending = _ending(survey, subject)
    if ending is None:
        return None
    start = _signature_start(survey.source(subject)[0], name)
    contains = {"contains": [start, *_witness(survey, subject, ending), ending]}
    return {"files": [subject.file], **contains} if task == "locate_and_inspect" else contains


def collapse(lines: Iterable[str]) -> str:
    return " ".join(" ".join(lines).split())


def last_lines(source: list[str]) -> list[int]:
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
    if _is_stub(source):
        return None
    name = subject.definition.name
    namesakes = [collapse(survey.source(other)) for other in survey.named(name) if other != subject]
    for at in last_lines(source):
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


def _is_stub(source: list[str]) -> bool:
    """A Python function of nothing but a signature, perhaps a docstring, and `pass` or `...`."""
    return re.fullmatch(r'.*?\)[^:]*: (""".*""" )?(pass|\.\.\.)', collapse(source)) is not None


def _fragment(line: str) -> str:
    # Leading digits could be taken for a line number.
    text = _UNSAFE.split(collapse([line]))[0].lstrip("0123456789:-| ")
    if len(text) > _LONGEST:
        # Never inside a word, as part of a word is not found.
        text = text[: _LONGEST + 1].rpartition(" ")[0] or re.sub(r"[\w$]*\Z", "", text[:_LONGEST])
    return text.strip()
