"""YAML built from the parser's events, so that scalars stay text and the limits hold while reading."""

from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct

from eval_consistency.inputs import limits
from eval_consistency.inputs.wording import TOO_DEEP, repeated_key, shown
from eval_consistency.support.errors import InputError

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = ("", "~", "null")
_TAGS = {None, *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "seq", "map"))}
_QUOTE = "If it is text, put it in quotes"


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
            raise InputError(f"a YAML tag (it starts with !) cannot be read. {_QUOTE}", path) from None
        except yaml.reader.ReaderError as error:
            line = text.count("\n", 0, max(text.find(chr(error.character)), 0)) + 1
            message = f"YAML does not allow the control character U+{error.character:04X}. Remove it"
            raise InputError(message, path, line) from None

    def line_of(self, container: object) -> int | None:
        return self._lines.get(id(container))

    def _refuse(self, message: str, event: Any) -> InputError:
        return InputError(message, self._path, event.start_mark.line + 1)

    def _only_document(self) -> Any:
        value = None
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                found = self._node(next(self._events), 0).value
                if found is not None and value is not None:
                    raise self._refuse("a second YAML document starts here. Merge it into the first", event)
                value = value if found is None else found
        return value

    def _node(self, event: Any, depth: int) -> _Node:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, depth)
        if event.tag not in _TAGS:
            raise self._refuse(f"the YAML tag {shown(event.tag)} is not supported. {_QUOTE}", event)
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
            raise self._refuse(f"the alias {shown('*' + event.anchor)} names nothing above. {_QUOTE}", event)
        self._aliased += node.size
        if self._aliased > limits.ALIASED_CHARACTERS:
            message = f"aliases repeat more than {limits.ALIASED_CHARACTERS:,} characters, which is the limit"
            raise self._refuse(f"{message}. Use fewer", event)
        if depth + node.height > limits.NESTING:
            raise self._refuse(TOO_DEEP, event)
        return node

    def _container(self, start: Any, depth: int) -> _Node:
        if depth > limits.NESTING:
            raise self._refuse(TOO_DEEP, start)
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
                raise self._refuse(f"a key must be plain text. {_QUOTE}", key)
            if key.value == "<<" and key.implicit[0]:
                for source in reversed(value if isinstance(value, list) else [value]):
                    if not isinstance(source, dict):
                        raise self._refuse("<< merges mappings only. Point it at one", key)
                    merged.update(source)
            elif key.value in mapping:
                raise self._refuse(repeated_key(key.value), key)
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
        return InputError(TOO_DEEP, path, line)
    lines = text.split("\n")
    written = "".join(lines[line - 1 : line])
    if "\t" in written:
        mend = "Indent with spaces, not tabs"
    elif any(space in "".join(lines[max(line - 2, 0) : line]) for space in "\xa0\u3000"):
        mend = "Retype the no-break or full-width space, on this line or the one above, as a plain space"
    elif "：" in written and ": " not in written:
        mend = "Follow each key with an ASCII colon and a space, not a full-width colon"
    else:
        mend = "Check the indentation, close quotes and brackets, and quote text that holds a colon"
    return InputError(f"not valid YAML: {error.problem}. {mend}", path, line)
