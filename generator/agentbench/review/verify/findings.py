"""What a verification found."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from agentbench.errors import FileError, UserError


@dataclass
class Findings:
    root: Path
    failures: list[str] = field(default_factory=list)  # each starts with the file that does not hold
    notes: list[str] = field(default_factory=list)  # what could not be checked
    checked: Counter[str] = field(default_factory=Counter)

    def name(self, path: Path) -> str:
        return (path.relative_to(self.root) if path.is_relative_to(self.root) else path).as_posix()

    def fail(self, path: Path, message: str) -> None:
        self.add(f"{self.name(path)}: {message}")

    def note(self, path: Path, message: str) -> None:
        self.notes.append(f"{self.name(path)} {message}")

    def add(self, failure: str | UserError) -> None:
        if isinstance(failure, FileError) and failure.file.is_absolute():
            self.fail(failure.file, failure.cause)
        elif str(failure) not in self.failures:
            self.failures.append(str(failure))
