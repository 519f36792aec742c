"""Picks a server's calls for the standard tasks, from the names of its tools and of their parameters.

A tool is taken only if every word of its name is understood, and every argument that it requires. A single
strange word, as in `read_memory` or `symbol_id`, is enough to leave the task to the arm's author.
"""

import re
from collections.abc import Sequence

from agentbench.harness.tool_list import Parameter, Tool
from agentbench.measures.tokens.tasks import TASKS, Task
from agentbench.model import StepSpec

SYMBOL, FILE, LINE, CORPUS = "{{ symbol }}", "{{ file }}", "{{ line }}", "{{ corpus }}"
UNKNOWN = "?"


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Words that say nothing about what a tool does with a symbol.
_PLAIN = _set(
    "get find show list check fetch view lookup tool code symbol symbols function for of by to name all"
)
_SOURCE = ("body", "source", "definition", "node", "read", "explore")
_CALLERS = ("callers", "caller", "references", "referencing", "refs", "usages", "uses")
_IMPACT = ("impact", "blast radius", "edit context", "dependents")
_LOCATE = ("locate", "explore")
_TEXT_SEARCH = _set("search grep code text pattern regex advanced for tool")
_INDEXING = _set("index build create run or update deep full graph folder directory repo repository project")
_INDEXING |= _set("code codebase workspace tool")
_BODY_SWITCH = re.compile(r"(include|with) (body|code|source)")
_NAMES = re.compile(
    r"((symbol|function|method)( name)?|name( path)?|identifier|(search )?(query|term))( pattern)?"
)
_PATTERNS = re.compile(r"((substring|search|regex) )?pattern|regex")
_FOLDERS = re.compile(
    r"((project|repo|repository|workspace) )?(root|dir|directory|folder)( path| dir)?|(project|repo) path"
)
_FILES = re.compile(r"(relative )?(file ?(path|name)?|path)")


def words(name: str) -> list[str]:
    return re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])([A-Z])", r"_\1", name).lower())


def _argument(parameter: Parameter, searches_text: bool = False) -> str:
    name = " ".join(words(parameter.name))
    if name in ("line", "line number"):
        return LINE
    if parameter.choices or (parameter.types and "string" not in parameter.types):
        return UNKNOWN
    if _NAMES.fullmatch(name) or (searches_text and _PATTERNS.fullmatch(name)):
        return SYMBOL
    if _FOLDERS.fullmatch(name):
        return CORPUS
    if _FILES.fullmatch(name):
        return CORPUS if searches_text else FILE
    return UNKNOWN


def _call(tool: Tool, searches_text: bool = False) -> StepSpec:
    """Fills the required arguments, and an optional one if only that can take the symbol."""
    arguments = {p.name: _argument(p, searches_text) for p in tool.parameters if p.required}
    optional = (p.name for p in tool.parameters if _argument(p, searches_text) == SYMBOL)
    if SYMBOL not in arguments.values() and (name := next(optional, None)):
        arguments[name] = SYMBOL
    return {"call": tool.name, "with": arguments}


def _as_given(call: StepSpec, task: Task) -> StepSpec:
    """Returns a call with UNKNOWN for each field that the task does not give."""
    withheld = (FILE, LINE) if task.hides_place else ()
    return call | {"with": {name: UNKNOWN if v in withheld else v for name, v in call["with"].items()}}


def is_sound(call: StepSpec) -> bool:
    values = list(call["with"].values())
    return UNKNOWN not in values and values.count(SYMBOL) == 1


def _body_switches(tool: Tool) -> dict[str, bool]:
    return {p.name: True for p in tool.parameters if _BODY_SWITCH.fullmatch(" ".join(words(p.name)))}


class ListedServer:
    def __init__(self, name: str, tools: Sequence[Tool]) -> None:
        prefixes = {tuple(words(tool.name)[:1]) for tool in tools}
        brand = {
            *words(name),
            "".join(words(name)),
            *(prefixes.pop() if len(prefixes) == 1 < len(tools) else ()),
        }
        brand -= _PLAIN | _TEXT_SEARCH | _INDEXING | _set(" ".join(_SOURCE + _CALLERS + _IMPACT + _LOCATE))
        self._tools = [(tool, frozenset(words(tool.name)) - brand) for tool in tools]

    def _named(self, phrases: Sequence[str]) -> list[Tool]:
        """The tools whose names say one of the phrases and nothing else, in the order of the phrases."""
        allowed = _PLAIN | _set(" ".join(phrases))
        return [tool for phrase in phrases for tool, own in self._tools if _set(phrase) <= own <= allowed]

    def _readers(self) -> list[StepSpec]:
        """The calls that give a symbol's source: by the tool's name, or by a switch that it has."""
        plain = [(tool, own) for tool, own in self._tools if own <= _PLAIN and own & {"symbol", "function"}]
        tools = [
            *self._named(_SOURCE),
            *(t for t, own in plain if _body_switches(t) or own & {"get", "show"}),
        ]
        return [(call := _call(tool)) | {"with": call["with"] | _body_switches(tool)} for tool in tools]

    def _text_searches(self) -> list[StepSpec]:
        found = (tool for tool, own in self._tools if own <= _TEXT_SEARCH and own & {"search", "grep"})
        return [_call(tool, searches_text=True) for tool in found]

    def candidates(self) -> dict[str, list[StepSpec]]:
        """The calls that may fit each task, the nearest first, with UNKNOWN for what could not be filled."""
        by_kind = {
            "source": self._readers(),
            "callers": list(map(_call, self._named(_CALLERS))),
            "impact": list(map(_call, self._named(_IMPACT))),
            "locate": list(map(_call, self._named(_LOCATE))),
            "search": self._text_searches(),
        }
        return {
            name: [_as_given(call, task) for kind in task.tools for call in by_kind[kind]]
            for name, task in TASKS.items()
        }

    def indexing(self) -> StepSpec | None:
        """The call that indexes the corpus, if a tool plainly does that."""
        for tool, own in self._tools:
            if own <= _INDEXING and ("index" in own or {"build", "graph"} <= own):
                arguments = {p.name: _argument(p, searches_text=True) for p in tool.parameters if p.required}
                if set(arguments.values()) <= {CORPUS}:
                    return {"call": tool.name, "with": arguments} if arguments else {"call": tool.name}
        return None
