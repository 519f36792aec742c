"""All that the model reads or writes is counted, and nothing that no client delivers."""

import json
from pathlib import Path

import pytest

from agentbench.harness.tokenizer import load_tokenizer
from scripted import of_tool, scripted_plan
from support import measured, tokens_plan

SERVER = Path(__file__).with_name("canned_server.py")
# A token costs 1, whoever writes it, and a round trip 1,000.
TRIP = 1000
PRICES = {"cache_read": 1e-6, "cache_write": 1, "output": 0}
ASSUMED = {"token_factor": 1, "turns": 1, "context": 10**9, "lookups": 1, "prices": PRICES}
PADDING = "and so on, " * 100
count = load_tokenizer(None).count


def text(value, *blocks, **more):
    return {"content": [{"type": "text", "text": value}, *blocks], **more}


def call(project, result, tool="ask", **more):
    project.write(name := f"{tool}.json", json.dumps(result))
    return {"call": tool, "with": {"result": "{{ project }}/" + name}} | more


def python(script, **more):
    return {"run": ["{{ python }}", "-S", "-c", script]} | more


def measure(project, steps, meta=None, cases=1, **arm):
    """Returns the tool's observation of its last case, and the run."""
    plan = scripted_plan(project, ["say"] * cases)
    server = {"mcp": ["{{ python }}", "-S", str(SERVER), json.dumps(meta, indent=1)]} if meta else {}
    plan["arms"]["tool"] = {"steps": {"ask": steps}} | server | arm
    run = measured(project, plan)
    return of_tool(run)[-1], run


def parts(project, side="parts", **client):
    """Returns the parts by client. `own` adds nothing unless told to."""
    project.write("specs/site.yaml", {"session": ASSUMED | {"clients": {"own": {"version": "1"} | client}}})
    entries = project.compare("plan")["sessions"]
    return {entry["client"]: {k: round(v) for k, v in entry[side].items()} for entry in entries}


