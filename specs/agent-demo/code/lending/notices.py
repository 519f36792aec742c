"""Letters to members about a loan or a fine."""

from lending.fines import fine_cents
from lending.money import format_cents


def overdue_notice(member, book, days_late):
    return f"{member.name}: {book.title} is late. You owe {format_cents(fine_cents(days_late))}."
