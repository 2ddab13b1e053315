"""YAML whose scalars stay the text that was typed, read within the limits."""

from pathlib import Path
from typing import Any

import yaml

from eval_consistency.inputs import limits
from eval_consistency.inputs.wording import shown
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.errors import InputError

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = ("", "~", "null")
_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "seq", "map")}
# Characters that look right and are not, with the message for each.
_HINTS = {"\t": "yaml_tab", "\xa0": "yaml_space", "\u3000": "yaml_space"}


class YamlDocument:
    """`value` is the document; `line_of` finds any of its mappings and lists."""

    def __init__(self, text: str, path: Path):
        self._path = path
        self._lines: dict[int, int] = {}
        # An alias is written out wherever it stands, which could fill the memory.
        self._characters_left = len(text) + limits.ALIASED_CHARACTERS
        try:
            self._check_nesting(text)
            documents = [node for node in yaml.compose_all(text, _LOADER) if node.value != ""]
        except yaml.MarkedYAMLError as error:
            raise _syntax_fault(error, text, path) from None
        except UnicodeDecodeError:
            raise InputError(worded("files.yaml_tag", value="!"), path) from None
        except yaml.reader.ReaderError as error:
            line = text.count("\n", 0, max(text.find(chr(error.character)), 0)) + 1
            raise InputError(worded("files.yaml_control", code=error.character), path, line) from None
        if len(documents) > 1:
            raise self._refuse("yaml_documents", documents[1])
        self.value = self._value(documents[0], 0) if documents else None

    def line_of(self, container: object) -> int | None:
        return self._lines.get(id(container))

    def _refuse(self, fault: str, node: Any, value: str = "") -> InputError:
        message = worded(
            f"files.{fault}", value=shown(value), limit=limits.NESTING, most=limits.ALIASED_CHARACTERS
        )
        return InputError(message, self._path, node.start_mark.line + 1)

    def _check_nesting(self, text: str) -> None:
        """Before composing, which recurses in C and would crash."""
        depth = 0
        for event in yaml.parse(text, _LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > limits.NESTING:
                raise self._refuse("too_deep", event)

    def _value(self, node: yaml.Node, depth: int) -> Any:
        self._characters_left -= len(node.value)
        if self._characters_left < 0 or depth > limits.NESTING:
            raise self._refuse("yaml_aliases", node)
        if node.tag not in _TAGS:
            raise self._refuse("yaml_tag", node, node.tag)
        if isinstance(node, yaml.ScalarNode):
            return None if node.value in _NULLS and not node.style else node.value
        is_list = isinstance(node, yaml.SequenceNode)
        value = (
            [self._value(item, depth + 1) for item in node.value] if is_list else self._mapping(node, depth)
        )
        self._lines[id(value)] = node.start_mark.line + 1
        return value

    def _mapping(self, node: yaml.Node, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key, child in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self._refuse("yaml_key", key)
            if key.value in mapping:
                raise self._refuse("repeated_key", key, key.value)
            self._characters_left -= len(key.value)
            value = self._value(child, depth + 1)
            if key.value != "<<" or key.style:
                mapping[key.value] = value
                continue
            for source in reversed(value if isinstance(value, list) else [value]):
                if not isinstance(source, dict):
                    raise self._refuse("yaml_key", key)
                merged.update(source)
        return merged | mapping


def _syntax_fault(error: yaml.MarkedYAMLError, text: str, path: Path) -> InputError:
    # An unclosed quote or a missing colon is noticed lines after the place to mend.
    began_earlier = any(words in (error.context or "") for words in ("quoted scalar", "simple key", "flow"))
    mark = error.context_mark if began_earlier else error.problem_mark
    line = mark.line + 1 if mark else 1
    if "nesting depth" in (error.problem or ""):
        # libyaml looks ahead, and may meet its own limit before we meet ours.
        return InputError(worded("files.too_deep", limit=limits.NESTING), path, line)
    written = "".join(text.split("\n")[max(line - 2, 0) : line])
    hint = next((hint for mark, hint in _HINTS.items() if mark in written), "yaml_syntax")
    return InputError(worded(f"files.{hint}", problem=error.problem), path, line)
