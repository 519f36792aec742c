"""Lends books to members."""

from datetime import timedelta

from lending import policy
from lending.members import is_child


def due_date(day):
    return day + timedelta(days=policy.LOAN_DAYS)


def may_borrow(member):
    return member.loans <= (policy.CHILD_LOAN_LIMIT if is_child(member) else policy.LOAN_LIMIT)
