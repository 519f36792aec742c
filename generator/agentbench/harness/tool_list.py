"""Reads the tools that a server lists, whose schemas are the server's own and may have any shape."""

import textwrap
from dataclasses import dataclass
from typing import Any, Self

from agentbench.basics.records import Json, as_list, as_map
from agentbench.harness.answers import compact

_DEEPEST = 4  # a schema may refer to itself


@dataclass(frozen=True)
class Parameter:
    name: str
    required: bool
    types: tuple[str, ...]  # none where the schema does not say
    choices: tuple[str, ...]  # as JSON
    default: str  # as JSON; empty without one
    description: str
    members: tuple["Parameter", ...]  # of an object, or of the objects in a list

    def lines(self) -> list[str]:
        kind = " | ".join(self.choices or self.types)
        facts = [kind, "required" * self.required, self.default and f"default {self.default}"]
        inner = [*self.description.splitlines(), *(line for m in self.members for line in m.lines())]
        return [f"{self.name}: {', '.join(filter(None, facts)) or 'any'}", *(f"    {line}" for line in inner)]


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    parameters: tuple[Parameter, ...]

    @classmethod
    def of(cls, listed: Json) -> Self:
        schema = as_map(listed["inputSchema"])
        return cls(listed["name"], str(listed["description"]).strip(), _parameters([schema], schema, 0))

    @property
    def signature(self) -> str:
        """The name and parameters, such as `source(symbol, file?)`, where ? marks an optional parameter."""
        return f"{self.name}({', '.join(p.name + '?' * (not p.required) for p in self.parameters)})"

    @property
    def details(self) -> str:
        """The whole description and then the parameters, indented to stand under the signature."""
        parts = self.description, "\n".join(line for p in self.parameters for line in p.lines())
        return textwrap.indent("\n\n".join(filter(None, parts)), "    ")


def _forms(schema: Any, root: Json, depth: int = 0) -> list[Json]:
    """Returns a schema with those that it refers to or offers as alternatives."""
    schema = as_map(schema)
    others = [other for key in ("anyOf", "oneOf", "allOf") for other in as_list(schema.get(key))]
    if isinstance(reference := schema.get("$ref"), str):
        target = root
        for key in reference.split("/")[1:]:
            target = as_map(target.get(key))
        others.append(target)
    return [
        schema,
        *(form for other in others if depth < _DEEPEST for form in _forms(other, root, depth + 1)),
    ]


def _parameters(forms: list[Json], root: Json, depth: int) -> tuple[Parameter, ...]:
    required = [name for form in forms for name in as_list(form.get("required"))]
    schemas: Json = {
        name: schema for form in forms for name, schema in as_map(form.get("properties")).items()
    }
    schemas |= {name: {} for name in required if isinstance(name, str) and name not in schemas}
    return tuple(_parameter(name, name in required, schema, root, depth) for name, schema in schemas.items())


def _parameter(name: str, required: bool, schema: Any, root: Json, depth: int) -> Parameter:
    forms = _forms(schema, root)
    items = [item for form in forms if "items" in form for item in _forms(form["items"], root)]
    inside = " | ".join(_choices(items) or _types(items))
    return Parameter(
        name,
        required,
        tuple(f"array of {inside}" if kind == "array" and inside else kind for kind in _types(forms)),
        _choices(forms),
        next((compact(form["default"]) for form in forms if form.get("default") is not None), ""),
        next((str(form["description"]).strip() for form in forms if form.get("description")), ""),
        _parameters([*forms, *items], root, depth + 1) if depth < _DEEPEST else (),
    )


def _types(forms: list[Json]) -> list[str]:
    named = (kind for form in forms for kind in as_list(form.get("type")) or [form.get("type")])
    return list(dict.fromkeys(kind for kind in named if isinstance(kind, str) and kind != "null"))


def _choices(forms: list[Json]) -> tuple[str, ...]:
    lists = ([form["const"]] if "const" in form else as_list(form.get("enum")) for form in forms)
    return tuple(compact(value) for values in lists for value in values)
