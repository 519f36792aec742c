"""What the answers so far have told an arm: the files that they name, and the lines that they show."""

from collections.abc import Sequence

from agentbench.harness import expect
from agentbench.harness.answers import Answer
from agentbench.measures.tokens.checks.layouts import Layouts
from agentbench.measures.tokens.checks.paths import Paths
from agentbench.measures.tokens.source import SourceFile, Sources


class Told:
    def __init__(self, sources: Sources, answers: Sequence[Answer], line_base: int) -> None:
        self._sources, self.answers, self._line_base = sources, answers, line_base

    def files(self) -> list[str]:
        return expect.named_files(self.answers, self._sources.mentions)

    def lines(self, file: SourceFile) -> set[int]:
        """Returns the lines of a file that an answer shows or points at."""
        layouts = Layouts(self._sources, Paths(self._sources), self._line_base)
        lines = set(file.printed(self.answers))
        for answer in (answer for answer in self.answers if answer.files is None):
            # A tool that was asked about one file need not repeat its path.
            asked = file.path if self._sources.mentions.find(answer.request) == [file.path] else None
            entries = layouts.entries(answer.text if answer.json is None else answer.json, asked)
            lines.update(n for e in entries if e.path == file.path for n in (*e.lines, *e.numbers))
        return lines
