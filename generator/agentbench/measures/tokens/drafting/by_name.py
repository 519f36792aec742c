"""Which functions' calls can be found by their name alone, for a language that has no server."""

import re
from functools import cache

from agentbench.measures.tokens.drafting.survey import FileUse, Subject, Survey

_SHORTEST_NAME = 4
_TYPE_NAME = re.compile(r"[A-Z]\w*[a-z]|std$")
_QUALIFIER = re.compile(r"(?<![\w.$])(\w+)(?:\.|::)$")
# Python's `import os` and Go's `"net/http"`.
_IMPORT = re.compile(r'import (\w+)\s*$|(?:import |\t)"(?:[\w./-]+/)?(\w+)"\s*$')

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


def is_library_name(name: str) -> bool:
    return len(name) < _SHORTEST_NAME or re.sub(r"[_?!=]", "", name.lower()) in _SHARED


class NameMatcher:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._modules = {part for file in survey.corpus.files for part in re.split(r"[/.]", file)}
        self._imported = cache(self._imported_anew)

    def obstacle(self, subject: Subject) -> str | None:
        """Why a call of its name may be the call of something else, as a reason in the draw's record."""
        others = (other for other in self._survey.named(subject.name) if other != subject)
        if any(
            other.definition.parent != subject.definition.parent or not self._survey.is_signature(other)
            for other in others
        ):
            return "namesake_without_server"
        if is_library_name(subject.name) or any(map(self._calls_a_library, self._survey.sites(subject))):
            return "library_name_without_server"
        return None

    def _calls_a_library(self, site: FileUse) -> bool:
        """As in `Vec::with_capacity(` or `http.SetCookie(`."""
        before, _ = self._survey.around(site.file, site.use.line, site.use.column)
        if not site.use.is_call or not (found := _QUALIFIER.search(before[-100:])):
            return False
        owner = found[1]
        if owner == "Self" or owner in self._modules or self._survey.named(owner):
            return False
        return bool(_TYPE_NAME.match(owner)) or owner in self._imported(site.file)

    def _imported_anew(self, file: str) -> set[str]:
        """The modules that a file imports whole."""
        return {found[1] or found[2] for found in map(_IMPORT.match, self._survey.lines[file]) if found}
