"""The corpus files that an answer names."""

import re
import unicodedata
from collections.abc import Collection, Iterator

_PATH = re.compile(r"[\w.\-/+@$]+")


class Mentions:
    """Finds paths in a text. A path counts only whole: `tests/a.py` and `a.pyi` do not name `a.py`."""

    def __init__(self, files: Collection[str]) -> None:
        self._files = files
        # Names with spaces or brackets cannot be cut out of prose, so they are looked for one by one.
        unusual = sorted((name for name in files if not _PATH.fullmatch(name)), key=len, reverse=True)
        options = "".join(rf"(?:/corpus/|\./)?{re.escape(name)}(?![\w/-]|\.\w)|" for name in unusual)
        self._pattern = re.compile(options + _PATH.pattern)

    def find(self, text: str) -> list[str]:
        """Lists the files in order, each once. The text has its paths normalised and its escapes undone."""
        words = dict.fromkeys(self._pattern.findall(unicodedata.normalize("NFC", text).replace("\\", "/")))
        return list(dict.fromkeys(name for word in words if (name := self._file(word))))

    def words(self, line: str) -> Iterator[tuple[int, str, str | None]]:
        """Yields each word of an NFC line that could be a path: its start, its text and the file, if any."""
        for match in self._pattern.finditer(line.replace("\\", "/")):
            name = self._file(word := match[0])
            yield match.start(), word[: word.find(name) + len(name)] if name else word, name

    def _file(self, word: str) -> str | None:
        word = relative(word.rstrip("."))
        # grep writes a context line as path-12-text.
        for name in (word, re.sub(r"-\d+-.*", "", word)):
            if name in self._files:
                return name
        return None


def relative(path: str) -> str:
    """Drops the prefix of a tool's copy of the corpus, as it stands in a normalised answer."""
    return re.sub(r"^(?:(?:file:)?/+corpus/|\./)", "", path)
