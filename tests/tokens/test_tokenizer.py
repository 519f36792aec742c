"""Measuring where no vocabulary is at hand."""

import shutil
import socket
from pathlib import Path

import pytest
import tiktoken_ext
from tiktoken_ext import openai_public

from agentbench.errors import UserError
from agentbench.harness.tokenizer import load_tokenizer
from support import measured, result_of, tokens_plan
from wording import en

PLUGIN = next(path for folder in tiktoken_ext.__path__ for path in Path(folder).rglob("cl100k_base.tiktoken"))


@pytest.fixture
def no_vocabulary(monkeypatch, tmp_path):
    monkeypatch.setattr(tiktoken_ext, "__path__", [])
    monkeypatch.setenv("TIKTOKEN_CACHE_DIR", str(tmp_path))
    monkeypatch.setenv("AGENTBENCH_CACHE_DIR", str(tmp_path / "cache"))


@pytest.mark.usefixtures("no_vocabulary")
class TestWithoutAVocabulary:
    def test_a_named_tokenizer_fails_with_the_ways_to_fix_it(self, project):
        with pytest.raises(UserError, match=r"specs/plan.yaml:\d+:12: .*TIKTOKEN_CACHE_DIR.*plug-in"):
            measured(project, tokens_plan(tokenizer="cl100k_base"))

    def test_the_default_is_estimated_and_says_so(self, project):
        run = measured(project, tokens_plan())
        assert run.observations[0].sources["tokens"] == "estimated"
        assert run.observations[0].metrics["tokens"] == -(
            -len((project.root / "code/shop/prices.py").read_text()) // 4
        )
        assert "estimated_tokens" in [limitation.code for limitation in result_of(run).limitations]

    def test_a_ranking_in_the_terminal_says_that_its_totals_are_estimated(self, project):
        plan = tokens_plan()
        plan["arms"]["again"] = {"use": "skilled"}
        measured(project, plan)
        ranking = project("compare", "plan").stdout.partition("\nrank ")[2].partition("\n\n")[0]
        labelled = {
            line.split()[1] for line in ranking.splitlines() if f"x ({en('source.estimated')})" in line
        }
        assert labelled == {"skilled", "again"}

    def test_the_users_folder_serves_only_with_the_right_checksum(self, tmp_path):
        (tmp_path / "cl100k_base.tiktoken").write_bytes(PLUGIN.read_bytes()[:-20])
        assert load_tokenizer(None).source == "estimated"
        shutil.copy(PLUGIN, tmp_path)
        assert load_tokenizer(None).source == "counted"

    def test_a_silent_download_times_out(self, monkeypatch):
        with socket.create_server(("127.0.0.1", 0)) as silent:
            url = f"http://127.0.0.1:{silent.getsockname()[1]}/cl100k_base.tiktoken"

            def encoding():
                return {"pat_str": ".", "mergeable_ranks": openai_public.load_tiktoken_bpe(url, "0" * 64)}

            monkeypatch.setitem(openai_public.ENCODING_CONSTRUCTORS, "cl100k_base", encoding)
            monkeypatch.setenv("AGENTBENCH_OFFLINE", "0")
            monkeypatch.setenv("AGENTBENCH_DOWNLOAD_TIMEOUT", "0.3")
            assert "ReadTimeout" in load_tokenizer(None).warning
