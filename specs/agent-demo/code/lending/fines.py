"""What a member owes for a late book."""

from lending import policy


def fine_cents(days_late):
    return max(0, days_late) * policy.FINE_CENTS_A_DAY
