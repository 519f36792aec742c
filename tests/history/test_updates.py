"""The history on a plan's page, and from `compare --against`."""

import csv
import html
import json
import re
from xml.etree import ElementTree

import pytest

from agentbench.model import Metric
from agentbench.report import updates
from agentbench.report.explanation import sentences
from agentbench.report.messages import Messages
from history_support import LANGUAGES, forge, pages, release, tool_plan
from support import Project, change_between
from wording import en, heading, shown


def entries(page):
    section = page.partition(f"\n{heading('history.heading')}\n")[2].partition(heading("history.runs", 3))[0]
    return [html.unescape(entry) for entry in section.split("\n### ")[1:]]


@pytest.fixture(scope="module")
def past(tmp_path_factory):
    """Four releases: the first, the same again, a jump, and a changed expectation."""
    project, plan = Project(tmp_path_factory.mktemp("past") / "project"), tool_plan()
    project.write("specs/site.yaml", {"languages": LANGUAGES})
    project.write(".gitignore", "*")  # every release is the same commit's, with its own tag
    runs = []
    for day, sizes in enumerate([(20, 0), (20, 0), (0, 400), (0, 400)], 1):
        project.commit()
        project.git("tag", f"v{day}")
        if day == 4:
            plan["cases"][0]["expect"] = {"contains": ["RATE"]}
        runs.append(release(project, plan, *sizes))
        forge(runs[-1].parts[0].folder, started=f"2026-03-0{day}T10:00:00.000000Z")
    text = {"en": "Padding is *gone*: {{ previous.ratio }} to {{ ratio }}.", "vi": "Nay là {{ ratio }}."}
    project.write("specs/p.yaml", plan | {"updates": [{"date": "2026-03-03", "text": text}]})
    return project, runs, pages(project)


def test_the_explanation_gives_each_side_its_share(made):
    said = sentences(
        change_between(made(base=[12861], tool=[916]), made(base=[51380], tool=[213])), Messages()
    )
    what = en("amount.tokens")
    assert said[:3] == [
        en("history.shift", arm="tool", baseline="base", what=what, before="−93%", after="−99.6%"),
        en("history.from_baseline", factor="4.00", name="base", before=12861, after=51380, what=what),
        en("history.from_arm", factor="4.30", name="tool", before=916, after=213, what=what),
    ]


def test_noise_is_called_no_detectable_change(made):
    noisy = Metric("exploration_tokens", "tokens", noisy=True)
    change = change_between(made(noisy, base=[90], tool=[30]), made(noisy, base=[90], tool=[10]))
    assert sentences(change, Messages())[0] == en(
        "history.shift_still", arm="tool", baseline="base", before="−67%", after="−89%"
    )


def test_updates_come_newest_first_by_date_and_tag_and_unchanged_runs_fold(past):
    found = entries(past[2]["en/p.md"])
    assert [entry.partition("\n")[0] for entry in found] == [
        "March 4, 2026 · v4",
        f"March 3, 2026 · v3 <small>({en('history.superseded')})</small>",
        f"March 1, 2026 · v1 <small>({en('history.superseded')})</small>",
    ]
    assert shown(found[0], "history.break")
    assert shown(found[0], "history.cause.cases_edited", names="gross")
    same = en("history.same", names=[en("history.part.cases"), en("history.part.tokenizer")])
    assert f"{en('history.cause.corpus')} {en('history.cause.tool', arm='lens')} {same}" in found[1]
    assert shown(found[2], "history.folded", count=1, date="March 2, 2026")
    assert shown(found[2], "history.releases", names="v2")


def test_compare_prints_what_the_page_says(past):
    project, runs, files = past
    arguments = ("compare", "p", "--run", runs[2].id, "--against", runs[1].id)
    change = json.loads(project(*arguments, "--json").stdout)
    printed = project(*arguments).stdout
    assert [cause["what"] for cause in change["causes"]] == ["corpus", "tool"]
    assert len(change["text"]) > 4
    for sentence in change["text"]:
        assert sentence in printed
        assert sentence in entries(files["en/p.md"])[1].replace("naive cat and grep", "naive")  # its title


def test_a_note_cites_the_figures_of_its_own_run_in_each_language(past):
    _, runs, files = past
    (shift,) = change_between(runs[1], runs[2]).shifts
    vi = Messages("vi")
    assert (
        f"<em>gone</em>: {en.ratio(shift.before)} to {en.ratio(shift.after)}." in entries(files["en/p.md"])[1]
    )
    assert f"Nay là {vi.ratio(shift.after)}." in files["vi/p.md"]
    assert en.ratio(shift.after) != vi.ratio(shift.after)


def test_earlier_results_are_marked_and_link_their_raw_files(past):
    _, runs, files = past
    rows = re.findall(r"^\| 2026-.*", files["en/p.md"], re.MULTILINE)
    assert [en("history.superseded") in row for row in rows] == [False, True, True, True]
    for row, run in zip(rows, reversed(runs), strict=True):
        name = f"raw/p/{run.id}/observations.jsonl"
        assert f"(../{name})" in row
        assert files[name] == (run.parts[0].folder / "observations.jsonl").read_text(encoding="utf-8")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_chart_line_stops_at_a_break(past, language):
    chart = ElementTree.fromstring(past[2][f"{language}/p/history.svg"])
    assert [len(line.get("points").split()) for line in chart.findall(".//{*}polyline")] == [3, 1]
    assert len(chart.findall(".//{*}line[@class='axis dashed']")) == 1


def test_a_long_history_is_cut_on_the_page_but_keeps_its_notes_and_raw_files(past, monkeypatch):
    monkeypatch.setattr(updates, "MOST_UPDATES", 1)
    monkeypatch.setattr(updates, "MOST_ROUNDS", 2)
    project, runs, _ = past
    files = pages(project)
    first, noted = entries(files["en/p.md"])
    assert "v4" in first
    assert "<em>gone</em>" in noted
    assert shown(noted, "history.older")
    listed = list(csv.DictReader(files["raw/p/history.csv"].splitlines()))
    assert [row["run"] for row in listed] == [run.id for run in reversed(runs)]
    assert all(f"raw/p/{row['parts']}/run.json" in files for row in listed)


def test_names_in_an_update_stay_text(project):
    plan = tool_plan()
    release(project, plan)
    project.commit()
    project.git("tag", "<b>v1</b>")
    plan["arms"]["lens"]["title"] = "<script>x</script> [a](b)"
    release(project, plan, padding=9)
    files = pages(project)
    assert not re.search(r"<b>|<script|\[a\]", files["en/p.md"])
    for name in ("history", "badge"):
        assert not ElementTree.fromstring(files[f"en/p/{name}.svg"]).findall(".//{*}script")
