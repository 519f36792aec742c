"""The manual's commands run, its YAML is valid, its links lead somewhere, its generated pages are current."""

import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from markdown_it import MarkdownIt

from agentbench.spec import schema_errors
from support import REPOSITORY, agentbench, presenter

PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").glob("*.md"))]


def blocks(page, *languages):
    tokens = MarkdownIt().parse(page.read_text(encoding="utf-8"))
    return [token for token in tokens if token.type == "fence" and (not languages or token.info in languages)]


def having(*languages):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if blocks(page, *languages)], ids=lambda page: page.name
    )


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    agentbench("init", folder := tmp_path_factory.mktemp("starter"))
    return folder


@having("console")
def test_the_commands_run_in_a_new_project(page, starter, tmp_path):
    folder = shutil.copytree(starter, tmp_path / "project")
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for block in blocks(page):
        if named := re.match(r"# (\S+/\S+)\n", block.content):
            (folder / named[1]).parent.mkdir(parents=True, exist_ok=True)
            (folder / named[1]).write_text(block.content[named.end() :], encoding="utf-8")
        for command in re.findall(r"(?m)^\$ (.+)", block.content) if block.info == "console" else ():
            if command.startswith("cd "):
                folder = folder / command[3:]
                continue
            done = subprocess.run(
                command, shell=True, cwd=folder, env=env, capture_output=True, encoding="utf-8"
            )
            assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"


@having("yaml")
def test_a_fragment_of_a_spec_fits_its_schema(page):
    for block in blocks(page, "yaml"):
        data = yaml.load(block.content, yaml.SafeLoader)
        plan = presenter(data.get("measure", "tokens")).schema
        fitting = [
            s
            for s in (plan, plan["properties"]["arms"]["additionalProperties"])
            if data.keys() & s["properties"].keys()
        ]
        if fitting and "updates" in data:
            data["updates"] = [update | {"date": str(update["date"])} for update in data["updates"]]
        assert list(schema_errors.complaints(data, fitting[0] | {"required": []}) if fitting else []) == []


@having("sh")
def test_a_command_that_cannot_run_here_has_real_options(page):
    from agentbench.cli.main import agentbench as group

    for block in blocks(page, "sh"):
        for name, rest in re.findall(r"(?m)^agentbench (\w+)([^#\n]*)", block.content):
            known = {
                option for parameter in group.get_command(None, name).params for option in parameter.opts
            }
            assert set(re.findall(r"(?<= )--[\w-]+", rest)) <= known


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    tokens = [
        child
        for token in MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))
        for child in token.children or ()
    ]
    for link in (
        token.attrs.get("href") or token.attrs["src"]
        for token in tokens
        if token.type in ("link_open", "image")
    ):
        path, _, anchor = link.partition("#")
        if "://" not in link:
            target = page.parent / path if path else page
            assert target.exists(), link
            headings = re.findall(r"(?m)^#+ (.+)", target.read_text(encoding="utf-8")) if anchor else []
            assert not anchor or anchor in [
                re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings
            ], link


def test_the_generated_pages_are_current():
    for path, text in runpy.run_path(str(REPOSITORY / "docs/generate.py"))["pages"]().items():
        assert path.read_text(encoding="utf-8") == text, "run `make docs`"
