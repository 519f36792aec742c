"""Updates, claims and badges of the measures other than `tokens`, on measured and recorded runs."""

import html

from click.testing import CliRunner

from agentbench.cli.trials import record
from agentbench.project.load import load_one
from agentbench.project.readme import write_claims
from agentbench.runner.execute import Progress
from history_support import LANGUAGES, loaded, pages
from resident_support import CAT
from resident_support import measure as resident
from support import run_change, run_plan
from wording import en, shown

AGENT = {
    "measure": "agent",
    "corpus": {"path": "../code"},
    "cases": [{"id": "q", "task": "Fix it", "expected_files": ["shop/prices.py"]}],
    "baselines": ["plain"],
    "arms": {"plain": {}, "navi": {}},
}


def record_pair(tokens):
    for arm, used in (("plain --new-run", 1000), ("navi", tokens)):
        words = f"p --case q --arm {arm} --exploration-tokens {used} --status success --read shop/prices.py"
        words += f" --input-tokens {used} --output-tokens 0"
        assert CliRunner().invoke(record, words.split(), catch_exceptions=False).exit_code == 0


def published(project):
    """The English page, and the claim. Every language must have its chart and its badge."""
    project.write("specs/site.yaml", {"languages": LANGUAGES, "claims": ["../README.md"]})
    readme = project.write("README.md", "<!-- agentbench:p -->\n<!-- /agentbench -->\n")
    write_claims(*loaded(project))
    files = pages(project)
    assert {f"{code}/p/{name}.svg" for code in LANGUAGES for name in ("history", "badge")} <= files.keys()
    return html.unescape(files["en/p.md"]), html.unescape(readme.read_text(encoding="utf-8"))


def test_retrieval_tells_a_new_ranking_from_a_new_limit(project):
    def measure(ranking, **changes):
        lines = (f"q Q0 {name} {rank} {-rank} x\n" for rank, name in enumerate(ranking, 1))
        project.write("specs/runs/x.trec", "".join(lines))
        plan = {
            "measure": "retrieval",
            "corpus": {"path": "../code"},
            "cases": [{"id": "q", "task": "gross price", "expected_files": ["shop/prices.py"]}],
            "baselines": ["all"],
            "arms": {"all": {"use": "full-scan"}, "x": {"trec": "runs/x.trec"}},
        }
        project.write("specs/p.yaml", plan | changes)
        return run_plan(load_one(project.root, "p"), Progress())

    first, second = measure(["shop/cart.py", "shop/prices.py"]), measure(["shop/prices.py"])
    third = measure(["shop/prices.py"], limit=1)
    assert [(c.what, c.arm) for c in run_change(first, second).causes] == [("tool", "x")]
    assert [(c.what, c.names) for c in run_change(second, third).causes] == [("settings", ("limit",))]
    page, claim = published(project)
    assert shown(page, "history.move", what=en("metric.precision"), arm="x", before="50%", after="100%")
    assert shown(page, "history.side_same", name="all")
    assert en("source.estimated") in claim


def test_resident_shows_a_slower_child_and_breaks_at_other_requests(project):
    slow = {"command": ["sh", "-c", 'while read -r line; do sleep 0.1; echo "$line"; done']}
    small = {"repeats": 2, "warmup": 0, "timed": 3}
    first, second = resident(project, {"a": CAT}, **small), resident(project, {"a": slow}, **small)
    third = resident(project, {"a": CAT}, b'{"other": 1}\n', **small)
    change = run_change(first, second)
    assert [(c.what, c.arm) for c in change.causes] == [("tool", "a")]
    assert (change.moves[0].metric.name, change.moves[0].verdict) == ("rtt_p50_us", "worse")
    assert not run_change(second, third).comparable()
    page, claim = published(project)
    assert shown(page, "history.move_range")
    assert shown(page, "history.break")
    assert "µs" in claim


def test_agent_trials_on_few_cases_show_no_detectable_change(project, monkeypatch):
    monkeypatch.chdir(project.root)
    project.write("specs/p.yaml", AGENT)
    for tokens in (500, 100):
        project.write("code/NEWS", str(tokens))
        record_pair(tokens)
    page, claim = published(project)
    before, after = (f"{ratio} ({en('source.typed')})" for ratio in ("−50%", "−90%"))
    assert shown(page, "history.shift_still", arm="navi", baseline="plain", before=before, after=after)
    assert shown(page, "history.cause.corpus")
    assert en("source.typed") in claim


def test_a_demonstration_says_so_on_its_badge_and_wherever_it_is_cited(project, monkeypatch):
    monkeypatch.chdir(project.root)
    project.write("specs/p.yaml", AGENT | {"demonstration": True, "summary": "It is {{ ratio }}."})
    record_pair(100)
    files = pages(project)
    labels = en.list([en("source.typed"), en("history.demonstration")])
    assert f"It is 10.0× ({labels})." in files["en/p.md"]
    assert shown(files["en/p/badge.svg"], "limitation.demonstration")
    assert "10.0" not in files["en/p/badge.svg"]
