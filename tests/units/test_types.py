"""Our own data has types, and those of a resolved spec say what its schema says."""

import ast
from collections.abc import Sequence
from pathlib import Path
from types import NoneType, UnionType
from typing import get_args, get_origin, get_type_hints, is_typeddict

import pytest

import agentbench
from agentbench.harness.drafter import LaunchKeys
from agentbench.measures.agent.plan import AgentKeys
from agentbench.measures.registry import measure_named
from agentbench.measures.retrieval.plan import RetrievalSpec
from agentbench.measures.tokens.plan import SymbolCase
from agentbench.model import ArmSpec, CaseSpec, SiteSpec, Spec
from agentbench.spec import schema as schemas

PACKAGE = Path(agentbench.__file__).parent
# The modules that may hold untyped maps, by whose data that is.
SOMEONE_ELSES = {
    "an author's files before their schema has accepted them, and JSON Schemas": """
        spec/arm_layers spec/csv_reader spec/documents spec/edits spec/loader spec/plan spec/references
        spec/rewrite spec/rewrite_yaml spec/schema spec/schema_errors spec/source spec/suites spec/variables
        spec/shipped spec/yaml_reader project/cases""",
    "another program's settings or task file": """
        project/client_settings project/mcp_config measures/tokens/drafting/convert corpus/servers
        corpus/staging""",
    "what a server lists and answers": """
        process/connection process/content process/http process/language_server process/replies process/stdio
        corpus/resolving harness/definitions harness/drafter harness/tool_list project/init
        measures/tokens/checks/layouts measures/tokens/drafting/arm measures/retrieval/drafted_arm""",
    "a tool's arguments, and the values of placeholders, which authors and tools give": """
        model spec/arms spec/placeholders process/workspace harness/tool runner/console cli/call
        measures/tokens/knowledge measures/tokens/reading measures/tokens/running measures/tokens/spare""",
    "a library's": "basics/records cli/options cli/trials",
}
KINDS = {str: "string", int: "integer", float: "number", bool: "boolean", list: "array", Sequence: "array"}


def is_untyped_map(node):
    if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Tuple):
        return ast.unparse(node.slice) == "(str, Any)"
    return isinstance(node, ast.Name) and node.id == "Json"


def test_untyped_maps_hold_only_someone_elses_data():
    found = {
        path.relative_to(PACKAGE).with_suffix("").as_posix()
        for path in PACKAGE.rglob("*.py")
        if path.parent.name != "examples" and any(map(is_untyped_map, ast.walk(ast.parse(path.read_bytes()))))
    }
    assert found == {module for modules in SOMEONE_ELSES.values() for module in modules.split()}


def faults(kind, options, place=""):
    """Yields each key or type that none of these schemas has."""
    if isinstance(kind, UnionType):
        for one in set(get_args(kind)) - {NoneType}:
            yield from faults(one, options, place)
        return
    if kind is object or any(schema.get("x-any") for schema in options):
        return
    allowed = {
        name for schema in options for name in schemas.types(schema) or ["string"] * ("enum" in schema)
    }
    if KINDS.get(get_origin(kind) or kind, "object") not in allowed:
        yield place
    elif is_typeddict(kind):
        for key, inner in get_type_hints(kind).items():
            known = [schema["properties"][key] for schema in options if key in schema.get("properties", ())]
            yield from faults(inner, known, f"{place}.{key}")
    elif get_args(kind):
        listed = [inner for schema in options for inner in schema.get("properties", {}).values()]
        rest = [schemas.child(schema, key) for schema in options for key in (0, "")]
        yield from faults(get_args(kind)[-1], listed + rest, f"{place}[]")


def plans(*names):
    return [measure_named(name).format.schema for name in names]


def entries(key, *names):
    return [schemas.child(schemas.child(plan, key), 0 if key == "cases" else "") for plan in plans(*names)]


@pytest.mark.parametrize(
    ("kind", "options", "own"),
    [
        (SiteSpec, [schemas.load(schemas.SITE)], []),
        # The loader writes `corpora` as a list of names, and adds `absent`.
        (Spec, plans("tokens", "retrieval", "agent"), [".absent", ".corpora"]),
        (RetrievalSpec, plans("tokens", "retrieval", "agent"), [".absent", ".corpora"]),
        (ArmSpec, entries("arms", "tokens"), []),
        (LaunchKeys, entries("arms", "tokens"), []),
        (AgentKeys, entries("arms", "agent"), []),
        (SymbolCase, entries("cases", "tokens", "retrieval"), []),
        (CaseSpec, entries("cases", "tokens"), [".expected_files", ".expected_functions", ".query"]),
    ],
)
def test_the_types_of_a_resolved_spec_agree_with_its_schema(kind, options, own):
    assert sorted(faults(kind, options)) == own
