"""Transcripts as editors, shells and crashes leave them."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from agentbench.errors import UserError
from agentbench.transcripts.files import zstd
from agentbench.transcripts.reading import read_transcript

LINES, DOCUMENT = "codex/mcp/disk.jsonl", "opencode/mcp/export.json"
RESAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n \n")).encode(),
    "no final newline": lambda text: text.rstrip().encode(),
    "zstd": lambda text: zstd.compress(text[:500].encode()) + zstd.compress(text[500:].encode()),
    "status text": lambda text: ("Exporting session: ses_9" + text).encode(),
    "status lines": lambda text: ("[info] using {defaults}\n\x1b[2mready\x1b[0m\n" + text).encode(),
}


def figures(path):
    return replace(read_transcript(path), sha256="")


@pytest.mark.parametrize("name", [LINES, DOCUMENT])
@pytest.mark.parametrize("way", RESAVED)
def test_the_way_a_file_was_saved_changes_nothing(samples, tmp_path, name, way):
    (tmp_path / "copy").write_bytes(RESAVED[way]((samples / name).read_text(encoding="utf-8")))
    assert figures(tmp_path / "copy") == figures(samples / name)


@pytest.mark.parametrize(
    "name",
    [DOCUMENT, "mini-swe-agent/short/run.traj.json", "harbor/claude-code-subagent/agent/trajectory.json"],
)
def test_a_document_may_be_on_one_line_with_its_keys_in_any_order(samples, write, name):
    members = json.loads((samples / name).read_bytes()).items()
    assert figures(write(dict(reversed(members)))) == figures(samples / name)


def test_unknown_rows_are_skipped(samples, rows_of, write):
    rows = [{"type": "new"}, *rows_of(LINES), None, [1], "text", {"type": ["new"]}]
    assert figures(write(rows)) == figures(samples / LINES)


def test_a_torn_last_line_is_reported_and_the_rest_is_read(samples, tmp_path):
    (tmp_path / "torn").write_bytes((samples / LINES).read_bytes() + b'{"type": "\xe6\x96')
    assert figures(tmp_path / "torn") == replace(figures(samples / LINES), gaps=("torn_last_line",))


def test_a_broken_line_of_a_document_is_named(samples, tmp_path):
    lines = [b"Exporting session\n", *(samples / DOCUMENT).read_bytes().splitlines(keepends=True)]
    lines.insert(6, b"warning: secret\n")
    (tmp_path / "broken").write_bytes(b"".join(lines))
    with pytest.raises(UserError, match="broken:7: not valid JSON") as error:
        read_transcript(tmp_path / "broken")
    assert "secret" not in str(error.value)


@pytest.mark.parametrize("line", [0, 1, 9, -1])
@pytest.mark.parametrize(
    "damage", [b'{"type": "ev', b'{"a": {"b": 1}, "c":', b'{"type": "\xe6\n', b'il": 1}\n']
)
def test_damage_is_reported_and_every_whole_record_is_read(samples, tmp_path, line, damage):
    lines = (samples / LINES).read_bytes().splitlines(keepends=True)
    lines.insert(line, damage)
    (tmp_path / "damaged").write_bytes(b"".join(lines))
    found = figures(tmp_path / "damaged")
    assert found.gaps in (("damaged_lines",), ("torn_last_line",))
    assert replace(found, gaps=()) == figures(samples / LINES)


def test_compressed_data_that_is_cut_short_is_refused(samples, tmp_path):
    (tmp_path / "cut.zst").write_bytes(zstd.compress((samples / LINES).read_bytes())[:-20])
    with pytest.raises(UserError, match=r"cut\.zst: the compressed data is damaged"):
        read_transcript(tmp_path / "cut.zst")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", ":1: the file is empty"),
        (b'{"a": 1}\n{"b": 2}\n', ":1: not a transcript in a known format"),
        (b"[1, [2], {}]", ":1: not a transcript in a known format"),
        (b'{"schema_version": "ATIF-v1.7",\n"steps": [{', ":2: not valid JSON"),
        (b"\x1f\x8b\x08\x00\xff", ":1: not valid JSON"),
        (b"[" * 100_000, ":1: not valid JSON"),
    ],
    ids=["empty", "other rows", "other document", "cut short", "gzip", "deep"],
)
def test_other_files_are_refused_with_the_cause(tmp_path, content, message):
    (tmp_path / "other").write_bytes(content)
    with pytest.raises(UserError, match="other" + message):
        read_transcript(tmp_path / "other")


def test_a_folder_or_a_missing_file_is_refused(tmp_path):
    with pytest.raises(UserError, match="not a regular file"):
        read_transcript(tmp_path)
    with pytest.raises(UserError, match="absent: cannot be read"):
        read_transcript(tmp_path / "absent")


@pytest.mark.parametrize("start", ['{"type": "turn.started"}\n{"a": "', '{"steps":\n["'])
def test_an_entry_over_the_limit_is_named(tmp_path, start):
    (tmp_path / "long").write_text(start + "x" * 16_000_000 + '"}\n', encoding="utf-8")
    with pytest.raises(UserError, match=r"long:2: .* limit of 16,000,000 characters"):
        read_transcript(tmp_path / "long")


def places(value):
    """Every (container, key) in a JSON value."""
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


JUNK = [None, True, -1, 1.5, 10**30, 1e300, "", "\0", "\ud800", "../x", "/", "{", [], [None], {}, {"a": []}]


@seed(3)
@settings(max_examples=400, deadline=None, database=None)
@given(st.data(), st.randoms(use_true_random=True))
def test_mangled_rows_give_a_result_or_a_clear_error(samples, tmp_path_factory, data, random):
    names = sorted(p for p in samples.rglob("*.json*") if p.stem not in ("expected", "result"))
    sample = data.draw(st.sampled_from(names))
    text = sample.read_bytes()
    rows = [json.loads(row) for row in (text.splitlines() if sample.suffix == ".jsonl" else [text])]
    for container, key in random.sample(list(places(rows)), data.draw(st.integers(1, 40))):
        container[key] = random.choice(JUNK)
    path = tmp_path_factory.getbasetemp() / "mangled"
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    try:
        found = read_transcript(path)
    except UserError as error:
        problem = str(error)
    else:
        json.dumps([event.as_json() for event in found.events], ensure_ascii=False).encode("utf-8")
        assert all(count is None or count >= 0 for count in found.tokens)
        assert not any(name.startswith(("/", "../")) for name in found.files_read or ())
        return
    assert problem.startswith(str(path))


PEAK = """
import sys
from agentbench.transcripts.reading import read_transcript
found = read_transcript(sys.argv[1], "/srv/shop")
with open("/proc/self/status", encoding="ascii") as status:
    peak = next(int(line.split()[1]) * 1024 for line in status if line.startswith("VmHWM"))
