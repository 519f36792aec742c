"""Drafts an arm from a server's tool list, if one of its tools plainly takes a question."""

import re

from agentbench.basics.records import Json
from agentbench.harness.drafter import LaunchKeys
from agentbench.harness.tool_list import Parameter, Tool
from agentbench.spec.yaml_writer import as_yaml

_QUESTION = re.compile(r"question|task|prompt|task_?description", re.IGNORECASE)
# A `query` is as often a name, a pattern or SQL, so the tool has to say that it takes words.
_QUERY = re.compile(r"q|(search_?)?query", re.IGNORECASE)
_IN_WORDS = re.compile(r"natural.language|plain (english|language|words)|question|semantic", re.IGNORECASE)
_FOLDER = re.compile(r"((project|repo|repository|workspace)_?)?(root|dir|directory|path)|repo", re.IGNORECASE)
# A tool that takes a task may also carry it out, so its name has to say that it only looks.
_READS = re.compile(
    r"search|find|explore|context|retriev|route|locate|query|lookup|(?<![a-z])ask", re.IGNORECASE
)
_HEAD = """\
# yaml-language-server: $schema=../schemas/retrieval.json#/$defs/arm
# Drafted from the server's tool list. Check it with `agentbench try`.
# If a command must index the code first: setup: [{run: [my-tool, index, "{{ corpus }}"]}]
# If the answer gives places other than as path:line or as JSON, pick them with `places` under `search`.
"""


def _argument(tool: Tool, parameter: Parameter) -> str | None:
    if parameter.choices or (parameter.types and "string" not in parameter.types):
        return None
    in_words = _IN_WORDS.search(f"{tool.name} {tool.description} {parameter.description}")
    if _QUESTION.fullmatch(parameter.name) or (in_words and _QUERY.fullmatch(parameter.name)):
        return "{{ query }}"
    return "{{ corpus }}" if parameter.required and _FOLDER.fullmatch(parameter.name) else None


def draft_arm(launch: LaunchKeys, server: str, listed: list[Json]) -> str:
    """Writes the arm with the first such tool whose required arguments are understood; else nothing."""
    for tool in map(Tool.of, listed):
        arguments = {p.name: value for p in tool.parameters if (value := _argument(tool, p)) or p.required}
        values = list(arguments.values())
        if all(values) and values.count("{{ query }}") == 1 and _READS.search(tool.name):
            return _HEAD + as_yaml({**launch, "search": {"call": tool.name, "with": arguments}})
    return ""
