import codecs

import pytest

from agentbench.measures.resident.requests import load_pool
from agentbench.project.load import load_one
from agentbench.spec.problems import SpecError
from resident_support import CAT, helper, logged, row, write_plan

LINES = ['{ "b":1.10,  "a": "ti\u1ebfng\u2028\\u00e9" } ', '["요청", 1e3]']
CLEAN = "".join(line + "\n" for line in LINES)


def pool(project, requests, **changes):
    write_plan(project, {"a": CAT}, requests, **changes)
    return load_pool(load_one(project.root, "p"))


def test_the_child_gets_each_line_byte_for_byte(project):
    row(project, helper("plain"), CLEAN, warmup=0, timed=1)
    assert logged(project)[1:] == [line.encode() for line in LINES]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        CLEAN.rstrip("\n").encode(),
        ("\n" + CLEAN.replace("\n", "\n \t\n\n")).encode(),
        b"".join((line + "\n").encode("utf-8-sig") for line in LINES),
    ],
    ids=["bom", "crlf", "cr", "utf16", "utf16be", "no_final_newline", "blank_lines", "joined_with_boms"],
)
def test_however_the_file_was_saved_the_same_bytes_are_sent(project, saved):
    assert b"".join(request.data for request in pool(project, saved).requests) == CLEAN.encode()


def test_lines_are_selected_cut_and_counted(project):
    requests = (
        '{"id": "a", "keep": true, "body": {"q": "é", "try": 1}}\n'
        '{"id": "b", "keep": false}\n'
        "\n"
        '{"id": "c", "keep": true, "body": {"q": "é", "try": 2}}\n'
        '{"id": "d", "keep": true, "body": {"q": "x", "try": 1}}\n'
    )
    found = pool(project, requests, select="keep", send="body", origin="id", distinct_by="body.q")
    assert found.counts == {"selected": 3, "excluded": 1, "duplicate": 1, "distinct": 2}
    assert [(r.data.decode(), r.origin, r.place.line) for r in found.requests] == [
        ('{"q":"é","try":1}\n', "a", 1),
        ('{"q":"x","try":1}\n', "d", 5),
    ]


def test_the_same_value_written_another_way_is_a_duplicate(project):
    assert pool(project, '{"a": 1, "b": 2}\n{"b":2,"a":1}\n').counts["duplicate"] == 1


@pytest.mark.parametrize(
    ("requests", "changes", "message"),
    [
        ('{"n": 1}\n\n{"n": }\n', {}, "requests.jsonl:3:7: invalid JSON"),
        ('{"n": NaN}', {}, "requests.jsonl:1:7: invalid JSON: NaN"),
        ('{"n": 1, "n": 2}', {}, "duplicate key"),
        (b'{"n": 1}\n"\xe9"', {}, "requests.jsonl:2:1: this is not UTF-8"),
        ('[\n {"n": 1}\n]', {}, "put each request on one line"),
        ("[" * 100_000, {}, "nested more than"),
        (" \n", {}, "holds no request"),
        ('{"n": 1}', {"select": "n == '1'"}, "`select` excludes all 1 lines"),
        ('{"n": 1}', {"select": "n =="}, "is not a valid JMESPath"),
        ('{"n": 1}', {"select": "lenght(n)"}, "unknown function 'lenght'; did you mean 'length'"),
        ('{"n": 1}', {"expect": {"json": "lenght(n)"}}, "unknown function 'lenght'; did you mean 'length'"),
        ('{"n": 1}', {"send": "body"}, "requests.jsonl:1:1: `send` finds nothing"),
        ('{"n": 1}', {"distinct_by": "length(n)"}, "`distinct_by` fails on this line"),
        ('{"n": 1}', {"workloads": ["same", "same"]}, "'same' is in `workloads` twice"),
        ('{"n": 1}', {"workloads": ["distinkt"]}, "did you mean 'distinct'"),
        ('{"n": 1}', {"timed": 0}, "'timed' must be at least 1"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_bad_requests_are_refused_with_their_place(project, requests, changes, message):
    with pytest.raises(SpecError) as refused:
        pool(project, requests, **changes)
    assert message in str(refused.value)


def test_a_missing_file_is_reported_once(project):
    project.write("specs/p.yaml", {"measure": "resident", "requests": "none.jsonl", "arms": {"a": CAT}})
    with pytest.raises(SpecError) as refused:
        load_one(project.root, "p")
    assert str(refused.value) == "specs/p.yaml:2:11: the file specs/none.jsonl does not exist"
