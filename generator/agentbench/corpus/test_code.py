"""Tells the functions that are tests, or lie among them."""

import re
from collections.abc import Callable, Sequence

_TEST_FILE = re.compile(
    r"(^|/)((tests?|__tests__|testdata|androidTest|\w+Test|[\w.]*Tests)/|(tests?|conftest)\.\w+$|test_[^/]*$)"
    r"|(_tests?|_unittest|\.test|\.spec)\.\w+$|(Tests?|TestCase)\.(java|kt|cs|php|cc|cpp)$|Spec\.kt$"
    r"|(^|/)spec/.*\.rb$|_spec\.rb$"
)
_RUST_TESTS = re.compile(r"#\[cfg\(test\)\]\s*mod \w+\s*\{")
_MARK = re.compile(r"\s*#\[((\w+::)?test|cfg\(test\))\]\s*")


def tests_in(path: str, lines: Sequence[str]) -> Callable[[int], bool]:
    """Returns what tells whether the function with its name on a line of this file is test code."""
    if _TEST_FILE.search(path):
        return lambda _: True
    # Rust keeps unit tests in a module at the end of the file that they test.
    text = "\n".join(lines) if path.endswith(".rs") else ""
    module = _RUST_TESTS.search(text)
    first = text.count("\n", 0, module.start()) + 1 if module else len(lines) + 1
    return lambda line: line >= first or bool(_MARK.fullmatch(lines[max(line - 2, 0)]))
