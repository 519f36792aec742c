"""`record --table`: figures that were measured elsewhere, of any measure."""

import csv
import shutil

import pytest

from support import REPOSITORY, in_process, tokens_plan

CLEAN = """case,arm,status,cost_usd,input_tokens
upgrade,baseline,success,1.5,1200000
upgrade,navi,failure,0.25,900
"""
TOKENS = "case,arm,tokens\ngross,naive,900\ngross,skilled,300\ndiscount,naive,700\ndiscount,skilled,100\n"


def record(project, plan, content, *flags, name="runs.csv", code=0):
    (project.root / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return project("record", plan, "--table", name, *flags, code=code).stderr


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        "Our runs\n\nCase;Arm;Status;Cost USD;Input tokens\nupgrade;baseline;Success;1,5;1.200.000\n;;;;\n"
        "upgrade;navi;failure;0,250;900\n",
        'arm,case,success,cost_usd,input_tokens,notes\nbaseline,upgrade,TRUE,$1.50,"1,200,000",fine\n'
        "navi,upgrade,0,.25,9e2,\n",
    ],
)
def test_a_table_as_people_save_it_gives_the_same_figures(shop, content):
    record(shop.project, "shop", content)
    assert [(o.arm, o.status, o.metrics) for o in shop.trials] == [
        ("baseline", "ok", {"cost_usd": 1.5, "input_tokens": 1_200_000, "success": 1}),
        ("navi", "ok", {"cost_usd": 0.25, "input_tokens": 900, "success": 0}),
    ]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("upgrad,navi,1,ok,1,,", "did you mean 'upgrade'"),
        ("upgrade,,1,ok,1,,", "no `arm`"),
        ("upgrade,navi,1,done,1,,", "unknown status 'done'"),
        ("upgrade,navi,1,ok,cheap,,", "`cost_usd` must be a number"),
        ("upgrade,navi,1,ok,nan,,", "`cost_usd` must be a number"),
        ("upgrade,navi,1,ok,-1,,", "`cost_usd` must be from 0"),
        ('upgrade,navi,1,ok,"1,250",,', "thousands or decimals"),
        ("upgrade,navi,1,ok,1,,0.5", "0 or 1"),
        ("upgrade,navi,1,failure,1,,1", "contradicts"),
        ("upgrade,navi,1.5,ok,1,,", "whole number"),
        ("upgrade,navi,1,ok,,,", "no figure"),
        ("upgrade,baseline,1,ok,1,,", "also repeat 1"),
        ("upgrade,navi,1,ok,1,,,5", "column with no name"),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_stored(shop, row, message):
    header = "case,arm,repeat,status,cost_usd,input_tokens,success"
    said = record(shop.project, "shop", f"{header}\nupgrade,baseline,1,ok,1,,1\n{row}\n", code=2)
    assert "runs.csv:3:" in said
    assert message in said
    assert not (shop.project.root / "results").exists()


def test_mistakes_in_the_columns_and_in_the_call(shop):
    project = shop.project
    assert "rename it to 'cost_usd'" in record(project, "shop", CLEAN.replace("cost_usd", "cost"), code=2)
    assert "'case' among them" in record(project, "shop", CLEAN.replace("case", "job"), code=2)
    assert "runs.jsonl:1:1: a row must be a map" in record(
        project, "shop", "[1]\n", name="runs.jsonl", code=2
    )
    assert "in the future" in record(project, "shop", CLEAN, "--date", "2999-01-01", code=2)
    assert "--arm does not go" in record(project, "shop", CLEAN, "--arm", "navi", code=2)
    assert "cannot be read" in project("record", "shop", "--table", "none.csv", code=2).stderr
    assert "goes with --table" in project("record", "shop", "--source", "us", code=2).stderr
    assert not shop.runs


def test_a_table_is_stored_once_and_takes_no_recorded_trial(shop):
    for _ in range(2):
        record(shop.project, "shop", CLEAN)
    shop.typed("navi", 1)
    assert [len(run.observations) for run in shop.runs] == [2, 1]


def test_a_table_can_say_whether_the_tool_ran(shop):
    rows = [
        f"{case},baseline,1,{1 + n / 50},\n{case},navi,1,0.5,{int(n > 1)}\n"
        for n, case in enumerate(shop.questions(20))
    ]
    record(shop.project, "shop", "case,arm,success,cost_usd,tool_used\n" + "".join(rows))
    (claim,) = shop.project.compare("shop")["claims"]
    assert (claim["grade"], claim["reasons"]) == ("self_defined", ["typed_values"])
    assert "18 of 20" in claim["text"]


