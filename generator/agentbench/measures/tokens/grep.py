"""grep over a corpus, with the output of `grep -nH` on its sorted files."""

import re
import shlex
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from agentbench.corpus.corpus import Corpus
from agentbench.process.children import ToolError

# What an agent greps for to find where NAME is defined, by the languages that it searches.
_DEFINITIONS = {
    (".py", ".pyi"): r"(def|class) NAME\b",
    (".rs",): r"(fn|struct|enum|trait|type) NAME\b",
    (".go",): r"(func( \(.*\))?|type) NAME\b",
    (
        ".java",
    ): r"(class|interface|enum|record) NAME\b|^\s*(?!\s|return|new|else|throw)[\w<>\[\],.?@ ]+ NAME\(",
    (".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx"): (
        r"(function\*?|class|interface|type|const|let|var) NAME\b|^[\w\s*]*\bNAME(<.*>)?\(.*[{(,]\s*$"
        r"|\bNAME\s*[:=]\s*(async|function|\()"
    ),
}
_ANY_DEFINITION = r"\b(def|class|fn|fun|func|function|sub) NAME\b|^\w.*\bNAME\("


def definition_pattern(name: str, files: Iterable[str]) -> str:
    patterns = [
        pattern for suffixes, pattern in _DEFINITIONS.items() if any(f.endswith(suffixes) for f in files)
    ]
    return "|".join(patterns or [_ANY_DEFINITION]).replace("NAME", re.escape(name))


def lines_of(text: str) -> list[str]:
    """Only a newline ends a line, as for grep and sed; str.splitlines also cuts at a form feed."""
    return text.removesuffix("\n").split("\n") if text else []


def _lines_with(literal: str, text: str) -> Iterator[tuple[int, str]]:
    """Each with its index, found without cutting the whole text into lines."""
    index = start = 0
    while start < len(text) and (at := text.find(literal, start)) >= 0:
        index += text.count("\n", start, at)
        end = text.find("\n", at)
        end = len(text) if end < 0 else end
        yield index, text[text.rfind("\n", 0, at) + 1 : end]
        index, start = index + 1, end + 1


@dataclass(frozen=True)
class Search:
    pattern: str
    regex: bool = False
    word: bool = False
    context: int | None = None
    literal: str = ""  # text that every matching line holds, which spares the others the regex

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        options = (part if self.regex else re.escape(part) for part in self.pattern.split("\n"))
        source = "|".join(options)
        try:
            return re.compile(rf"(?<!\w)(?:{source})(?!\w)" if self.word else source)
        except re.error as error:
            raise ToolError(f"'{self.pattern}' is not a valid regular expression: {error}") from None

    def command(self, globs: Sequence[str], file: str | None) -> str:
        flags = "-" + "r" * (not file) + "nH" + ("P" if self.regex else "F") + "w" * self.word
        context = [] if self.context is None else [f"-C{self.context}"]
        return shlex.join(
            [
                "grep",
                flags,
                *context,
                *(f"--include={glob}" for glob in globs),
                self.pattern,
                *filter(None, [file]),
            ]
        )

    def hits(self, files: Mapping[str, str]) -> Iterator[tuple[str, list[int]]]:
        """Each file that matches, with the indexes of its matching lines."""
        literal = self.literal or ("" if self.regex or "\n" in self.pattern else self.pattern)
        matches = self._compiled.search if self.regex or self.word or not literal else bool
        for name, text in files.items():
            if literal in text and (found := [i for i, line in _lines_with(literal, text) if matches(line)]):
                yield name, found

    def output(self, corpus: Corpus, hits: Sequence[tuple[str, list[int]]]) -> str:
        printed: list[str] = []
        reach = self.context or 0
        for name, found in hits:
            lines, matching, previous = lines_of(corpus.text(name)), set(found), -2
            for hit in found:
                for index in range(max(hit - reach, previous + 1, 0), min(hit + reach + 1, len(lines))):
                    if self.context is not None and printed and index > previous + 1:
                        printed.append("--\n")
                    mark = ":" if index in matching else "-"
                    printed.append(f"{name}{mark}{index + 1}{mark}{lines[index]}\n")
                    previous = index
        return "".join(printed)
