"""Counts a corpus's files by language, and holds the `language` that its spec states to them."""

from collections import Counter
from collections.abc import Collection
from pathlib import PurePosixPath

from agentbench.errors import UserError
from agentbench.spec.arm_layers import language_name

_SUFFIXES = {
    "python": (".py", ".pyi"),
    "rust": (".rs",),
    "go": (".go",),
    "java": (".java",),
    "javascript": (".js", ".jsx", ".mjs", ".cjs"),
    "typescript": (".ts", ".tsx", ".mts", ".cts"),
    "c": (".c", ".h"),
    "c++": (".cc", ".cpp", ".cxx", ".h", ".hh", ".hpp", ".hxx"),
    "c#": (".cs",),
    "kotlin": (".kt", ".kts"),
    "php": (".php",),
    "ruby": (".rb",),
    "swift": (".swift",),
}
# The names that pages show. Close relatives count as one language there.
_SHOWN = dict.fromkeys(("javascript", "typescript"), "JavaScript/TypeScript")
_SHOWN |= {"c": "C/C++", "c++": "C/C++", "php": "PHP"}


def sole_language(files: Collection[str]) -> str | None:
    """Returns the language of nine tenths of the code files, if there is one."""
    shown = {suffix: _SHOWN.get(name, name.title()) for name, ends in _SUFFIXES.items() for suffix in ends}
    suffixes = ("." + file.rpartition(".")[2] for file in files)
    counts = Counter(shown[suffix] for suffix in suffixes if suffix in shown)
    return next((name for name, count in counts.items() if count >= 0.9 * counts.total()), None)


def check_language(stated: str, files: Collection[str]) -> None:
    """Refuses a language if another has over twice as many files. A false one would excuse arms from it."""
    counts = {name: sum(file.endswith(ends) for file in files) for name, ends in _SUFFIXES.items()}
    name, commonest = language_name(stated), max(counts, key=counts.__getitem__)
    count = counts[name] if name in counts else _count_by_lexer(name, files)
    if counts[commonest] > 2 * count:
        raise UserError(
            f"its `language` is {stated}, but it has {count} such files and {counts[commonest]} in "
            f"{commonest}; correct `language`, or leave files out with `include` or `exclude`"
        )


def _count_by_lexer(language: str, files: Collection[str]) -> int:
    """Counts the files of a language that only Pygments knows."""
    from pygments.lexers import get_all_lexers

    globs = [
        glob for _, names, patterns, _ in get_all_lexers(False) if language in names for glob in patterns
    ]
    return sum(any(map(PurePosixPath(file).match, globs)) for file in files)