print(found.tokens.input, len(found.files_read), peak)
"""
OUTPUT = "def upgrade(user): return 80\n" * 250


def claude_turn(number):
    call = {"type": "tool_use", "id": f"t{number}", "name": "Read", "input": {"file_path": f"{number}.py"}}
    answer = {"id": f"m{number}", "content": [call], "usage": {"input_tokens": 10, "output_tokens": 1}}
    result = {"content": [{"type": "tool_result", "tool_use_id": f"t{number}", "content": OUTPUT}]}
    rows = ({"type": "assistant", "message": answer}, {"type": "user", "message": result})
    return "".join(json.dumps(row) + "\n" for row in rows)


def atif_turn(number):
    step = {
        "source": "agent",
        "tool_calls": [{"function_name": "bash", "arguments": {"command": f"cat {number}.py"}}],
        "observation": {"results": [{"content": OUTPUT}]},
        "metrics": {"prompt_tokens": 10},
    }
    return json.dumps(step) + ","


@pytest.mark.skipif(not Path("/proc/self/status").exists(), reason="needs Linux's VmHWM")
@pytest.mark.parametrize(
    ("start", "turn", "end"),
    [("", claude_turn, ""), ('{"schema_version": "ATIF-v1.7", "steps": [', atif_turn, "{}]}")],
    ids=["lines", "document"],
)
def test_200_mb_are_read_in_under_150_mb(tmp_path, start, turn, end):
    path, turns = tmp_path / "large", 27_500
    with path.open("w", encoding="utf-8") as file:
        file.write(start)
        file.writelines(map(turn, range(turns)))
        file.write(end)
    try:
        assert path.stat().st_size > 200 * 2**20
        tokens, files, peak = map(int, subprocess.check_output([sys.executable, "-c", PEAK, path]).split())
    finally:
        path.unlink()
    assert (tokens, files) == (10 * turns, turns)
    assert peak < 150e6
