"""Which functions make fair cases. Calls are matched by name, so a name must mean one thing."""

import re
from collections.abc import Iterator

from agentbench.measures.tokens.drafting.expect import CALLER_TASKS, expectation
from agentbench.measures.tokens.drafting.survey import Subject, Survey

_SHORTEST_NAME = 4
_MOST_CALLING_FILES = 30  # cases are committed and reviewed
_MINIFIED_LINE = 2000

_TEST_FILE = re.compile(
    r"(^|/)((tests?|__tests__|testdata)/|(tests?|conftest)\.\w+$|test_[^/]*$)"
    r"|(_tests?|\.test|\.spec)\.\w+$|Tests?\.java$"
)
_RUST_TESTS = re.compile(r"#\[cfg\(test\)\]\s*mod \w+\s*\{")
_TYPE_NAME = re.compile(r"[A-Z]\w*[a-z]")

# Names that the standard libraries use too, without case or underscores. A call to one may never reach
# the corpus's definition, and a tool that knows as much must not be failed for it.
_LIBRARY_NAMES = """
    accept addall andthen append apply asbytes asmut asref assert asslice asstr bind borrow borrowmut build
    bytelength bytes call cancel capitalize catch center chain charat chars checkedadd clear clone cloned
    close collect compare compareto compile concat connect constructor contains containskey context copied
    copy count create date datetime deadline debug decode deepcopy default delete deref difference digest
    discard display done drain drop dump dumps empty encode endbound endswith entries entry enumerate equals
    equalsignorecase error errorf escape eval every exception exec execute exists expect extend extension
    fetch filename fill filter filtermap finally find findall findindex first flatmap flatten float flush fold
    foreach format from fromstr fromstring getaddress getattr getbytes getclass getmessage getmut getname
    getordefault getvalue glob group groups hash hashcode hasnext header hexdigest includes index indexof info
    input insert intersection into intoinner intoiter isdigit isdir isempty iserr isfile isnone isoformat isok
    ispresent issome issymlink items iter iterator itermut join json keys last lastindexof leadingzeros length
    lines list load loads lock lower lstrip main maperr mapor match matches metadata mkdir name next okor open
    orelse orinsert parent parse partition path peek popitem position print printf println push putall quote
    range read readline readlines recv reduce reject release remove removeall rename repeat replace reset
    resolve retain reverse round rsplit rstrip search seek send setdefault shift size sizehint skip sleep
    slice some sort sorted splice split splitlines sprintf start startbound startswith stat stop stream
    strftime string strip strptime substring take tell test text then time timedelta title toarray todigit
    tojson tolist tolowercase toowned topathbuf tostring touppercase tovec translate trim truncate tryfrom
    tryinto type union unlink unlock unquote unshift unwrap unwrapor update upper urlencode urljoin urlparse
    urlsplit value valueof values wait walk warn warning withcapacity wrap write writeall writebyte writefmt
    writeheader writelines writestr writestring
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
    if any(_calls_outside(survey, name, file) for file in files):
        return False
    return all(any(f"{name}(" in line for line in survey.calling_lines(name, file)) for file in files)


def _calls_outside(survey: Survey, name: str, file: str) -> bool:
    """Whether the file calls a library's namesake, as in `Vec::with_capacity(` or `http.SetCookie(`."""
    qualified = re.compile(rf"(?<![\w.$])(\w+)(?:\.|::){re.escape(name)}\(")
    owners = {owner for line in survey.calling_lines(name, file) for owner in qualified.findall(line)}
    return any(
        _TYPE_NAME.match(owner) or owner in survey.imported(file)
        for owner in owners - {"Self"}
        if not survey.has_name(owner)
    )


def _first_test_line(lines: list[str]) -> int:
    """Rust keeps unit tests in a module at the end of the file that they test."""
    text = "\n".join(lines)
    found = _RUST_TESTS.search(text)
    return text.count("\n", 0, found.start()) + 1 if found else len(lines) + 1
