"""What a run stores for the session model."""

import json

import pytest

from agentbench.basics.digests import sha256
from agentbench.harness.tokenizer import load_tokenizer
from agentbench.store.layout import seal_header
from scripted import scripted_plan
from support import measured, tokens_plan

PROSE, STRUCTURE = "right, at some length, in prose", '{"a":"right"}'


def sizes(step):
    return [size and (size.characters, size.bytes, size.lines) for size in (step.text, step.structured)]


@pytest.mark.parametrize("settings", [{}, {"evidence": "digest", "content": "structured"}])
def test_a_call_keeps_the_size_of_its_request_and_of_both_forms(project, settings):
    run = measured(project, scripted_plan(project, ["both", {"text": "right\nđúng"}], plan=settings))

    both, plain = (found.evidence[0] for found in run.observations if found.arm == "tool")
    count = load_tokenizer(None).count
    assert sizes(both) == [(len(PROSE), len(PROSE), 1), (len(STRUCTURE), len(STRUCTURE), 1)]
    assert (both.text.tokens, both.structured.tokens) == (count(PROSE), count(STRUCTURE))
    assert both.request_tokens == count('ask {"do":"both","text":"right"}')
    assert sizes(plain) == [(10, 12, 2), None]
    facts = run.arm_facts["tool"]
    assert {name: tool.tokens for name, tool in facts.definitions.items()} == {
        name: count(f'{{"name":"{name}","description":"","inputSchema":{{"type":"object"}}}}')
        for name in ("first", "ask")
    }
    assert (facts.instructions.characters, facts.first_instruction_tokens) == (16, count("Ask me anything."))


def test_reads_and_commands_keep_their_sizes_and_verify_holds_them_to_the_answers(project):
    plan = tokens_plan()
    plan["arms"]["head"] = {"steps": {"read_one_function": [{"run": ["head", "-n", "5", "{{ file }}"]}]}}
    plan["arms"]["wide"] = {
        "steps": {"read_one_function": [{"grep_then_cat": "RATE"}, {"cat": "{{ file }}"}]}
    }
    run = measured(project, plan)

    steps = {found.arm: found.evidence for found in run.observations if found.case == "gross"}
    assert [(step.number, step.text.lines) for step in steps["skilled"]] == [(1, 9 - 3)]
    assert [(step.number, step.text.lines) for step in steps["wide"]] == [(1, 0), (1, 9), (2, 9)]
    assert sizes(steps["head"][0]) == [(73, 73, 5), None]
    project("verify")

    folder = run.parts[0].folder
    lines = (folder / "observations.jsonl").read_bytes().replace(b'"characters":73', b'"characters":7')
    (folder / "observations.jsonl").write_bytes(lines)
    header = json.loads((folder / "run.json").read_bytes())
    header["checksums"]["observations.jsonl"] = sha256(lines)
    (folder / "run.json").write_text(json.dumps(seal_header(header)), encoding="utf-8")
    done = project("verify", code=1)
    assert "arm 'head'" in done.stdout + done.stderr
