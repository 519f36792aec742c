"""What a transcript lacks is said on the terminal and the page, and never helps a tool's claim."""

import hashlib
import json

import pytest

from agentbench.transcripts.files import zstd
from wording import en, shown


def session(shop, name, sent, stop="tool_use", extra=""):
    """Writes a Claude Code session that asks the tool if it is the tool's, reads the files and edits one."""
    calls = [("mcp__navi__find", "")] * name.startswith("navi")
    calls += [*(("Read", path) for path in [*shop.expected, "README"]), ("Edit", shop.expected[0])]
    blocks = [{"type": "tool_use", "id": t + p, "name": t, "input": {"file_path": p}} for t, p in calls]
    rows = []
    for asked in (blocks[:-1], blocks[-1:]):
        message = {"content": asked, "usage": {"input_tokens": sent, "output_tokens": 5}, "stop_reason": stop}
        results = {"content": [{"tool_use_id": block["id"]} for block in asked]}
        rows += [
            {"type": "assistant", "message": message, "uuid": name},
            {"type": "user", "message": results},
        ]
    (path := shop.project.root / f"{name}.jsonl").write_text(
        extra + "".join(json.dumps(r) + "\n" for r in rows)
    )
    return path


def test_a_lower_bound_and_its_reason_are_on_the_terminal_and_the_page(shop):
    said = shop.record("navi", "--transcript", session(shop, "navi", 600, stop=None), "--status", "success")
    assert "output_tokens: at least 10\n  exploration_tokens: at least 605" in said
    assert "output_tokens" not in shop.trials[0].metrics
    assert shown(said, "agent.gap.placeholder_output")
    assert shown(shop.project("compare", "shop").stdout, "agent.gap.placeholder_output")
    shop.project("build", "--no-run")
    page = "".join(path.read_text(encoding="utf-8") for path in shop.project.root.glob("site/**/*.html"))
    assert shown(page, "agent.gap.placeholder_output")
    for text in ("≥ 605", en("metric.irrelevant_read_ratio"), "25%"):
        assert text in page


@pytest.mark.parametrize(
    ("arm", "extra"),
    [
        ("navi", '{"type": "assistant", "message": {"usa\n'),
        ("navi", '{"type": "side-request", "usage": {"input_tokens": 90000}}\n'),
        ("baseline", '{"type": "user", "forkedFrom": {"sessionId": "older"}}\n'),
    ],
    ids=["damage", "unknown record", "fork"],
)
def test_a_gap_that_could_hide_tokens_holds_the_claim_back(shop, arm, extra):
    for name, sent in [("baseline", 900), ("navi", 300)]:
        shop.record(name, "--transcript", session(shop, name, sent), "--status", "success")
    before = {reason.code for reason in shop.result.claims["navi"].reasons}
    shop.record(arm, "--transcript", session(shop, arm + "2", 300, extra=extra), "--status", "success")
    assert "doubtful_tokens" in {reason.code for reason in shop.result.claims["navi"].reasons} - before
    assert shop.limitations["transcript_gaps"]["arm"] == arm


def test_an_error_of_the_tools_is_charged_its_lower_bound(shop):
    shop.record("baseline", "--transcript", session(shop, "baseline", 900), "--status", "success")
    shop.record("navi", "--transcript", session(shop, "navi", 300, stop=None), "--error", "overloaded")
    claim = shop.result.claims["navi"]
    assert claim.paired.every[0].arm.costs["total_tokens"] == 610
    assert "doubtful_tokens" in [reason.code for reason in claim.reasons]


def test_a_compressed_transcript_is_stored_as_text(shop):
    shop.plan(evidence="full")
    path = session(shop, "navi", 300)
    text = path.read_bytes()
    path.write_bytes(zstd.compress(text))
    shop.record("navi", "--transcript", path)
    assert [e.sha256 for e in shop.trials[0].evidence if e.step == "text"] == [
        hashlib.sha256(text).hexdigest()
    ]