def test_old_figures_become_the_history_and_never_displace_a_measured_run(project):
    project.write("specs/plan.yaml", tokens_plan())
    record(project, "plan", TOKENS, "--date", "2025-03-01", "--source", "our <b>README</b>")
    (claim,) = project.compare("plan")["claims"]
    assert (claim["total"]["ratio"], "typed_values" in claim["reasons"]) == (4, True)
    assert "weak_checks" not in claim["reasons"]
    project("build")
    run = project.stored("plan").current
    record(project, "plan", TOKENS.replace("900", "500"), "--date", "2025-01-15")
    record(project, "plan", TOKENS.replace("900", "800"), "--date", run.header.started[:10])
    runs = project.stored("plan").runs
    assert [r.header.started[:10] for r in runs[:2]] == ["2025-01-15", "2025-03-01"]
    assert (len(runs), runs[-1].id, runs[-1].header.reported) == (4, run.id, None)
    project("build")
    page = (project.root / "site/pages/en/plan.md").read_text()
    assert all(text in page for text in ("March 1, 2025", "as reported", "our &#60;b&#62;README"))
    project("verify")


@pytest.mark.parametrize("plan", ["tokens", "retrieval", "resident", "agent"])
@pytest.mark.parametrize("form", ["csv", "jsonl"])
def test_what_export_writes_comes_back_for_every_measure(tmp_path, plan, form):
    root = shutil.copytree(REPOSITORY / "tests/data/format-1", tmp_path / "project")
    (root / f"runs.{form}").write_text(
        before := in_process("export", plan, "--format", form, cwd=root).stdout
    )
    in_process("record", plan, "--table", f"runs.{form}", cwd=root)
    after = in_process("export", plan, "--format", form, cwd=root).stdout
    assert after.count("reported") >= after.count("\n") - 1 > 0
    assert after.count("\n") == before.count("\n")


@pytest.mark.parametrize("figures", [slice(None), slice(1), slice(1, 2)])
def test_a_site_is_built_from_tables_with_all_figures_or_only_one(tmp_path, figures):
    root = shutil.copytree(REPOSITORY / "tests/data/format-1", tmp_path / "project")
    for plan in ("tokens", "retrieval", "resident", "agent"):
        rows = list(
            csv.DictReader(in_process("export", plan, "--format", "csv", cwd=root).stdout.splitlines())
        )
        names = [
            name for name in list(rows[0])[6:-1] if all(row[name] for row in rows if row["status"] == "ok")
        ]
        columns = ["case", "arm", "status", *names[figures]]
        lines = [columns, *([row[name] for name in columns] for row in rows)]
        (root / "runs.csv").write_text("\n".join(map(",".join, lines)))
        in_process("record", plan, "--table", "runs.csv", cwd=root)
        in_process("compare", plan, cwd=root)
    for command in (["build", "--no-run"], ["verify"]):
        in_process(*command, cwd=root)


def test_a_suites_table_names_the_corpus(project):
    plan = tokens_plan()
    one = {key: plan.pop(key) for key in ("corpus", "cases")}
    project.write("specs/plan.yaml", plan | {"corpora": {"a": one, "b": one}})
    header, *rows = TOKENS.splitlines()
    record(project, "plan", "\n".join([f"corpus,{header}", *(f"{c},{row}" for c in "ab" for row in rows)]))
    assert project.compare("plan")["claims"][0]["total"]["ratio"] == pytest.approx(4)
    project("build", "--no-run")


def test_a_readme_says_once_that_the_figures_are_reported(project):
    project.write("specs/plan.yaml", tokens_plan())
    project.write("specs/site.yaml", {"languages": ["en"], "claims": ["../README.md"]})
    readme = project.write("README.md", "<!-- agentbench:plan -->\n<!-- /agentbench -->\n")
    baselines = tokens_plan()["baselines"]
    rows = (row for row in TOKENS.splitlines(True) if not {*baselines} & {*row.split(",")})
    record(project, "plan", "".join(rows), "--source", "our notes")
    project("build", "--no-run")
    assert readme.read_text().count("our notes") == 1
