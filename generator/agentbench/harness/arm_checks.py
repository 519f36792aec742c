"""Finds the keys of an arm that do not go together."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from agentbench.process.workspace import SEEDS_REAL_HOME
from agentbench.spec import schema as schemas
from agentbench.spec.plan import Plan
from agentbench.spec.problems import Problem


def check_tools(plan: Plan) -> Iterator[Problem]:
    for name, arm in plan.arms.items():
        if not (arm.mcp or arm.url):
            for trail, value, schema in schemas.walk(arm.spec, arm.schema, ("arms", name), skip=("x-any",)):
                if "call" in schema.get("properties", {}) and "call" in value:
                    message = f"arm '{name}' needs `mcp` or `url` for a `call` step"
                    yield plan.problem((*trail, "call"), message)
                    break
        if "headers" in arm.spec and not arm.url:
            yield plan.problem(("arms", name, "headers"), "`headers` needs `url`", key=True)
        for key, variable in dict.fromkeys(v[:2] for v in arm.variables if v.name not in arm.pass_env):
            yield plan.problem(("arms", name, key), f"`{key}` uses env.{variable}; list it under `pass_env`")
        seeded = {PurePosixPath(file): file for file in arm.home_files}
        folders = {parent for path in seeded for parent in (*path.parents, PurePosixPath())}
        for folder in sorted(seeded.keys() & folders):
            trail = ("arms", name, "home_files", seeded[folder])
            yield plan.problem(trail, f"'{seeded[folder]}' cannot be both a file and a folder", key=True)
        if seeded and arm.home == "inherit":
            yield plan.problem(("arms", name, "home_files"), str(SEEDS_REAL_HOME), key=True)
