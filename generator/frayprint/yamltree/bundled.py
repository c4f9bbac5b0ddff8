"""Reads our own YAML files. They need no places, checks or types, which makes them quicker."""

from pathlib import Path
from typing import Any

import yaml


def read_bundled(path: Path) -> dict[str, Any]:
    """Every single value is a text."""
    root = yaml.compose(path.read_bytes(), yaml.CBaseLoader)
    return dict(_plain_value(root)) if root else {}


def _plain_value(node: yaml.Node) -> Any:
    if isinstance(node, yaml.ScalarNode):
        return node.value
    if isinstance(node, yaml.MappingNode):
        return {key.value: _plain_value(value) for key, value in node.value}
    return [_plain_value(item) for item in node.value]
