"""With the defaults, nothing that is planted as a secret, a path or code reaches results/ or site/."""

import json
import re
import shutil
import sys

import pytest

from agentbench.basics.digests import sha256
from agentbench.store.layout import seal_header
from support import REPOSITORY, Project, agentbench, measured, tokens_plan

CODE = 'def price(net):\n    return net * 0.37  # MARKcode1 "MARKcode2"\n\n\nRULE = "MARKcode3"\n'
TOOL = """import json, os, sys
code, mode = open("pay.py").read(), sys.argv[1]
said = json.dumps({"path": "pay.py", "source": code, "env": os.environ.get("LICENCE"), "at": __file__})
if mode == "lines":
    for line in sys.stdin:
        print(said, flush=True)
    sys.exit()
print(said, file=sys.stderr if mode == "fail" else sys.stdout)
sys.exit(3 * (mode == "fail"))
"""
ENVIRONMENT = {"LICENCE": "MARKpassed", "DEPLOY_PAT": "MARKenv1", "DATABASE": "db://me:MARKenv2@localhost/db"}


def markers(*folders):
    files = (path for folder in folders for path in folder.rglob("*") if path.is_file())
    return {
        (word.decode(), path.name)
        for path in files
        for word in re.findall(rb"MARK[a-z]\w*", path.read_bytes())
    }


def transcript(outside):
    call = {
        "type": "tool_use",
        "id": "a",
        "name": "Bash",
        "input": {"command": f"cat {outside}/MARKread/x; echo MARKcommand"},
    }
    usage = {"input_tokens": 9, "output_tokens": 9}
    messages = [
        ("user", {"content": "MARKprompt"}),
        ("assistant", {"id": "m", "model": "m", "usage": usage, "content": [call]}),
        ("user", {"content": [{"type": "tool_result", "tool_use_id": "a", "content": CODE}]}),
    ]
    rows = ({"type": k, "sessionId": "s", "uuid": str(n), "message": m} for n, (k, m) in enumerate(messages))
    return "".join(json.dumps(row) + "\n" for row in rows)


def plant(project, outside):
    """Writes a plan of each measure over code, tools and inputs that lie outside the project."""
    project.write(outside / "MARKcorpus/code/pay.py", CODE)
    tool = project.write(outside / "MARKtool/bin/tool.py", TOOL)
    session = project.write(outside / "MARKsession/a.jsonl", transcript(outside))
    requests = project.write(outside / "MARKinput/requests.jsonl", '{"code": "MARKrequest"}\n')
    say, fail, lines = ([sys.executable, str(tool), mode] for mode in ("say", "fail", "lines"))
    taken = {"run": say, "capture": {"text": {"json": "source"}}}
    build = {"run": ["sh", "-c", "echo $DEPLOY_PAT $DATABASE; exit 1"]}
    pinned = {"files": [str(tool)], "pass_env": ["LICENCE"], "env": {"INDEX": "/srv/MARKsetting/index"}}
    pinned["version"] = {"run": ["echo", str(tool)]}
    steps = {
        "answers": [{"run": say}],
        "fails": [{"run": fail}],
        "passes-on": [taken, {"run": ["echo", "{{ text | upper | replace('CODE', 'code') }}"]}],
        "fails-with": [taken, {"run": [*fail, "{{ text }}"]}],
        "searches": [taken, {"grep": "{{ text.split('#')[1].split()[0] }}"}],
        "opens": [taken, {"cat": "{{ text }}"}],
        "miscounts": [taken, {"read": "pay.py", "from": "{{ text }}"}],
        "misfills": [taken, {"run": ["echo", "{{ {}[text] }}"]}],
    }
    arms = {name: pinned | {"steps": {"read_one_function": own}} for name, own in steps.items()}
    arms["unbuilt"] = arms["answers"] | {"build": [build]}
    arms["unready"] = arms["answers"] | {
        "setup": [taken],
        "ready": {"run": ["true"], "expect": {"contains": ["{{ text }}"]}, "timeout": 0.3},
    }
    case = {"task": "read_one_function", "symbol": "price", "file": "pay.py"}
    checks = {"contains": ['"MARKcode2"', "MARKcode3"], "absent": ["MARKcode1"], "matches": ["MARKcode3.x"]}
    project.write("specs/cases/tokens.yaml", [case | {"id": "price", "expect": checks}])
    corpus = {"corpus": {"path": str(outside / "MARKcorpus/code")}}
    near = {"corpus": {"path": f"../../../{outside.name}/MARKcorpus/code"}}
    task = {"cases": [{"id": "price", "task": "price", "expected_files": ["pay.py"]}]}
    plans = {
        "tokens": near | {"cases": "cases/tokens.yaml", "baselines": ["skilled"]},
        "retrieval": corpus | task,
        "agent": corpus | task | {"accept": [*fail, "--token", "MARKaccept"], "repeats": 1},
        "resident": corpus | {"requests": str(requests), "workloads": ["same"], "tally": ["source"]},
    }
    plans["tokens"]["arms"] = {"skilled": {"use": "skilled"}, **arms}
    search = {"run": [*say, "{{ text }}"], "paths": "[source]"}
    update = {"steps": [{"run": fail}]}
    plans["retrieval"]["arms"] = {
        "tool": pinned | {"setup": [taken], "search": search, "incremental": update}
    }
    plans["agent"]["arms"] = {"reads": pinned | {"run": ["cat", str(session)]}, "fails": {"run": fail}}
    plans["resident"] |= {"repeats": 1, "warmup": 0, "timed": 2}
    plans["resident"]["arms"] = {"tool": pinned | {"command": lines}, "fails": {"command": fail}}
    for name, plan in plans.items():
        path = project.write(f"specs/{name}.yaml", {"measure": name} | plan)
        path.write_text(f"# was /home/MARKuser/code, with API_KEY=MARKcomment\n{path.read_text()}")
    project.write("specs/site.yaml", {"languages": ["en"]})
    return list(plans)


