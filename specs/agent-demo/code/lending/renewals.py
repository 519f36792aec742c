"""Extends a loan, unless a member has reserved the book."""

from lending import policy


def may_renew(times_renewed, reserved):
    return not reserved and times_renewed <= policy.RENEWAL_LIMIT
