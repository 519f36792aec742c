"""The end of what a child has written to its stderr."""

import os

from agentbench.process.children import Tail


def test_what_was_written_is_there_at_once_while_the_writer_lives():
    for number in range(200):
        reading, writing = os.pipe()
        tail = Tail(os.fdopen(reading, "rb", buffering=0))
        os.write(writing, b"line %d" % number)
        assert tail.text() == f"line {number}"
        os.close(writing)
        assert tail.text(wait=5) == tail.text() == f"line {number}"
