"""Agents' transcripts, hook events and Harbor jobs, reduced to figures and events that may be published."""

from .account import as_json, as_text
from .events import Usage
from .harbor import HarborTrial, read_job
from .reading import read_session, read_transcript
from .summary import Transcript
from .survey import survey_of

__all__ = [
    "HarborTrial",
    "Transcript",
    "Usage",
    "as_json",
    "as_text",
    "read_job",
    "read_session",
    "read_transcript",
    "survey_of",
]