def trips(project):
    return {name: part["round_trips"] // TRIP for name, part in parts(project).items() if name != "own"}


def test_standard_error_is_counted_and_stored_but_not_parsed(project):
    script = f"import sys; print('[\"right\"]'); print('warning: {PADDING}', file=sys.stderr)"
    step = python(script, capture={"first": {"json": "[0]"}})
    observation, _ = measure(project, [step], errors=["warning"])
    assert observation.status == "ok"
    assert observation.metrics["tokens"] == count(f'["right"]\nwarning: {PADDING}\n')
    assert observation.details["json"][0]["tokens"] == count('["right"]\n')
    assert parts(project)["own"]["requests"] > count(PADDING)  # the model writes the script
    project("verify")


@pytest.mark.parametrize("fault", ["exit", "refusal", "capture"])
def test_a_call_that_fails_costs_its_request_and_its_words(project, fault):
    step = {
        "exit": python(f"import sys; sys.exit('{PADDING}')"),
        "refusal": call(project, text(PADDING + "\n", isError=fault == "refusal")),
        "capture": call(
            project, text(PADDING + "\n", isError=fault == "refusal"), capture={"n": {"regex": r"\d"}}
        ),
    }[fault]
    steps = [step | {"when": "{{ n }}"}, {"cat": "right.txt"}]  # the second of two cases fails
    observation, _ = measure(project, steps, {"ask": {}}, cases=2)
    ours, theirs = parts(project)["own"], parts(project, "baseline_parts")["own"]
    request = count(observation.details["failed_request"])
    more = {"answers": count(PADDING + "\n") / 2, "requests": request / 2, "round_trips": TRIP / 2}
    assert {part: ours[part] - theirs[part] for part in more} == pytest.approx(more, abs=1)


def test_each_client_is_charged_what_it_forwards_of_a_link_and_of_an_embedded_resource(project):
    link = {"type": "resource_link", "uri": "file:///a", "name": "a", "title": "A", "description": PADDING}
    embedded = {"type": "resource", "resource": {"uri": "file:///b", "text": "more"}}
    result = text("right", embedded, link, structuredContent={"a": "right"})
    observation, _ = measure(project, [call(project, result)], {"ask": {}})
    assert observation.metrics["tokens"] == count(f"right\nmore\na file:///a {PADDING}")
    forwarded = {
        "whole": "\n".join(json.dumps(block, separators=(",", ":")) for block in (embedded, link)),
        "described": f"file:///b more\na file:///a {PADDING}",
        "titled": "more\nA file:///a",
        "embedded": "more",
    }
    for form, words in forwarded.items():
        assert parts(project, resources=form)["own"]["answers"] == count("right") + count(words)
    structure = count('{"a":"right"}')
    assert parts(project, forwards="structured")["own"]["answers"] == structure
    both = parts(project, forwards="structured", resources_with_structure=True)
    assert both["own"]["answers"] == structure + count(forwarded["described"])


LINK = {"type": "resource_link", "uri": "file:///a", "name": "a", "description": "right"}


@pytest.mark.parametrize(
    ("result", "falling_back"),
    [
        (text(f"right {PADDING}", structuredContent={"a": "right"}), []),
        (text(f"right {PADDING}", structuredContent={"done": True}), ["claude-code", "codex"]),
        (text("see", LINK), ["gemini-cli", "opencode"]),
        (
            text(f"right {PADDING}", LINK | {"description": ""}, structuredContent={}),
            ["claude-code", "codex"],
        ),
    ],
)
def test_a_client_whose_form_lacks_the_answer_falls_back_on_the_baseline(project, result, falling_back):
    measure(project, [call(project, result)], {"ask": {}})
    assert [name for name, taken in trips(project).items() if taken == 2] == falling_back


def test_so_does_one_whose_form_does_not_say_where_to_read(project):
    found = call(project, text("It is in right.txt", structuredContent={"n": 1}))
    measure(project, [found | {"capture": {"at": {"regex": r"\S+\.txt"}}}, {"cat": "{{ at }}"}], {"ask": {}})
    assert trips(project) == {"claude-code": 3, "codex": 3, "gemini-cli": 2, "opencode": 2}


def test_the_answers_of_the_set_up_that_steps_draw_on_are_charged_once_and_whole(project):
    setup = [
        python("print('id7')", capture={"handle": {"regex": r"\w+"}}),
        python("print('indexed ' * 500)", capture={"unused": {"regex": r"\w+"}}),
    ]
    ready = python("print('right.txt {{ handle }}' + ' and so on' * 300)", capture={"at": {"regex": r"\S+"}})
    _, run = measure(project, [{"cat": "{{ at }}"}], setup=setup, ready=ready)
    drawn = run.arm_facts["tool"].setup_answers
    answers = [count("id7\n"), count("right.txt id7" + " and so on" * 300 + "\n")]
    assert [answer.tokens for answer in drawn] == answers
    first, second = (answer.request_tokens for answer in drawn)
    assert parts(project)["own"]["definitions"] == 2 * TRIP + sum(answers) + first + second
    paged = parts(project, shell={"limit": {"characters": 1000}})["own"]
    assert paged["definitions"] == 5 * TRIP + sum(answers) + first + 4 * second


def test_a_map_in_structured_content_is_charged_though_its_text_is_short(project):
    structure = {"at": "right.txt", "rest": PADDING}
    setup = [call(project, text("done", structuredContent=structure), capture={"at": {"json": "at"}})]
    _, run = measure(project, [{"cat": "{{ at }}"}], {"ask": {}}, setup=setup)
    (answer,) = run.arm_facts["tool"].setup_answers
    assert answer.text.tokens == count(json.dumps(structure, separators=(",", ":")))
    searched = {name: part["definitions"] // TRIP for name, part in parts(project).items()}
    assert (searched["claude-code"], searched["opencode"]) == (2, 1)


@pytest.mark.parametrize(("always", "searches"), [("ask", 0), ("other", 1)])
def test_a_tool_that_is_always_loaded_needs_no_search(project, always, searches):
    meta = {"ask": {}, "other": {}} | {always: {"anthropic/alwaysLoad": True}}
    _, run = measure(project, [call(project, text("right"))], meta)
    tools = run.arm_facts["tool"].definitions
    assert tools["ask"].tokens == count('{"name":"ask","description":"","inputSchema":{"type":"object"}}')
    priced = parts(project, definitions={"upfront": "names", "upfront_key": "anthropic/alwaysLoad"})
    listed = tools["ask" if searches else "other"].name_tokens
    assert priced["own"]["definitions"] == tools[always].tokens + listed + searches * (
        TRIP + tools["ask"].tokens
    )
    assert [priced[name]["definitions"] // TRIP for name in ("claude-code", "codex")] == [searches, 1]


@pytest.mark.parametrize(
    ("asked", "characters", "taken"),
    [(200_000, 75_000, 1), (5000, 8000, 2), (2_000_000, 510_000, 2), ("many", 75_000, 2), (True, 500, 1)],
)
def test_a_tool_may_set_its_own_limit_with_claude_code(project, asked, characters, taken):
    meta = {"ask": {"anthropic/maxResultSizeChars": asked}}
    measure(project, [call(project, text("right and " * (characters // 10)))], meta)
    assert trips(project)["claude-code"] == taken
    assert trips(project)["codex"] == 1 + (characters > 48_000)


def test_a_claim_credits_no_tokens_that_every_client_would_cut(project):
    plan = scripted_plan(project, ["say"])
    project.write("code/right.txt", "right and so on\n" * 64_000)
    plan["arms"]["cat"]["steps"]["ask"] = [{"run": ["cat", "right.txt"]}]
    baseline, tool = (observation.metrics["tokens"] for observation in measured(project, plan).observations)
    assert baseline > 200_000
    # Codex and Gemini CLI send 40,000 characters, and the other two fewer.
    total = project.compare("plan")["claims"][0]["total"]
    assert total["ratio"] == pytest.approx(baseline * 40_000 / (16 * 64_000) / tool)


def test_each_read_of_a_long_definition_is_a_round_trip(project):
    plan = tokens_plan(baselines=["naive"])
    project.write("code/long.py", "def long(x):\n" + "    x += 1\n" * 200)
    case = {"id": "long", "task": "read_one_function", "symbol": "long", "file": "long.py", "line": 1}
    arms = {"naive": {"use": "naive"}, "skilled": {"use": "skilled"}}
    run = measured(project, plan | {"corpus": {"path": "../code"}, "cases": [case], "arms": arms})
    assert [step.text.lines for step in run.observations[1].evidence] == [40, 120, 41]
    assert set(trips(project).values()) == {3}
