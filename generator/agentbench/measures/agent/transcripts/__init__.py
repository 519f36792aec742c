"""Agents' transcripts, hook events and Harbor jobs, reduced to figures and events that may be published."""

from .account import survey_json, survey_text
from .events import Usage
from .harbor import HarborTrial, read_job
from .reading import read_session, read_transcript
from .summary import Transcript
from .survey import survey_of

__all__ = [
    "HarborTrial",
    "Transcript",
    "Usage",
    "read_job",
    "read_session",
    "read_transcript",
    "survey_json",
    "survey_of",
    "survey_text",
]
