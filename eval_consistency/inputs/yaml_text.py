"""YAML built from the parser's events, so that scalars stay text and the limits hold while reading."""

from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct

from eval_consistency.inputs import limits
from eval_consistency.inputs.wording import shown
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.errors import InputError

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = ("", "~", "null")
_TAGS = {None, *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "seq", "map"))}


class _Node(Struct):
    value: Any
    size: int = 1
    height: int = 0


class YamlDocument:
    """`value` is the document; `line_of` finds any of its mappings and lists."""

    def __init__(self, text: str, path: Path):
        self._path = path
        self._anchors: dict[str, _Node] = {}
        self._lines: dict[int, int] = {}
        self._aliased = 0
        self._events = yaml.parse(text, _LOADER)
        try:
            self.value = self._only_document()
        except yaml.MarkedYAMLError as error:
            raise _syntax_fault(error, text, path) from None
        except UnicodeDecodeError:
            raise InputError(worded("files.yaml_tag", value="!"), path) from None
        except yaml.reader.ReaderError as error:
            line = text.count("\n", 0, max(text.find(chr(error.character)), 0)) + 1
            raise InputError(worded("files.yaml_control", code=error.character), path, line) from None

    def line_of(self, container: object) -> int | None:
        return self._lines.get(id(container))

    def _refuse(self, fault: str, event: Any, value: str = "", limit: int = limits.NESTING) -> InputError:
        message = worded(f"files.{fault}", value=shown(value), limit=limit)
        return InputError(message, self._path, event.start_mark.line + 1)

    def _only_document(self) -> Any:
        value = None
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                found = self._node(next(self._events), 0).value
                if found is not None and value is not None:
                    raise self._refuse("yaml_documents", event)
                value = value if found is None else found
        return value

    def _node(self, event: Any, depth: int) -> _Node:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, depth)
        if event.tag not in _TAGS:
            raise self._refuse("yaml_tag", event, event.tag)
        if isinstance(event, yaml.ScalarEvent):
            is_null = event.implicit[0] and event.value in _NULLS
            node = _Node(None if is_null else event.value, len(event.value) + 1)
        else:
            node = self._container(event, depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _alias(self, event: Any, depth: int) -> _Node:
        node = self._anchors.get(event.anchor)
        if node is None:
            raise self._refuse("yaml_alias", event, f"*{event.anchor}")
        self._aliased += node.size
        if self._aliased > limits.ALIASED_CHARACTERS:
            raise self._refuse("yaml_aliases", event, limit=limits.ALIASED_CHARACTERS)
        if depth + node.height > limits.NESTING:
            raise self._refuse("too_deep", event)
        return node

    def _container(self, start: Any, depth: int) -> _Node:
        if depth > limits.NESTING:
            raise self._refuse("too_deep", start)
        events, values, size, height = [], [], 1, 0
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            child = self._node(event, depth)
            events.append(event)
            values.append(child.value)
            size, height = size + child.size, max(height, child.height)
        value = (
            self._mapping(events[::2], values[1::2]) if isinstance(start, yaml.MappingStartEvent) else values
        )
        self._lines[id(value)] = start.start_mark.line + 1
        return _Node(value, size, height + 1)

    def _mapping(self, keys: list[Any], values: list[Any]) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key, value in zip(keys, values, strict=True):
            if not isinstance(key, yaml.ScalarEvent):
                raise self._refuse("yaml_key", key)
            if key.value == "<<" and key.implicit[0]:
                for source in reversed(value if isinstance(value, list) else [value]):
                    if not isinstance(source, dict):
                        raise self._refuse("yaml_merge", key)
                    merged.update(source)
            elif key.value in mapping:
                raise self._refuse("repeated_key", key, key.value)
            else:
                mapping[key.value] = value
        return merged | mapping


def _syntax_fault(error: yaml.MarkedYAMLError, text: str, path: Path) -> InputError:
    # An unclosed quote or a missing colon is noticed lines after the place to mend.
    began_earlier = any(words in (error.context or "") for words in ("quoted scalar", "simple key", "flow"))
    mark = error.context_mark if began_earlier else error.problem_mark
    line = mark.line + 1 if mark else 1
    if "nesting depth" in (error.problem or ""):
        # libyaml looks ahead, and may meet its own limit before we meet ours.
        return InputError(worded("files.too_deep", limit=limits.NESTING), path, line)
    lines = text.split("\n")
    written = "".join(lines[line - 1 : line])
    if "\t" in written:
        fault = "yaml_tab"
    elif any(space in "".join(lines[max(line - 2, 0) : line]) for space in "\xa0\u3000"):
        fault = "yaml_space"
    elif "：" in written and ": " not in written:
        fault = "yaml_colon"
    else:
        fault = "yaml_syntax"
    return InputError(worded(f"files.{fault}", problem=error.problem), path, line)
