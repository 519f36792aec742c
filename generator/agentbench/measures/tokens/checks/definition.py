"""Checks that answers hold every code line of a definition, in order, with its words and blocks intact."""

import html
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from agentbench.corpus.symbols import Definition
from agentbench.harness.answers import Answer
from agentbench.measures.tokens.checks.blocks import Blocks
from agentbench.measures.tokens.source import SourceFile, split_line_number, squeezed

_COMMENT = ("#", "//", "/*", "--")
_PATH = re.compile(r"^[^\t:]{1,300}?\.\w{1,8}[:-](?=\d+[:-])")  # as grep puts it before a line's number
_ENTITY = re.compile(r"&(?:[lg]t|amp|quot|#\w+);")
_IDLE_SPACE = re.compile(r" (?!\w)|(?<!\w) ")
_CODE = re.compile(r"\w.*\W|\W.*\w")  # neither a lone bracket nor a lone word, which a layout may add
_WRAPPING = re.compile(r"""[;,]*(?:$|["'`<|#]|//|/\*|\]\]>)""")  # what may follow the end of a definition


@dataclass(frozen=True)
class Held:
    """How much of a definition the answers hold."""

    lines: int
    total: int
    first_lacking: int | None  # a line of the file
    respaced: bool = False  # all of its code is there, but not with its words apart or its blocks


def held(file: SourceFile, definition: Definition, answers: Sequence[Answer]) -> Held:
    """Follows the definition through the answers. It may go on in a later one, as windows of a file do."""
    total = len(file.code_lines(definition))
    if file.first_unread(definition, answers) is None:
        return Held(total, total, None)
    body, reached = _Body(file, definition), 0
    for answer in answers:
        before = reached
        for reading in body.readings(answer):
            reached = max(reached, body.follow(reading.split("\n"), before))
            if reached == total:
                return Held(total, total, None)
    return Held(reached, total, body.numbers[reached], _has_all_code(file, body.numbers, answers))


def _has_all_code(file: SourceFile, numbers: Sequence[int], answers: Sequence[Answer]) -> bool:
    """Tells whether the answers hold these lines with nothing but white space and comments changed."""
    said = squeezed("".join(answer.readings[-1] for answer in answers))
    span = slice(numbers[0] - 1, numbers[-1])
    return any(squeezed("".join(lines[span])) in said for lines in (file.code, file.lines))


def _unnumbered(line: str) -> list[str]:
    """The line, and what it may be without a number: code can start with the `|` that follows one."""
    number, rest = split_line_number(bare := _PATH.sub("", line, 1))
    if number is None:
        return [line]
    return [line, rest, re.sub(r"\D*\d+", "", bare, count=1), rest.lstrip().removeprefix("|")]


