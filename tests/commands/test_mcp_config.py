"""`init --mcp FILE`, with the settings that clients keep."""

import json
import subprocess
import sys
from pathlib import Path

import yaml

from support import tokens_plan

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
