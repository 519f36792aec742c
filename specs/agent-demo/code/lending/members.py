"""The people who borrow."""

from dataclasses import dataclass


@dataclass
class Member:
    name: str
    age: int
    loans: int = 0


def is_child(member):
    return member.age < 12
