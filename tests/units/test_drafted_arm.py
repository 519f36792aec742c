"""The calls that `init` drafts from a tool list."""

import pytest
import yaml

from agentbench.measures.tokens.drafting.arm import draft_arm

SYMBOL = "{{ symbol }}"


def tool(name, /, *required, optional=(), **schemas):
    properties = {argument: {} for argument in (*required, *optional)} | schemas
    return {
        "name": name,
        "description": "",
        "inputSchema": {"required": [*required], "properties": properties},
    }


def drafted(*tools, server="acme"):
    return yaml.safe_load(draft_arm({"mcp": ["x"]}, server, list(tools)))


def test_a_drafted_arm_asks_for_the_body_and_never_looks_for_a_symbol_among_file_names():
    read = [{"call": "get_source", "with": {"symbol": SYMBOL, "includeCode": True}}]
    search = [{"call": "search_code", "with": {"pattern": SYMBOL}}]
    tools = [
        tool("find_files", "pattern"),
        tool("search_code", "pattern"),
        tool("get_source", "symbol", optional=["includeCode"]),
    ]
    assert drafted(*tools)["steps"] == {
        "read_one_function": read,
        "find_callers": search,
        "pre_edit_blast_radius": search,
        "locate_and_inspect": read,
    }


@pytest.mark.parametrize(
    "unfit",
    [
        tool("set_tool_tier", "tier"),
        tool("read_memory", "name"),
        tool("get_symbol_provenance", "symbol"),
        tool("replace_symbol_body", "symbol"),
        tool("search_issues", "query"),
        tool("get_source", "symbol_id"),
        tool("get_source", "symbol", "session"),
        tool("get_source", "name", name={"enum": ["a", "b"]}),
        tool("get_callers", "symbol", symbol={"type": "integer"}),
        tool("get_callers", "file"),
        tool("get_impact", optional=["changed_files"]),
        {"name": "get_source", "description": 7, "inputSchema": None},
    ],
)
def test_a_tool_that_does_not_plainly_fit_leaves_gaps(unfit):
    assert drafted(unfit, tool("build_index")) == {"mcp": ["x"]}


def test_a_gap_shows_the_nearest_call_and_locating_is_not_told_the_file():
    text = draft_arm({}, "", [tool("get_symbol_body", "file_path", "symbol_name")])
    assert list(yaml.safe_load(text)["steps"]) == ["read_one_function"]
    assert yaml.safe_load(text.replace("  # locate", "  locate"))["steps"]["locate_and_inspect"] == [
        {"call": "get_symbol_body", "with": {"file_path": "?", "symbol_name": SYMBOL}}
    ]


def test_the_servers_own_name_may_be_part_of_a_tools():
    assert "find_callers" in drafted(tool("acme_callers", "symbol"))["steps"]
    assert "steps" not in drafted(tool("acme_callers", "symbol"), server="other")


def test_only_a_tool_that_indexes_a_folder_is_the_set_up():
    tools = [
        tool("index_status"),
        tool("index_repo", "url"),
        tool("index_file", "path"),
        tool("source", "name"),
    ]
    assert "setup" not in drafted(*tools)
    assert drafted(*tools, tool("index_folder", "path"))["setup"] == [
        {"call": "index_folder", "with": {"path": "{{ corpus }}"}}
    ]
