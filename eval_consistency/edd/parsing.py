"""Bytes to a Spec. Whatever looks like a check and cannot be read as one is an error, never skipped."""

import codecs
import re
from bisect import bisect
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, count
from pathlib import Path

from markdown_it.tree import SyntaxTreeNode
from msgspec.structs import replace

from eval_consistency import languages
from eval_consistency.edd import evidence
from eval_consistency.edd.binding import binds, read_binding
from eval_consistency.edd.markdown import MAX_NESTING, blocks, first_line, lead
from eval_consistency.edd.spec import Check, Span, Spec
from eval_consistency.errors import InputError

MAX_BYTES = 1_000_000
KINDS = ("CC", "BC", "NFC")

_ID = r"[*_`\[]{0,2}(CC|BC|NFC)[-－‑–]?(\d{1,6}(?:\.\d{1,3})?[a-z]?)(?![a-z\d])[*_`\]]{0,2}"
_BOX = re.compile(r"\[(.?)\](?![(\[])")
_LABEL = re.compile(rf"\s*{_ID} ?[:：.、–—-]?(?:\*\*(?=\s))?", re.IGNORECASE)
_LOOKALIKE = re.compile(rf"[ \t]*(?:[-*+•]\s?)?[\[［【].?[\]］】]\s?{_ID}", re.IGNORECASE)
_UNBOXED = re.compile(rf"{_ID} ?[:：]")
_STRAY_BINDING = re.compile(r"[ \t　]*[-*+]?\s?(run|within|memory|timeout|exit|output)[:：]")
_UTF16 = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def read_bytes(path: Path) -> bytes:
    """Enough of the file to know whether it is too large."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def read_spec(path: Path) -> Spec:
    return parse_spec(read_bytes(path), path)


def decode(data: bytes, path: Path) -> tuple[str, str]:
    """The text and its encoding. A byte-order mark stays in the text, so that it is written back."""
    if len(data) > MAX_BYTES:
        raise InputError(f"over the limit of {MAX_BYTES // 10**6} MB for a spec; split it", path)
    encoding = _UTF16.get(data[:2], "utf-8")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise InputError("this is not UTF-8 text; save it as UTF-8", path)
    return text, encoding


def parse_spec(data: bytes, path: Path) -> Spec:
    text, encoding = decode(data, path)
    return _Reader(Spec(path=path, text=text, encoding=encoding)).read()


@cache
def _vocabulary(name: str) -> list[tuple[str, str, str]]:
    """Each language's patterns for headings or for fields, as (language, meaning, pattern)."""
    return [
        (language, meaning, pattern)
        for language in languages.available()
        for meaning, pattern in languages.data(language, "edd")[name].items()
    ]


@cache
def _field_label() -> re.Pattern[str]:
    names = "|".join(pattern for _, _, pattern in _vocabulary("fields"))
    # A label opens its line, or follows another field on it.
    before = r"^[\s>#*+-]{0,8}?| ?[|·,，;；] ?|\s(?=\*\*|__)|\s\s|　"
    return re.compile(rf"(?:{before})[*_]{{0,2}}({names})[*_]{{0,2}} ?[:：]", re.IGNORECASE)


def _within(node: SyntaxTreeNode, kind: str) -> Iterator[SyntaxTreeNode]:
    return (found for found in node.walk() if found.type == kind)


def _closed(fence: SyntaxTreeNode) -> bool:
    first, last = fence.map or (0, 0)
    return last - first == fence.content.count("\n") + 2 and fence.content[-1:] in ("", "\n")