@pytest.mark.parametrize("home", ["MARKhome", "."], ids=["outside HOME", "inside HOME"])
def test_no_marker_reaches_results_seals_or_the_site(tmp_path, monkeypatch, home):
    monkeypatch.setenv("HOME", str(tmp_path / home))
    project = Project(tmp_path / "MARKrepository/MARKproject")
    plans = plant(project, tmp_path / "outside")
    said = project("build", *plans, env=ENVIRONMENT, code=1).stderr
    project("seal", "retrieval", "--out", "seals/retrieval", env=ENVIRONMENT)
    assert markers(*(project.root / name for name in ("results", "seals", "site"))) == set()
    assert "MARKenv" not in said
    assert "warning: tokens" not in said  # nothing was stored that the site had to leave out
    statuses = {plan: [o.status for o in project.stored(plan).current.observations] for plan in plans}
    assert statuses == {
        "tokens": ["wrong", "wrong", "error", "wrong", "error", "wrong", *["error"] * 4, "timeout"],
        "retrieval": ["ok"],
        "agent": ["ok", "error"],
        "resident": ["ok", "error"],
    }
    project("verify")
    assert "MARKcode1" in project("try", "tokens", "--arm", "answers", env=ENVIRONMENT, code=None).stdout


def test_the_site_drops_the_code_that_was_stored_under_full(tmp_path):
    project = Project(tmp_path / "repository/bench")
    plans = plant(project, tmp_path / "outside")
    specs = {path: path.read_text() for path in (project.root / f"specs/{plan}.yaml" for plan in plans)}
    for path, text in specs.items():
        path.write_text(f"{text}evidence: full\n")
    project("build", *plans, env=ENVIRONMENT, code=1)
    assert {word for word, _ in markers(project.root / "site")} >= {"MARKcode1", "MARKprompt"}
    for path, text in specs.items():
        path.write_text(text)
    project("build", "--no-run")
    assert markers(project.root / "site") == set()
    project("verify")


def test_a_key_in_a_step_is_refused_and_the_line_that_is_offered_works(project, monkeypatch):
    def plan(word, **more):
        steps = {"read_one_function": [{"run": ["sh", "-c", "test $1 = opensesame", "--token", word]}]}
        return tokens_plan(baselines=[], arms={"tool": {"steps": steps} | more})

    project.write("specs/plan.yaml", plan("opensesame"))
    said = project("validate", code=2).stderr
    assert "opensesame" not in said
    line, name = re.search(r'write "(.*)" in its place.*`pass_env: \[(\w+)\]`', said).groups()
    monkeypatch.setenv(name, "opensesame")
    run = measured(project, plan(line, pass_env=[name]) | {"evidence": "full"})
    assert not run.faults
    assert run.observations[0].evidence[0].request.endswith("--token [redacted]")


@pytest.mark.parametrize("evidence", ["full", "digest"])
def test_the_site_withholds_the_keys_and_paths_that_an_earlier_release_stored(tmp_path, evidence):
    root = shutil.copytree(REPOSITORY / "tests/data/reasons-1", tmp_path / "project")
    (part,) = (root / "results/faults").iterdir()
    header, answer = json.loads((part / "run.json").read_bytes()), b"logged in with MARKenv"
    first, *others = map(json.loads, (part / "observations.jsonl").read_text().splitlines())
    header["spec"]["arms"][first["arm"]] |= {
        "env": {"API_KEY": "MARKenv"},
        "mcp": ["a", "--token", "MARKarg"],
    }
    header["spec"]["corpus"]["path"] = header["provenance"]["corpus"]["source"] = "../../mnt/c/MARKuser/code"
    step = {"step": "run", "request": "a MARKarg", "sha256": sha256(answer), "stored": True}
    first["evidence"] = [*first.get("evidence", ()), step]
    first["metrics"].pop("calls", None)
    lines = "".join(json.dumps(row) + "\n" for row in (first, *others)).encode()
    for name, data in (("observations.jsonl", lines), (f"evidence/{sha256(answer)}.txt", answer)):
        (part / name).write_bytes(data)
        header["checksums"][name] = sha256(data)
    (part / "run.json").write_text(json.dumps(seal_header(header)))
    with (root / "specs/faults.yaml").open("a") as spec:
        spec.write(f"\nevidence: {evidence}\n")
    said = agentbench("build", "--no-run", cwd=root).stderr
    assert re.search(rf"withholds the keys.*\n  results/faults/{part.name}", said)
    assert markers(root / "site") == set()
    agentbench("verify", cwd=root)
    agentbench("verify", cwd=root / "site/html")


def test_a_new_project_holds_no_key_that_was_typed_and_publishes_no_code(project, tmp_path):
    code, root = project.write("../MARKclient/code/pay.py", CODE).parent, tmp_path / "bench"
    server = f"{sys.executable} -m agentbench.examples.navigator {code}"
    typed = f"env OPENAI_API_KEY=MARKenv env CONFIG=--token=MARKargument {server}"
    said = agentbench("init", root, "--corpus", code, "--lsp", "none", "--mcp", typed).stderr
    assert "evidence: full" in said
    assert "MARK" not in (root / "specs/arms/navigator.yaml").read_text()
    (root / "specs/site.yaml").write_text("languages: [en]")
    agentbench("build", cwd=root, env={"OPENAI_API_KEY": "MARKenv", "MCP_TOKEN": "MARKargument"})
    assert markers(root / "results", root / "site") == set()