class _Body:
    def __init__(self, file: SourceFile, definition: Definition) -> None:
        self._file, self._definition = file, definition
        self.numbers = file.code_lines(definition)
        self._written = file.lines[definition.line - 1 : definition.end_line]
        # Tools differ in how they show bytes that are not UTF-8.
        self._garbled = any("\ufffd" in line for line in self._written)
        self._code = [self._key(file.code[number - 1]) for number in self.numbers]
        self._commented = [self._key(file.lines[number - 1]) for number in self.numbers]
        # Of a function that is given to a name, the function itself is enough. Its lines, by their index:
        value = file.value_lines(definition)
        self._value = {at: self._key(value[n]) for at, n in enumerate(self.numbers) if n in value}
        self._starts, self._end = (
            {0, min(self._value, default=0)},
            max(self._value, default=len(self._code) - 1),
        )
        self._own = {*map(self._key, self._written), *self._code}
        # A docstring may hold a line of the code as an example. The line before it tells them apart.
        remarks = [
            (self._key(line), not file.code[number - 1].strip())
            for number, line in enumerate(self._written, definition.line)
            if line.strip()
        ]
        self._remarks = {(one, other) for (one, a), (other, b) in pairwise(remarks) if a and b}
        self._previous = ""
        self._blocks = Blocks(file, definition)
        # One line cannot show where Python's statements end.
        wholes = () if self._blocks.several_statements else (self._code, self._written)
        self._wholes = {self._key(" ".join(lines)) for lines in wholes}

    def _key(self, text: str) -> str:
        """Returns a text without white space, but for one space between two words."""
        text = re.sub(r"\\x[89a-f]\w|[^\t -~]", "", text) if self._garbled else text
        return _IDLE_SPACE.sub("", " ".join(text.removeprefix("\ufeff").split()))

    def readings(self, answer: Answer) -> list[str]:
        """The answer with and without its escapes undone, as the code may have such escapes of its own."""
        texts = list(dict.fromkeys([answer.decoded, answer.text]))
        if '""' in answer.text:  # as CSV writes a quotation mark
            texts += [text.replace('""', '"') for text in texts]
        if not _ENTITY.search(answer.decoded):
            return texts
        return [html.unescape(answer.decoded), *(texts if any(map(_ENTITY.search, self._written)) else ())]

    def follow(self, lines: Iterable[str], start: int) -> int:
        """The most code lines that follow one another in these lines, where `start` were seen before.

        Text between them is passed over, but not other code of the file: a namesake cannot fill a gap.
        """
        total, best = len(self._code), start
        attempts = {start} - {0}
        self._blocks.forget()
        for line in lines:
            if not (attempts or self._value or self._garbled or self._definition.name in line):
                continue
            keys = {self._key(text): text for text in reversed(_unnumbered(line))}
            if own := max(self._own & keys.keys(), key=len, default=""):
                in_remark, self._previous = (self._previous, own) in self._remarks, own
                if in_remark:
                    continue
            elif any(map(self._is_other_code, keys)):
                attempts = set()
                continue
            if any(map(self._holds_all, keys)):
                return total
            moved = {
                at + 1
                for at in attempts | self._starts
                for key, code in keys.items()
                if self._is_line(at, key) and self._blocks.keeps(self.numbers[at], line, code)
            }
            attempts = moved | {at for at in attempts if at + 1 not in moved}
            best = max([best, *attempts])
            if best > self._end:
                return total
        return best

    def _is_other_code(self, key: str) -> bool:
        in_code = (self._file.code[number - 1].strip() for number in self._file.numbers(squeezed(key)))
        return any(in_code) and bool(_CODE.match(key))

    def _holds_all(self, key: str) -> bool:
        """Whether one line has the whole definition, as from a tool that collapses white space."""
        return any(whole in key and _WRAPPING.match(key.partition(whole)[2]) for whole in self._wholes)

    def _is_line(self, at: int, key: str) -> bool:
        return any(self._matches(at, key, line) for line in {self._code[at], self._commented[at]})

    def _matches(self, at: int, key: str, line: str) -> bool:
        last = at == len(self._code) - 1
        if at in self._value and key in (self._value[at] + end for end in ("", ";", ",")):
            return True
        if at == 0:
            # A tool may put a label before the definition, or leave out modifiers such as `export`.
            name = self._key(self._definition.name)
            tail = line[line.rfind(name, 0, self._name_end()) :] if name in line else line
            before, found, after = key.partition(tail.rstrip(";,") if last else tail)
            lead = line.removesuffix(tail)
            if not found or not (before.endswith(lead) or lead.endswith(before)):
                return False
        elif last and key and line.startswith(key) and not key.strip(")]}"):
            return True  # the `}` of `});`, where the definition is an argument
        elif key.startswith(wanted := line.rstrip(";,") or line if last else line):
            after = key[len(wanted) :]
        else:
            return False
        return bool(_WRAPPING.match(after)) if last else not after or after.startswith(_COMMENT)

    def _name_end(self) -> int:
        before = self._written[0].encode()[: self._definition.column].decode("utf-8", "replace")
        return len(self._key(before + self._definition.name))
