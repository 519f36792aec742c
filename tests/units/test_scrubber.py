"""Hiding paths and secrets in what is stored."""

from agentbench.basics.scrub import REDACTED, Scrubber
from agentbench.model import Platform, Provenance


def test_a_secret_that_is_also_the_name_of_a_field_leaves_the_record_whole(tmp_path):
    origin = Provenance(tag="release-1", platform=Platform("Linux", "6.1", "x86_64", 2))
    scrubbed = Scrubber(tmp_path, secrets=["release"]).data(origin)
    assert scrubbed == Provenance(tag=f"{REDACTED}-1", platform=origin.platform)
