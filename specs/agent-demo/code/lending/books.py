"""Books, and their numbers."""

from dataclasses import dataclass


@dataclass
class Book:
    isbn: str
    title: str
    copies: int = 1


def clean_isbn(text):
    return text.replace("-", "")
