"""Finds books."""

from lending.books import clean_isbn


def find_by_isbn(books, isbn):
    return next((book for book in books if book.isbn == clean_isbn(isbn)), None)


def search_titles(books, words):
    return [book for book in books if words in book.title]
