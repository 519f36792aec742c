"""The queue of members who wait for a book that is on loan."""


def reserve(queue, member):
    return [*queue, member]


def next_in_line(queue):
    return queue[-1] if queue else None
