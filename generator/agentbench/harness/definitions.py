"""Counts what a server tells a model before any call: its tools' definitions and its instructions."""

from collections.abc import Callable, Mapping

from agentbench.basics.records import Json
from agentbench.harness.answers import compact
from agentbench.harness.tokenizer import Tokenizer
from agentbench.model import ArmFacts, Size, ToolDefinition


def definition_facts(
    tools: Mapping[str, Json], instructions: str, tokenizer: Tokenizer, normalised: Callable[[str], str]
) -> ArmFacts:
    """Returns their sizes, whole and in the parts that a client may send alone."""

    def size(text: str) -> Size:
        return Size.of(text := normalised(text), tokenizer.count(text))

    shown = {name: compact({k: v for k, v in tool.items() if k != "_meta"}) for name, tool in tools.items()}
    return ArmFacts(
        tools=list(tools),
        schema_tokens=size("".join(shown.values())).tokens,
        definitions={
            name: ToolDefinition(
                size(shown[name]).tokens,
                size(name).tokens,
                size(str(tool["description"])),
                {key: value for key, value in tool["_meta"].items() if isinstance(value, int)},
            )
            for name, tool in tools.items()
        },
        instruction_tokens=size(instructions).tokens,
        instructions=size(instructions),
        first_instruction_tokens=size(instructions.strip().partition("\n")[0]).tokens,
    )
