"""Fits a message's words to the values in it, where a language's spelling depends on them."""

import re
from collections.abc import Sequence

_HAN = "\u3400-\u9fff"
_WIDE_STOPS = "，。、：；？！"  # these carry their own space
_CHINESE = re.compile(f"[{_HAN}]")
_WIDE = re.compile(f"[{_WIDE_STOPS}（）“”《》「」]")
_NARROW = re.compile(rf"[^\W{_HAN}]|[`'%×<>+−]")
_LOOSE = re.compile(rf"(<code>.*?</code>)|(?<=[{_WIDE_STOPS}]) +(?![ |])")
# As a catalogue writes a Korean particle: its forms after a vowel and after a consonant.
_PARTICLES = {"와(과)": "와과", "은(는)": "는은", "이(가)": "가이", "을(를)": "를을"}


def joined(pieces: Sequence[str], language: str) -> str:
    """Joins a message's text and its values, which alternate. A value is never changed."""
    if language == "zh":
        return _chinese(pieces)
    return _korean(pieces) if language == "ko" else "".join(pieces)


def _chinese(pieces: Sequence[str]) -> str:
    """One space stands between Chinese and Latin, and none within Chinese."""
    text, spaced = "", False
    for index, piece in enumerate(pieces):
        words = piece if index % 2 else piece.strip(" ")
        spaced |= words != piece and piece.startswith(" ")
        if words:
            text += " " * _apart(text[-1:], words[0], spaced) + words
            spaced = words != piece and piece.endswith(" ")
    return text


def _apart(left: str, right: str, as_written: bool) -> bool:
    chinese = len(_CHINESE.findall(left + right))
    if not left or chinese == 2 or _WIDE.search(left + right):
        return False
    return as_written or bool(chinese and _NARROW.search(left + right))


def _korean(pieces: Sequence[str]) -> str:
    """A particle follows the name's last sound. After a Latin name that is unknown, so both forms stay."""
    text = ""
    for index, piece in enumerate(pieces):
        if not index % 2 and "가" <= text[-1:] <= "힣" and (forms := _PARTICLES.get(piece[:4])):
            closed = (ord(text[-1]) - ord("가")) % 28 > 0  # syllables are in order of their 28 endings
            text += forms[closed] + piece[4:]
        else:
            text += piece
    return text


def tightened(text: str) -> str:
    """Removes the spaces with which Chinese sentences were joined, but none in code."""
    return _LOOSE.sub(lambda match: match[1] or "", text)
