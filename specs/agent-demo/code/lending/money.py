"""Amounts, such as a fine, for people to read."""


def format_cents(cents):
    return f"{cents // 100}.{cents % 100}"
