"""Reading a server's entry in a client's settings."""

import json

import pytest

from agentbench.errors import UserError
from agentbench.project.mcp_config import configured
from agentbench.spec.problems import SpecError


def launch(folder, text, wanted=None):
    (folder / ".mcp.json").write_text(
        text if isinstance(text, str) else json.dumps({"mcpServers": {"s": text}})
    )
    return configured(str(folder / ".mcp.json"), wanted, folder / "bench", None)


@pytest.mark.parametrize(
    "entry",
    [
        {"env": {"PGPASSWORD": "sesame"}},
        {"env": {"apiKey": "sesame"}},
        {"env": {"TOKEN": "/sesame"}},
        {"env": {"NOTION": "x9sesame7q"}},
        {"env": {"DB": "postgres://me:sesame@localhost/db"}},
        {"env": {"KEY": "${KEY:-sesame}"}},
        {"env": {"A": "${MY_SECRET:-sesame}"}},
        {"env": {"HEADERS": '{"Authorization": "Bearer sesame"}'}},
        {"args": ["--api-key=sesame"]},
        {"args": ["--api-key", "-sesame"]},
        {"args": ["--api-key sesame"]},
        {"args": ["--password", "./sesame"]},
        {"args": ["-e", "GITHUB_PAT=sesame"]},
        {"args": ["--header", "Authorization: Bearer sesame"]},
        {"args": ["--config", '{"githubToken":"sesame"}']},
        {"args": ["ghp_sesame"]},
        {"args": ["Zq81sesameXk20"]},
        {"command": "tool --token sesame"},
        {"command": "", "url": "https://example.org/s/Zq81sesameXk20/mcp"},
        {"command": "", "url": "${URL:-https://me:sesame@example.org}"},
        {"command": "", "url": "https://example.org", "headers": {"X": "${A}:sesame"}},
    ],
    ids=str,
)
def test_a_secret_is_withheld_wherever_it_stands(tmp_path, monkeypatch, entry):
    monkeypatch.setenv("A", "a")
    found = launch(tmp_path, {"command": "tool"} | entry)
    assert "sesame" not in json.dumps(found.keys)
    assert any("sesame" in found.withheld.get(name, "") for name in found.keys["pass_env"])


def test_plain_settings_are_copied_and_paths_follow_the_code(tmp_path):
    (tmp_path / "server").mkdir()
    (tmp_path / "server/main.py").touch()
    plain = [
        "-y",
        "@scope/code-search-server@1.2.3",
        "--max-tokens",
        "4000",
        "--no-auth",
        "--transport=stdio",
    ]
    args = [
        *plain,
        "--directory",
        "server",
        "server/main.py",
        "--root=${workspaceFolder}",
        ".",
        "./.cache/db",
    ]
    env = {"LOG_LEVEL": "debug", "USE_AUTH": "false", "BASE": "http://localhost:8080/v1"}
    assert launch(tmp_path, {"command": "npx", "args": args, "env": env}).keys == {
        "mcp": [
            *("npx", *plain, "--directory", "{{ project }}/../server", "{{ project }}/../server/main.py"),
            *("--root={{ corpus }}", "{{ corpus }}", "{{ corpus }}/.cache/db"),
        ],
        "env": {"DO_NOT_TRACK": "1"} | env,
        "home": "inherit",
    }


def test_a_whole_command_line_is_split_unless_it_names_a_file(tmp_path):
    assert launch(tmp_path, {"command": "tool serve 'a b' ."}).keys["mcp"] == [
        "tool",
        "serve",
        "a b",
        "{{ corpus }}",
    ]
    (tmp_path / "my tool").touch()
    assert launch(tmp_path, {"command": "./my tool"}).keys["mcp"] == ["{{ project }}/../my tool"]


