"""The one recogniser of secrets, as it reads an arm."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agentbench.basics.secrets import environment_secrets, without_secrets
from agentbench.spec.keys import written_keys

COMMIT, SHA256 = "4a1d752c" * 5, "75e98c5f" * 8


@pytest.mark.parametrize(
    ("arm", "key"),
    [
        ({"env": {"GITHUB_TOKEN": "opensesame"}}, "opensesame"),
        ({"env": {"SERVICE_KEY": COMMIT}}, COMMIT),
        ({"env": {"SECRET_KEY_BASE": SHA256}}, SHA256),
        ({"env": {"NOTION": "x9sesame7q"}}, "x9sesame7q"),
        ({"env": {"DB": "postgres://me:sesame@localhost/db"}}, "sesame"),
        ({"env": {"A": "{{ env.MY_TOKEN | default('sesame') }}"}}, "sesame"),
        ({"env": {"SOURCE": "https://sesame@example.org/code.git"}}, "sesame"),
        ({"mcp": ["tool", "--api-key", "sesame"]}, "sesame"),
        ({"mcp": ["tool", "--key=a1b2c3d4"]}, "a1b2c3d4"),
        ({"mcp": ["tool", "-H", "Authorization: Bearer sesame"]}, "sesame"),
        ({"mcp": ["tool", "sk-proj-0aB1cD2eF3gH4iJ5"]}, "sk-proj-0aB1cD2eF3gH4iJ5"),
        ({"mcp": ["tool", "0123abcd" * 4]}, "0123abcd" * 4),
        ({"build": [{"run": ["sh", "-c", "NPM_TOKEN=sesame npm ci"]}]}, "sesame"),
        ({"steps": {"call": [{"call": "find", "with": {"apiKey": "sesame"}}]}}, "sesame"),
        ({"home_files": {".tool.json": '{"password": "sesame"}'}}, "sesame"),
        ({"url": "http://127.0.0.1:{{ port }}/s/Zjk3YTQ2NTMtOTg2/mcp"}, "Zjk3YTQ2NTMtOTg2"),
        ({"url": "https://example.org/mcp?mode=read-only&k=FAKE9x1"}, "FAKE9x1"),
        ({"url": "https://example.org/mcp?key=sesame&user={{ env.ME }}"}, "sesame"),
    ],
    ids=str,
)
def test_a_key_is_found_and_its_rewriting_holds_none(arm, key):
    (written,) = written_keys(arm)
    assert written.values == [key]
    assert key not in written.rewritten("tool", {})


@pytest.mark.parametrize(
    "word",
    [
        *("--max-tokens 500", "--max-tokens 20000000", "--token-limit 500", "--tokenizer cl100k_base"),
        *(
            COMMIT,
            SHA256,
            "--rev 4a1d752",
            f"ghcr.io/a/b@sha256:{SHA256}",
            f"git+https://example.org/a@{COMMIT}",
        ),
        *(
            "--model claude-sonnet-4-5-20250929",
            "mixtral8x7b",
            "Qwen2.5-Coder-32B-Instruct",
            "all-MiniLM-L6-v2",
        ),
        *("--key-file ./secret.pem", "--credentials {{ home }}/key.json", "/tmp/tmpa1b2c3d4/tool"),
        *("--auth none", "--no-auth server", "--token --verbose", "--sort-key filename", "--key filename"),
        *("--token {{env.TOKEN}}", "--token $TOKEN", "--api-key-env MY_API_KEY", "--session default"),
        *("base64ToUint8Array", "getXMLHttpRequest", "sk-learn-helper-package", "x86_64-unknown-linux-gnu"),
        *(
            "key=lambda",
            "token=lexer.next()",
            "https://example.org/v1/mcp?transport=streamable-http&v=2025-06-18",
        ),
        f"https://example.org/{COMMIT}/{SHA256}/tool.tar.gz",
    ],
)
def test_an_ordinary_argument_is_no_key(word):
    assert list(written_keys({"mcp": ["tool", *word.replace("{{ home }}", "{{home}}").split()]})) == []
    assert list(written_keys({"mcp": ["sh", "-c", f"tool {word}"]})) == []
    assert without_secrets(word) == word


def test_settings_in_the_environment_are_no_secrets(monkeypatch):
    settings = {"GITHUB_SHA": COMMIT, "SSH_AUTH_SOCK": "/run/a1b2c3d4", "XDG_SESSION_TYPE": "wayland"}
    settings |= {"TOKENIZERS_PARALLELISM": "false", "POSTGRES_PASSWORD": "postgres", "PWD": "/srv/code"}
    secrets = {"PGPASSWORD": "hunter2", "DEPLOY_PAT": "a1b2c3d4", "ANY": "ghp_a1b2c3d4e5"}
    monkeypatch.setattr("os.environ", settings | secrets | {"DATABASE": "db://me:s3same@host"})
    assert set(environment_secrets()) == {*secrets.values(), "s3same"}


@given(st.lists(st.sampled_from([*"=:/?&@ \n\"'", "--token", "https://", "a1b2c3d4", "key", "{{", "}}"])))
def test_redacting_twice_changes_nothing_more(pieces):
    once = without_secrets("".join(pieces))
    assert without_secrets(once) == once
