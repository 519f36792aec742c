import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from agentbench.cli.trials import record
from agentbench.measures.registry import measured_run
from agentbench.project.load import load_one
from agentbench.runner.execute import Progress
from support import result_of, run_plan

HERE = Path(__file__).parent
EXPECTED = ["src/membership/upgrade.py", "src/payment/service.py", "tests/test_upgrade.py"]

MAIN, CHEAP = "claude-sonnet-4-6", "claude-haiku-4-5-20251001"
_USAGE = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens", "output_tokens")
_TOTALS = ("inputTokens", "cacheReadInputTokens", "cacheCreationInputTokens", "outputTokens")


def stream(name, main, subagent=None, usd=None, call="Grep", error=None, denied=False, hour_writes=0):
    """Returns a session with one call. Tokens are (uncached, cache reads, cache writes, output)."""

    def response(model, block, tokens, parent=None):
        usage = dict(zip(_USAGE, tokens, strict=True))
        usage["cache_creation"] = {"ephemeral_1h_input_tokens": 0 if parent else hour_writes}
        message = {"id": f"{name}-{model}", "model": model, "content": [block], "usage": usage}
        return {"type": "assistant", "parent_tool_use_id": parent, "message": message}

    models = {MAIN: main} | ({CHEAP: subagent} if subagent else {})
    answer = {"type": "tool_result", "tool_use_id": "t", "content": error or "ok", "is_error": bool(error)}
    rows = [
        {"type": "system", "subtype": "init", "cwd": "/shop", "model": MAIN},
        response(MAIN, {"type": "tool_use", "id": "t", "name": call, "input": {}}, main),
        *([response(CHEAP, {"type": "text", "text": "Found."}, subagent, "t")] if subagent else []),
        {"type": "user", "message": {"content": [answer]}},
        {
            "type": "result",
            "subtype": "success",
            "total_cost_usd": usd,
            "modelUsage": {
                model: dict(zip(_TOTALS, tokens, strict=True)) for model, tokens in models.items()
            },
            "permission_denials": [{"tool_use_id": "t"}] * denied,
        },
    ]
    return "".join(json.dumps(row) + "\n" for row in rows)


class Shop:
    """A project with one agent plan, `shop`, over the files that the sample transcripts work on."""

    samples = HERE.parent / "data" / "transcripts"
    expected = EXPECTED

    def __init__(self, project):
        self.project, self.said = project, []
        for name in EXPECTED:
            project.write(f"code/{name}", "PRICE = 100\n")
        self.plan()

    def plan(self, ids=("upgrade",), **changes):
        cases = [{"id": name, "task": f"Do {name}", "expected_files": list(EXPECTED)} for name in ids]
        arms = {"baseline": {}, "navi": {"uses": ["mcp__navi__*", "mcp_navi_*", "navi_*"]}}
        spec = {"measure": "agent", "corpus": {"path": "../code"}, "cases": cases, "baselines": ["baseline"]}
        spec |= {"arms": arms} | changes
        self.project.write(
            "specs/shop.yaml", {key: value for key, value in spec.items() if value is not None}
        )

    def command(self, *arguments):
        """`record`, in this process. Gives what it said."""
        words = ["shop", "-C", self.project.root, *arguments]
        done = CliRunner().invoke(
            record, list(map(str, words)), catch_exceptions=False, standalone_mode=False
        )
        return done.stderr

    def record(self, arm, *arguments, case="upgrade"):
        return self.command("--case", case, "--arm", arm, *arguments)

    def typed(self, arm, tokens, *arguments, status="success", read=EXPECTED, case="upgrade"):
        reads = [word for name in read for word in ("--read", name)]
        return self.record(
            arm, "--exploration-tokens", tokens, "--status", status, *reads, *arguments, case=case
        )

    def streamed(self, arm, *tokens, case="upgrade", flags=("--status", "success"), **session):
        """Records a trial from a stream of Claude Code's."""
        path = self.project.root / "stream.jsonl"
        path.write_text(stream(f"{arm}-{case}-{len(self.said)}", *tokens, **session))
        self.said.append(self.record(arm, "--transcript", path, *flags, case=case))

    def questions(self, count, **changes):
        """Writes a plan of tasks that expect no files, and returns their ids."""
        ids = [f"q{number}" for number in range(count)]
        self.plan(cases=[{"id": name, "task": f"Answer {name}"} for name in ids], corpus=None, **changes)
        return ids

    def agent(self, *actions, **keys):
        """An arm whose agent is stand_in.py."""
        command = ["{{ python }}", "-S", str(HERE / "stand_in.py"), "{{ task }}", json.dumps(actions)]
        return {"run": command, "transcript": "{{ home }}/.agent/**/*.jsonl"} | keys

    def launch(self, **options):
        return run_plan(load_one(self.project.root, "shop"), Progress(self.said.append), **options)

    @property
    def runs(self):
        return self.project.stored("shop").runs

    @property
    def trials(self):
        return self.runs[-1].observations

    @property
    def summary(self):
        return measured_run(self.runs[-1])

    @property
    def result(self):
        return result_of(self.runs[-1])

    @property
    def limitations(self):
        return {found.code: found.values for found in self.result.limitations}

    @property
    def differing(self):
        return {found.values.get("condition") for found in self.result.limitations} - {None}

    def stored_bytes(self):
        files = (self.project.root / "results").rglob("*")
        return b"".join(path.read_bytes() for path in files if path.is_file())


@pytest.fixture
def shop(project, monkeypatch):
    monkeypatch.chdir(project.root)
    return Shop(project)
