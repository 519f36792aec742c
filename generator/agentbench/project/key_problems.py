"""Refuses the keys that are written into a plan's arms, as the arms are stored and published."""

import json
from collections.abc import Iterator

from agentbench.spec.arms import WITHOUT_ENV
from agentbench.spec.keys import written_keys
from agentbench.spec.plan import Plan
from agentbench.spec.problems import Problem


def key_problems(plan: Plan) -> Iterator[Problem]:
    """Yields a problem for each text with a key, which says what to write instead and quotes no key."""
    for name, arm in plan.arms.items():
        variables: dict[str, str] = {}
        for key in written_keys(arm.spec):
            field, last = key.trail[0], key.trail[-1]
            by_shell = field in WITHOUT_ENV
            text = key.rewritten(name, variables, *["${}"] * by_shell)
            own = [variable for variable, value in variables.items() if value in key.values]
            line = f"{last}: " * isinstance(last, str) + json.dumps(text, ensure_ascii=False)
            if field == "home_files":
                remedy = f"write the file in a `setup` step whose shell reads ${own[0]}"
            else:
                remedy = f"write {line} in its place" + ", in a command run by `sh -c`" * by_shell
            passed = ", ".join(dict.fromkeys([*arm.pass_env, *variables]))
            yield plan.problem(
                ("arms", name, *key.trail),
                f"this looks like a key, and arms are published; {remedy}, give the arm "
                f"`pass_env: [{passed}]`, and set {' and '.join(own)} in your environment",
            )
