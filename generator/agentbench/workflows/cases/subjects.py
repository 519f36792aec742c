"""Which functions make fair cases. Calls are matched by name, so a name must mean one thing."""

import re
from collections.abc import Iterator

from agentbench.workflows.cases.expect import CALLER_TASKS, expectation
from agentbench.workflows.cases.survey import Subject, Survey

_SHORTEST_NAME = 4
_MOST_CALLING_FILES = 30  # cases are committed and reviewed
_MINIFIED_LINE = 2000

_TEST_FILE = re.compile(
    r"(^|/)((tests?|__tests__|testdata)/|(tests?|conftest)\.\w+$|test_[^/]*$)"
    r"|(_tests?|\.test|\.spec)\.\w+$|Tests?\.java$"
)
_RUST_TESTS = re.compile(r"#\[cfg\(test\)\]\s*mod \w+\s*\{")

# Names that the standard libraries use too, without case or underscores. A call to one may never reach
# the corpus's definition, and a tool that knows as much must not be failed for it.
_LIBRARY_NAMES = """
    accept append apply asref asstr assert bind borrow build bytes call cancel capitalize catch center chain
    charat clear clone close collect compare compareto compile concat connect constructor contains copy count
    create date datetime debug decode deepcopy default delete deref difference digest discard done drop dump
    dumps empty encode endswith entries entry equals error errorf escape eval exception exec execute exists
    expect extend fetch fill filter finally find findall first float flush foreach format from fromstr
    fromstring getattr getvalue glob group groups hash hashcode hasnext hexdigest includes index indexof info
    input insert intersection into intoiter isdigit isempty isoformat items iter itermut join json keys last
    length list load loads lock lower lstrip main match matches mkdir name next open parse partition peek
    popitem print printf println push quote range read readline readlines recv reduce reject release remove
    rename repeat replace reset resolve reverse round rsplit rstrip search seek send setdefault shift size
    sleep slice some sort sorted splice split splitlines sprintf start startswith stat stop strftime string
    strip strptime substring take tell test text then time timedelta title tojson tostring translate trim
    truncate tryfrom type union unlink unlock unquote unwrap update upper urlencode urljoin urlparse urlsplit
    value valueof values wait walk warn warning wrap write writelines
"""
_SHARED = frozenset(_LIBRARY_NAMES.split())


def subjects(survey: Survey) -> Iterator[Subject]:
    """Functions and methods outside tests that are not nested, and whose name has one definition."""
    for file, defined in survey.defined.items():
        if _TEST_FILE.search(file) or max(map(len, survey.lines[file])) > _MINIFIED_LINE:
            continue
        tests_from = _first_test_line(survey.lines[file])
        inside_until = 0
        for definition in defined:
            if definition.kind not in ("function", "method") or definition.line <= inside_until:
                continue
            inside_until = definition.end_line
            if definition.line < tests_from and _is_telling(survey, definition.name):
                yield Subject(file, definition)


def suits(survey: Survey, task: str, subject: Subject) -> bool:
    if task in CALLER_TASKS and not _has_plain_calls(survey, subject.definition.name):
        return False
    return expectation(survey, task, subject) is not None


def _is_telling(survey: Survey, name: str) -> bool:
    special = name.startswith("__") and name.endswith("__")  # called by the language, not by name
    return len(name) >= _SHORTEST_NAME and len(survey.named(name)) == 1 and not special


def _has_plain_calls(survey: Survey, name: str) -> bool:
    """Whether a search for `name(` can find each calling file, as it cannot with `@name` or `<Name/>`."""
    files = survey.calling_files(name)
    if name.lower().replace("_", "") in _SHARED or len(files) > _MOST_CALLING_FILES:
        return False
    return all(any(f"{name}(" in line for line in survey.calling_lines(name, file)) for file in files)


def _first_test_line(lines: list[str]) -> int:
    """Rust keeps unit tests in a module at the end of the file that they test."""
    text = "\n".join(lines)
    found = _RUST_TESTS.search(text)
    return text.count("\n", 0, found.start()) + 1 if found else len(lines) + 1
