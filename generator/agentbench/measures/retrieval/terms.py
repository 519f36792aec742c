"""Cuts code, paths and tasks into the terms that the built-in arms match."""

import re
import unicodedata

# Han, kana and Hangul. Their words have no spaces between them or, in Korean, carry particles.
_CJK = "\u3040-\u30fa\u30fc-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uac00-\ud7a3\U00020000-\U000323af"
_RUN = re.compile(rf"([{_CJK}]+)|([^\W{_CJK}]+)")
_SEAM = re.compile(r"_+|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|(?<=\d)(?=\D)|(?<=\D)(?=\d)")
_SNAKE = re.compile("[a-z_]+")
_ACCENTS = re.compile("[\u0300-\u036f]")
_BLANKS = bytes(b if b > 127 or chr(b).isalnum() or chr(b) == "_" else 32 for b in range(256))


def chunks(data: bytes) -> list[bytes]:
    """Cuts UTF-8 at ASCII spaces and punctuation: many times faster than a pattern, and chunks recur."""
    return data.translate(_BLANKS).split()


def terms(text: str) -> list[str]:
    """The text's terms, in lower case. An identifier gives itself and its parts; CJK, each adjacent pair."""
    text = unicodedata.normalize("NFKC", text)
    if text.isalpha() and max(text) < "\u3040" and text[1:].islower():  # one plain word, as most chunks are
        return [text.lower()]
    found = []
    for unspaced, word in _RUN.findall(text):
        if unspaced:
            found += [unspaced[at : at + 2] for at in range(max(1, len(unspaced) - 1))]
        else:
            parts = word.split("_") if _SNAKE.fullmatch(word) else _SEAM.split(word)
            forms = parts if len(parts) == 1 else [word, *parts]
            found += [term.lower() for term in forms if len(term) > 1]
    return found


def name_terms(text: str) -> list[str]:
    """Cuts a name into looser terms: `decoder` finds decoders.py, and `thanh toán` finds thanh_toan.py."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", text)).replace("đ", "d").replace("Đ", "D")
    return [re.sub(r"(?<=\w\w[^s])s$", "", term) for term in terms(bare)]
