"""Writes drafted cases and plans as YAML."""

from typing import Any

import yaml

_SHORT = 80  # characters


def is_short(items: list[Any]) -> bool:
    """Whether a list suits one line. A longer one gets a line for each item, which keeps its diffs small."""
    return len(str(items)) <= _SHORT


class _Dumper(yaml.SafeDumper):
    def represent_sequence(self, tag: str, sequence: Any, flow_style: bool | None = None) -> Any:
        return super().represent_sequence(tag, sequence, flow_style if is_short(sequence) else False)


def as_yaml(data: Any) -> str:
    return yaml.dump(
        data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110
    )
