"""Narrows a search to the files that can hold its text, by an index of their words."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property

_WORD = re.compile(r"[A-Za-z0-9_]+")
_SPACED = bytes(byte if _WORD.match(chr(byte)) else 32 for byte in range(256))
_WORTH_AN_INDEX = 30  # it costs about as much as this many searches
_SHORTEST = 3  # a shorter text is part of too many words


class Words:
    def __init__(self, files: Mapping[str, str]) -> None:
        self._files, self._names, self._searches = files, list(files), 0

    def files_for(self, text: str) -> Mapping[str, str]:
        """Returns every file that holds the text, and perhaps some that do not, in their order."""
        self._searches += 1
        part = max(_WORD.findall(text), key=len, default="").encode()
        if self._searches <= _WORTH_AN_INDEX or len(part) < _SHORTEST:
            return self._files
        words, numbers, end = self._words, set[int](), 0
        while (at := words.find(part, end)) >= 0:
            end = words.index(b" ", at)
            numbers.update(self._index[words[words.rfind(b" ", 0, at) + 1 : end]])
        return {self._names[number]: self._files[self._names[number]] for number in sorted(numbers)}

    @cached_property
    def _index(self) -> dict[bytes, list[int]]:
        """The numbers of the files that hold each word."""
        index = defaultdict(list)
        for number, text in enumerate(self._files.values()):
            for word in set(text.encode("ascii", "replace").translate(_SPACED).split()):
                index[word].append(number)
        return index

    @cached_property
    def _words(self) -> bytes:
        return b" ".join([*self._index, b""])
