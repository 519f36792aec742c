"""Checks that an answer's indentation keeps each statement of a Python definition in its block."""

import tokenize
from collections.abc import Iterator
from contextlib import suppress

from agentbench.corpus.symbols import Definition
from agentbench.measures.tokens.source import SourceFile

_NO_CODE = (tokenize.NL, tokenize.COMMENT, tokenize.INDENT, tokenize.DEDENT, tokenize.ENDMARKER)


class Blocks:
    """Takes the lines of one answer in order. Any width will do, and other languages are not checked."""

    def __init__(self, file: SourceFile, definition: Definition) -> None:
        # The header is left out: many tools start it at its first word, or put a label before it.
        body = list(_statements(file, definition))[1:] if file.path.endswith((".py", ".pyi")) else []
        self.several_statements = len(body) > 1
        # For each statement's line: the one before it in its block, or else the one that opens the block.
        self._anchors: dict[int, tuple[int, bool]] = {}
        self._columns: dict[int, tuple[int, int]] = {}
        around: list[tuple[int, int]] = []
        for number, column in body:
            while around and around[-1][1] > column:
                around.pop()
            if around:
                self._anchors[number] = around[-1][0], around[-1][1] == column
            around.append((number, column))

    def forget(self) -> None:
        """Starts on another answer, whose lines may have another margin."""
        self._columns.clear()

    def keeps(self, number: int, line: str, code: str) -> bool:
        """Tells whether a line of the answer stands in its block. `code` is that line without its number."""
        # Line numbers either push the code aside, or are padded so that they do not.
        columns = len(code) - len(code.lstrip()), len(line) - len(code.lstrip())
        anchor, is_sibling = self._anchors.get(number, (0, False))
        pairs = zip(columns, self._columns.get(anchor, ()), strict=False)
        if anchor in self._columns and not any(new == old if is_sibling else new > old for new, old in pairs):
            return False
        self._columns[number] = columns
        return True


def _statements(file: SourceFile, definition: Definition) -> Iterator[tuple[int, int]]:
    """Yields the line and column of each statement that starts a line. A docstring is no code here."""
    lines = (f"{line}\n" for line in file.lines[definition.line - 1 : definition.end_line])
    is_first = True
    with suppress(tokenize.TokenError, SyntaxError):  # the rest is then taken at any indentation
        for token in tokenize.generate_tokens(lambda: next(lines, "")):
            if token.type not in _NO_CODE:
                number = definition.line + token.start[0] - 1
                if is_first and file.code[number - 1].strip():
                    yield number, token.start[1]
                is_first = token.type == tokenize.NEWLINE
