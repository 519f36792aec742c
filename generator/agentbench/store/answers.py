"""The stored answers of some runs, which are read only when they are asked for."""

from collections.abc import Iterator, Mapping, Sequence

from agentbench.model import Run
from agentbench.store.copies import evidence_of
from agentbench.store.reader import read_evidence


class Answers(Mapping[str, bytes]):
    """By checksum. An answer that several parts share is read from the newest run."""

    def __init__(self, runs: Sequence[Run]) -> None:
        self.parts = {sha: part for run in runs for part in reversed(run.parts) for sha in evidence_of(part)}

    def __getitem__(self, checksum: str) -> bytes:
        return read_evidence(self.parts[checksum], checksum)

    def __contains__(self, checksum: object) -> bool:
        return checksum in self.parts

    def __iter__(self) -> Iterator[str]:
        return iter(self.parts)

    def __len__(self) -> int:
        return len(self.parts)
