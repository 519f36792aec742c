"""Hiding paths and secrets in what is stored."""

from urllib.parse import quote

import pytest

from agentbench.basics.scrub import REDACTED, Scrubber
from agentbench.model import Platform, Provenance


def test_a_secret_that_is_also_the_name_of_a_field_leaves_the_record_whole(tmp_path):
    origin = Provenance(tag="release-1", platform=Platform("Linux", "6.1", "x86_64", 2))
    scrubbed = Scrubber(tmp_path, secrets=["release"]).data(origin)
    assert scrubbed == Provenance(tag=f"{REDACTED}-1", platform=origin.platform)


@pytest.mark.parametrize(
    ("before", "hidden"),
    [
        *(
            (before, True)
            for before in ("\x1b[35m\x1b[K", r"\u001b[1;35m", "cc -I", " -isystem", "file://", r"\n")
        ),
        *((before, False) for before in ("/mnt", "data-I", "backup.d")),
    ],
)
def test_a_path_is_hidden_where_one_starts(monkeypatch, tmp_path, before, hidden):
    monkeypatch.setenv("HOME", "/home/alice")
    expected = "~/a" if hidden else "/home/alice/a"
    assert Scrubber(tmp_path).text(f"{before}/home/alice/a") == before + expected


def test_paths_and_secrets_are_hidden_when_encoded_or_split_by_a_highlight(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", "/home/alice")
    scrub = Scrubber(tmp_path, secrets=["open/sesame"]).text
    assert scrub(quote("file:///home/alice/a open/sesame", safe="")) == "file%3A%2F%2F~%2Fa%20[redacted]"
    assert scrub("x=%2fhome%2falice%2fa") == "x=~%2fa"
    assert scrub("/home/\x1b[31mali\x1b[mce/a open/\x1b[31msesame\x1b[m") == "~/a [redacted]"
