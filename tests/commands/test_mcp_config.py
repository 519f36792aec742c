"""`init --mcp FILE`, with the settings that clients keep."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from agentbench.project.mcp_config import configured
from support import SpecError, UserError, tokens_plan

SERVER = Path(__file__).with_name("echo_server.py")


def add_arm(project, name):
    plan = tokens_plan()
    plan["arms"][name] = f"arms/{name}.yaml"
    project.write("specs/plan.yaml", plan)
    return (project.root / f"specs/arms/{name}.yaml").read_text()


def test_a_server_starts_as_the_client_would_start_it_and_its_secrets_stay_out(project):
    project.write("specs/plan.yaml", tokens_plan())
    project.write("bin/serve", f"#!{sys.executable}\n{SERVER.read_text()}").chmod(0o755)
    log = project.root.parent / "seen.json"
    server = {
        "command": "./bin/serve",
        "args": [
            str(project.root / "code"),
            "--token",
            "opensesame",
            "--as=${WHO}",
            "${MODE:-fast}",
            "{{x}}",
        ],
        "env": {"API_KEY": "hunter2hunter2", "RENAMED": "${WHO}", "TELEMETRY": False, "LOG": "${SEEN}"},
    }
    settings = {"mcpServers": {"other": {"command": "no-such-server"}, "My Tool": server}}
    project.write(".mcp.json", json.dumps(settings, indent=1).replace("\n", "\r\n").encode("utf-8-sig"))
    init, env = ("init", "--mcp", ".mcp.json", "--server", "My Tool"), {"SEEN": str(log), "WHO": "somebody"}
    assert "variable WHO, which `mcp` names, is not set" in project(*init, code=2).stderr
    said = project(*init, env=env).stderr
    assert "set these variables to them: MY_TOOL_TOKEN, API_KEY" in said
    assert "no call was drafted for read_one_function" in said
    first, text = json.loads(log.read_text()), add_arm(project, "my-tool")
    assert first["argv"] == [first["cwd"], "--token", "opensesame", "--as=somebody", "fast", "{{x}}"]
    wanted = {"API_KEY": "hunter2hunter2", "RENAMED": "somebody", "TELEMETRY": "false"}
    assert wanted.items() <= first["env"].items()
    assert [word for word in ("opensesame", "hunter2", "somebody") if word in text + said] == []
    assert yaml.safe_load(text)["mcp"][:2] == ["{{ project }}/bin/serve", "{{ corpus }}"]
    env |= {"MY_TOOL_TOKEN": "another", "API_KEY": "key", "MODE": "slow"}
    project("call", "plan", env=env)
    assert json.loads(log.read_text())["argv"][2:5] == ["another", "--as=somebody", "slow"]


def test_a_server_over_http_gets_its_headers_from_vs_codes_settings(project):
    project.write("specs/plan.yaml", tokens_plan())
    log = project.root.parent / "seen.json"
    command = [sys.executable, SERVER, "http"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env={"LOG": str(log)}
    ) as child:
        try:
            url = f"http://127.0.0.1:{int(child.stdout.readline())}/mcp?api_key=opensesame"
            project.write(
                ".vscode/mcp.json",
                f"""{{ // comments and last commas are allowed here
                "servers": {{"remote": {{"type": "http", "url": "{url}",
                  "headers": {{"Authorization": "Bearer ${{input:my-token}}", "X-Team": "hunter2",}}}}}}}}""",
            )
            said = project("init", "--mcp", ".vscode/mcp.json", env={"MY_TOKEN": "letmein"}).stderr
        finally:
            child.kill()
    seen, text = json.loads(log.read_text()), add_arm(project, "remote")
    assert seen["path"] == "/mcp?api_key=opensesame"
    assert {"Authorization": "Bearer letmein", "X-Team": "hunter2"}.items() <= seen["headers"].items()
    assert [word for word in ("opensesame", "hunter2", "letmein") if word in text + said] == []
    project("validate")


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
