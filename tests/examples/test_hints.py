import json
import subprocess
import sys

import bm25s
import pytest

HINTS = [sys.executable, "-m", "agentbench.examples.hints"]


def question(request, *descriptions):
    candidates = [
        {"id": name, "description": text} for name, text in zip("abcdefghi", descriptions, strict=False)
    ]
    return json.dumps({"request": request, "candidates": candidates}, ensure_ascii=False).encode()


def run(stdin, *options):
    done = subprocess.run([*HINTS, *options], input=stdin, capture_output=True, env={"LANG": "C"})
    assert done.stderr == b""
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]


def ranking(answer):
    return [(entry["id"], entry["score"]) for entry in answer["verification_order"]]


def rank(baseline, *texts):
    status, (answer,) = run(question(*texts), "--baseline", baseline)
    assert (status, answer["status"], answer["baseline"]) == (0, "unverified_heuristic", baseline)
    assert answer["fallback_reason"] is None
    return ranking(answer)


def test_fixed_order_keeps_the_given_order():
    assert rank("fixed_order", "cache", "queue", "cache") == [("a", 0), ("b", 0)]


def test_bm25_scores_equal_those_of_bm25s():
    descriptions = ["open the queue", "retry the retry loop after a pause", "loop over files"]
    oracle = bm25s.BM25(k1=1.2, b=0.75)
    oracle.index([text.split() for text in descriptions], show_progress=False)
    expected = dict(zip("abc", oracle.get_scores(["retry", "loop"]), strict=True))
    assert dict(rank("bm25", "retry loop", *descriptions)) == pytest.approx(expected, abs=1e-4)


def test_lexical_ordered_tells_word_order_apart():
    assert rank("lexical_ordered", "json to yaml", "yaml to json", "jsonToYaml") == [("b", 2), ("a", 1)]


def test_chinese_text_is_matched_and_text_without_words_is_kept():
    assert [name for name, _ in rank("bm25", "查找会员", "!!!", "会员登录")] == ["b", "a"]


def test_narrow_rule_rewards_the_place_and_puts_the_unwanted_last():
    descriptions = ("client retry loop tests", "retry loop", "client retry loop")
    found = rank("narrow_rule", "Find the retry loop in the client but not tests.", *descriptions)
    assert found == [("c", 1.5), ("b", 1), ("a", -0.5)]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("why does the loop hang", "unknown_verb"),
        ("find the loop or the queue", "unsupported_form"),
        ("find the loop without retries", "unsupported_form"),
        ("find", "unsupported_form"),
    ],
)
def test_outside_the_grammar_bm25_answers_and_says_why(text, reason):
    _, (answer,) = run(question(text, "queue", "retry loop"), "--baseline", "narrow_rule")
    assert answer["fallback_reason"] == reason
    assert ranking(answer) == rank("bm25", text, "queue", "retry loop")


def test_each_bad_line_gets_an_error_and_the_stream_goes_on():
    bad = {
        b"{": "not JSON",
        b"": "not JSON",
        b'"\xff"': "not JSON",
        b'{"request": NaN}': "not JSON",
        b"[" * 100_000: "not JSON",
        b"[]": "request must be text",
        question(" ", "a"): "request must be text",
        question("x" * 4097, "a"): "request must be text",
        question("x"): "a list of 1 to 8",
        question("x", *"123456789"): "a list of 1 to 8",
        question("x", "a", 5): "candidates[1].description",
        question("x", "one", "two").replace(b'"b"', b'"a"'): "'a' is used twice",
        question("x", "y" * 3_000_000): "larger than 1 MiB",
    }
    status, (*errors, last) = run(b"\n".join([*bad, question("x" * 4096, *"12345678")]), "--stream")
    assert status == 2
    for answer, cause in zip(errors, bad.values(), strict=True):
        assert answer.keys() == {"status", "error"}
        assert cause in answer["error"]
    assert len(last["verification_order"]) == 8


def test_one_document_may_span_lines_but_two_are_an_error():
    assert run(question("x", "x").replace(b", ", b",\n"))[0] == 0
    status, (answer,) = run(question("x", "x") + b"\n" + question("x", "x"))
    assert (status, answer["status"]) == (2, "error")


def test_a_stream_answers_each_line_before_the_next_is_sent():
    with subprocess.Popen(
        [*HINTS, "--stream"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env={}
    ) as child:
        for text, first in (("queue", "a"), ("loop", "b")):
            child.stdin.write(question(text, "queue", "loop") + b"\n")
            child.stdin.flush()
            assert ranking(json.loads(child.stdout.readline()))[0][0] == first
    assert child.returncode == 0
