import json
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def samples():
    return Path(__file__).parents[1] / "data" / "transcripts"


@pytest.fixture
def rows_of(samples):
    return lambda name: [json.loads(line) for line in (samples / name).read_bytes().splitlines()]


@pytest.fixture
def write(tmp_path):
    """Writes a list as JSON Lines, and an object as one document."""

    def write(content, name="transcript"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        rows = content if isinstance(content, list) else [content]
        path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
        return path

    return write
