"""What holds for every plan of a measure."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Traits:
    costly: bool = False  # measured only when its plan is named
    stops_at_failure: bool = False
    drafts_from_history: bool = False  # `cases` makes its cases from commits
    not_settings: tuple[str, ...] = ()  # its plan's keys whose change does not break a history
    always_stored: tuple[str, ...] = ()  # the steps whose evidence it stores even under `evidence: digest`