class _Reader:
    def __init__(self, spec: Spec):
        self.spec = spec
        body = spec.text.removeprefix("\ufeff")
        self.root = blocks(body)
        # Only these three end a line in Markdown; str.splitlines knows more.
        self.lines: list[str] = re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", body)
        self.starts = list(accumulate(map(len, self.lines), initial=len(spec.text) - len(body)))
        self.section = ""
        self.checks: list[Check] = []
        self.bound: set[int] = set()  # The lines that are part of a binding.
        self.unboxed: dict[str, int] = {}

    def read(self) -> Spec:
        depth = 0
        for node in self.root.children:
            self._refuse_hidden_text(node)
            if node.type == "heading":
                depth = self._read_heading(node, depth)
            if not depth and node.type in ("heading", "paragraph", "bullet_list", "blockquote"):
                self._read_fields(node)
            if node.type == "fence" and node.info.strip() == evidence.FENCE_INFO:
                self._read_evidence(node)
            if self.section == "evidence" and node.type != "hr":
                self.spec.evidence_end = self._span(node).end
            elif self.section not in ("notes", "evidence"):
                self._refuse_lookalikes(node)
                self._find_checks(node)
                self._refuse_stray_bindings(node)
        self._number_checks()
        return self.spec

    def _fail(self, message: str, line: int) -> InputError:
        return InputError(message, self.spec.path, line)

    def _span(self, node: SyntaxTreeNode) -> Span:
        first, last = node.map or (0, 0)
        return Span(self.starts[first], self.starts[last])

    def _source(self, node: SyntaxTreeNode) -> Iterator[tuple[int, str]]:
        """The numbered lines of prose under `node`, without code or HTML."""
        for inline in _within(node, "inline"):
            yield from enumerate(inline.content.split("\n"), first_line(inline))

    def _read_heading(self, node: SyntaxTreeNode, depth: int) -> int:
        """Enter the section that the heading opens, and give that section's depth."""
        level, words = int(node.tag[1]), node.children[0].content
        if level == 1 and not self.spec.title and not depth:
            self.spec.title = self._span(node)
            return 0
        if self.section and level > depth:
            return depth
        self.section = ""
        for language, meaning, pattern in _vocabulary("headings"):
            if re.search(pattern, words, re.IGNORECASE):
                self.section, self.spec.language = meaning, language
                return level
        return depth

    def _read_fields(self, node: SyntaxTreeNode) -> None:
        for number, _ in self._source(node):
            line = re.split(r"[\r\n]|<!--|<br", self.lines[number - 1])[0]
            labels = list(_field_label().finditer(line))
            ends = [label.start() for label in labels[1:]] + [len(line)]
            for label, end in zip(labels, ends, strict=False):
                value = line[label.end() : end].lstrip(" \t　*_")
                start = self.starts[number - 1] + end - len(value)
                field = next(
                    f for _, f, names in _vocabulary("fields") if re.fullmatch(names, label[1], re.I)
                )
                if getattr(self.spec, field) is None:
                    setattr(self.spec, field, Span(start, start + len(value.rstrip(" \t　*_\\"))))

    def _read_evidence(self, node: SyntaxTreeNode) -> None:
        entry = evidence.from_block(node.content, self.spec.path, first_line(node))
        if entry.check in self.spec.evidence:
            raise self._fail(f"a second evidence block for {entry.check}; delete one", first_line(node))
        self.spec.evidence[entry.check] = entry
        self.spec.evidence_spans[entry.check] = self._span(node)

    def _find_checks(self, node: SyntaxTreeNode, inside_check: bool = False) -> None:
        if node.type == "list_item":
            if self._is_check(node, inside_check):
                self._read_check(node)
                inside_check = True
            elif binds(node) and first_line(node) not in self.bound and (self.section or inside_check):
                raise self._fail("indent this line two spaces more than the check it binds", first_line(node))
            elif self.section and (unboxed := _UNBOXED.match(lead(node))):
                self.unboxed[_id(unboxed)] = first_line(node)
        for child in node.children:
            self._find_checks(child, inside_check)

    def _is_check(self, item: SyntaxTreeNode, inside_check: bool) -> bool:
        """A task with an id is a check. So is any other in a section of checks, unless it is a detail."""
        box = _BOX.match(lead(item))
        return bool(box and (_LABEL.match(lead(item), box.end()) or (self.section and not inside_check)))

    def _read_check(self, item: SyntaxTreeNode) -> None:
        text, number = lead(item), first_line(item.children[0])
        nested = [child for part in item.children if part.type.endswith("_list") for child in part.children]
        binding, used = read_binding(nested, self.spec.path)
        self.bound.update(map(first_line, used))
        opening, _, rest = text.partition("]")
        label = _LABEL.match(rest)
        claim = " ".join(rest[label.end() if label else 0 :].split())
        details = " ".join(
            word for part in item.children[1:] for word in " ".join(self._details(part)).split()
        )
        start = self.starts[number - 1] + self.lines[number - 1].index("[") + 1
        box = Span(start, start + len(opening) - 1)
        self.checks.append(Check(_id(label) if label else self.section, claim, details, number, box, binding))

    def _details(self, node: SyntaxTreeNode) -> Iterator[str]:
        if node.type == "list_item" and (first_line(node) in self.bound or self._is_check(node, True)):
            return
        if node.type in ("inline", "fence", "code_block"):
            yield node.content[box.end() :] if (box := _BOX.match(node.content)) else node.content
        for child in node.children:
            yield from self._details(child)

    def _refuse_hidden_text(self, top: SyntaxTreeNode) -> None:
        """What is opened and never closed hides every check after it."""
        for node in top.walk():
            line = first_line(node)
            if node.type == "fence" and not _closed(node):
                raise self._fail(f"this code block is never closed; end it with {node.markup}", line)
            if node.type == "html_block" and node.content.rfind("<!--") > node.content.rfind("-->"):
                raise self._fail("this comment is never closed; end it with -->", line)
            if node.level >= MAX_NESTING - 2:
                raise self._fail("lists and quotes are nested too deeply here", line)

    def _refuse_lookalikes(self, node: SyntaxTreeNode) -> None:
        """Lines that were meant as checks, and that Markdown takes for text, HTML or indented code."""
        tasks = {
            first_line(item.children[0]) for item in _within(node, "list_item") if _BOX.match(lead(item))
        }
        lines = list(self._source(node))
        for block in node.walk() if self.section else ():
            if block.type in ("html_block", "code_block") and not block.content.lstrip().startswith("<!--"):
                lines += enumerate(block.content.split("\n"), first_line(block))
        for number, line in lines:
            if number not in tasks and _LOOKALIKE.match(line):
                mend = "write it as `- [ ] CC-1: ...`, unindented and apart from any HTML"
                raise self._fail(f"Markdown does not read this as a check; {mend}", number)

    def _refuse_stray_bindings(self, node: SyntaxTreeNode) -> None:
        for number, line in self._source(node) if self.section else ():
            stray = number not in self.bound and _STRAY_BINDING.match(line)
            if stray and (stray[1] == "run" or self._follows_command(number)):
                raise self._fail(f"write this as `  - {stray[1]}: ...`, directly under its check", number)

    def _follows_command(self, number: int) -> bool:
        before = bisect(self.checks, number, key=lambda check: check.line)
        return bool(before and self.checks[before - 1].binding)

    def _number_checks(self) -> None:
        """File the checks by id. One without an id takes the first free number of its section."""
        taken = {check.id for check in self.checks}
        free = {kind: _unused(kind, taken) for kind in KINDS}
        for check in self.checks:
            if check.id in KINDS:
                check = replace(check, id=next(free[check.id]))
            if earlier := self.spec.checks.get(check.id):
                raise self._fail(
                    f"{check.id} is already used on line {earlier.line}; renumber one", check.line
                )
            self.spec.checks[check.id] = check
        for check_id, line in self.unboxed.items():
            if check_id not in self.spec.checks:
                raise self._fail(f"{check_id} has no box; write `- [ ] {check_id}: ...`", line)


def _id(label: re.Match[str]) -> str:
    return f"{label[1].upper()}-{label[2].lower()}"


def _unused(kind: str, taken: set[str]) -> Iterator[str]:
    return (f"{kind}-{number}" for number in count(1) if f"{kind}-{number}" not in taken)