@pytest.mark.parametrize(
    ("text", "wanted", "said"),
    [
        ('{"mcpServers": {"a": {}, "b": {}}}', None, "with --server: a, b"),
        ('{"mcpServers": {"serena": {}}}', "serna", "did you mean 'serena'"),
        ('{"mcpServers": {}}', None, "names no server"),
        ('{\n// a comment\n"a" 1}', None, ".mcp.json:3:5: invalid JSON"),
        ({"type": "sse", "url": "http://localhost"}, None, "server 's' is of type sse"),
        ({"type": "SSE", "url": "http://localhost"}, None, "is of type sse"),
        ({"command": "tool", "arguments": ["serve"]}, None, "did you mean `args`"),
        ({"args": []}, None, "neither `command` nor `url`"),
        ({"command": "tool", "args": "serve"}, None, "`args` must be a list"),
        ({"command": "tool", "envFile": ".env"}, None, "`envFile` is not followed"),
    ],
)
def test_settings_that_cannot_be_followed_are_named(tmp_path, text, wanted, said):
    with pytest.raises((UserError, SpecError), match=said):
        launch(tmp_path, text, wanted)


def settings(folder, name, text, wanted=None):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    return configured(str(folder / name), wanted, folder / "bench", folder)


CODEX = """model = "any"
[mcp_servers.local]
command = "finder"
args = ["serve", "."]  # the code
env = { API_KEY = "sesame" }
env_vars = ["PROXY"]
[mcp_servers.remote]
enabled = false
url = "https://example.org/mcp"
bearer_token_env_var = "LOGIN"
env_http_headers = { X-Team = "TEAM" }
"""
OPENCODE = """{"mcp": { // as OpenCode saves it
  "local": {"type": "local", "command": ["finder", "serve", "."], "environment": {"API_KEY": "sesame"}},
  "remote": {"type": "remote", "url": "https://example.org/mcp", "enabled": false,
    "headers": {"X-Team": "{env:TEAM}", "Authorization": "Bearer {env:LOGIN}"}},
}}"""


@pytest.mark.parametrize(
    ("name", "text", "passed"), [(".codex/config.toml", CODEX, ["PROXY"]), ("opencode.jsonc", OPENCODE, [])]
)
def test_the_settings_of_codex_and_opencode_are_read(tmp_path, name, text, passed):
    assert settings(tmp_path, name, text).keys == {
        "mcp": ["finder", "serve", "{{ corpus }}"],
        "env": {"DO_NOT_TRACK": "1", "API_KEY": "{{ env.API_KEY }}"},
        "pass_env": [*passed, "API_KEY"],
    }
    assert settings(tmp_path, name, text, "remote").keys == {
        "url": "https://example.org/mcp",
        "headers": {"X-Team": "{{ env.TEAM }}", "Authorization": "Bearer {{ env.LOGIN }}"},
        "pass_env": ["TEAM", "LOGIN"],
    }


def test_broken_toml_is_named_with_its_line(tmp_path):
    with pytest.raises(SpecError, match=r"config.toml.*invalid TOML.*line 2"):
        settings(tmp_path, "config.toml", "[mcp_servers.a]\ncommand = finder\n")


@pytest.mark.parametrize(
    ("word", "rewritten"),
    [
        ("${workspaceFolder}:/code:ro", "{{ corpus }}:/code:ro"),
        ("--volume=${PWD}/src:/code", "--volume={{ corpus }}/src:/code"),
        ("type=bind,src=${workspaceFolder},dst=/code", "type=bind,src={{ corpus }},dst=/code"),
        ("-v${workspaceFolder}:${workspaceFolder}", "-v{{ corpus }}:{{ corpus }}"),
        ("file://${workspaceFolder}", "file://{{ corpus }}"),
        (".:/code", "{{ corpus }}:/code"),
    ],
)
def test_the_codes_folder_inside_a_word_becomes_the_copy(tmp_path, word, rewritten):
    assert launch(tmp_path, {"command": "tool", "args": [word]}).keys["mcp"] == ["tool", rewritten]
