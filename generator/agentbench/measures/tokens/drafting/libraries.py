"""Tells the names that a file imports from libraries. No server can, as they are not installed."""

import re
from collections.abc import Iterator
from functools import cache

from agentbench.corpus.resolving import Position
from agentbench.corpus.servers import language_of
from agentbench.measures.tokens.drafting.survey import Survey

# `home` is the word that would be a file or folder of the corpus, if the import were from there.
_IMPORTS = {
    "Python": (
        r"^[ \t]*from (?P<home>\w+)[\w.]* import (?P<names>\([^)]*\)|[^#\n]*)",
        r"^[ \t]*import (?P<names>(?P<home>\w+))[\w.]*\s*$",
        r"^[ \t]*import (?P<home>\w+)[\w.]* as (?P<names>\w+)",
    ),
    "Go": (r'^(?:import |\t)"[\w.-]+\.\w+/(?:[\w./-]+/)?(?P<names>(?P<home>(?!v\d)\w+))(?:/v\d+)?"\s*$',),
    "Java": (
        r"^import [\w.]+\.(?P<names>(?P<home>[A-Z]\w*));",
        r"^import static [a-z\d_.]+\.(?P<home>[A-Z]\w*)\.(?P<names>\w+);",
    ),
    "TypeScript": (
        r"""^import (?P<names>[^"';]+?) from ["'](?P<home>[^"']+)""",
        r"""^(?:const|let|var) (?P<names>[^=;]+?) = require\(["'](?P<home>[^"']+)""",
    ),
}
_LOCAL_NAME = re.compile(r"[\w$]++(?! as |:)")
_ROOT = re.compile(r"(?<![\w$.])([\w$]+)(?:\.[\w$]+)*\.$")


class Libraries:
    def __init__(self, survey: Survey) -> None:
        self._survey, self._names = survey, cache(lambda file: set(self._names_anew(file)))
        root = survey.corpus.root.resolve()
        self._homes = {part for file in survey.corpus.files for part in re.split(r"[/.]", file)}
        self._homes |= {*root.parts, *(path.stem for path in root.iterdir())}

    def hold(self, place: Position, name: str) -> bool:
        """Whether a use is that of such a name, or is reached from one by dots alone, as `os.path.join`."""
        before = self._survey.around(*place)[0][-200:]
        root = _ROOT.search(before)
        if not root and before.rstrip().endswith("."):
            return False
        return (root[1] if root else name) in self._names(place.file)

    def _names_anew(self, file: str) -> Iterator[str]:
        language = language_of(file) or ""
        for pattern in _IMPORTS.get(language, ()):
            for match in re.finditer(pattern, self._survey.corpus.text(file), re.MULTILINE):
                if language == "TypeScript":
                    is_library = self._survey.scripts.is_library(file, match["home"])
                else:
                    is_library = match["home"] not in self._homes and not self._survey.named(match["home"])
                if is_library:
                    yield from _LOCAL_NAME.findall(re.sub(r"(#|//).*", "", match["names"]))
