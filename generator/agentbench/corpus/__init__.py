"""Fetch, verify, list and copy code bases."""
