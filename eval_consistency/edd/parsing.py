"""Bytes to a Spec: its sections, fields and evidence."""

import codecs
import re
from functools import cache
from itertools import accumulate
from pathlib import Path

from markdown_it.tree import SyntaxTreeNode

from eval_consistency.edd import vocabulary
from eval_consistency.edd.blocks import MAX_NESTING, blocks, first_line, prose
from eval_consistency.edd.finding import OTHER, Finder
from eval_consistency.edd.spec import FENCE_INFO, Span, Spec, from_block
from eval_consistency.edd.vocabulary import refusal

MAX_BYTES = 1_000_000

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
        raise refusal("too_large", path, limit=MAX_BYTES // 10**6)
    encoding = _UTF16.get(data[:2], "utf-8")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise refusal("not_utf8", path)
    return text, encoding


def parse_spec(data: bytes, path: Path) -> Spec:
    text, encoding = decode(data, path)
    return _Reader(Spec(path=path, text=text, encoding=encoding)).read()


@cache
def _field_label() -> re.Pattern[str]:
    names = "|".join(pattern for _, _, pattern in vocabulary.entries("fields"))
    # A label opens its line, or follows another field on it.
    before = r"^[\s>#*+-]{0,8}?| ?[|·,，;；] ?|\s(?=\*\*|__)|\s\s|　"
    return re.compile(rf"(?:{before})[*_]{{0,2}}({names})[*_]{{0,2}} ?[:：]", re.IGNORECASE)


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
        self.section = OTHER
        self.depth = 0  # Of the heading that opened the section.
        self.opened: set[str] = set()

    def read(self) -> Spec:
        finder = Finder(self.spec.path, self.lines, self.starts)
        for node in self.root.children:
            self._refuse_hidden_text(node)
            if node.type == "heading":
                self._read_heading(node)
            if not self.opened and node.type in ("heading", "paragraph", "bullet_list", "blockquote"):
                self._read_fields(node)
            if self.section == "evidence" and node.type != "hr":
                self.spec.evidence_end = self._span(node).end
            if node.type == "fence" and node.info.strip() == FENCE_INFO:
                self._read_evidence(node)
            elif self._span(node) != self.spec.title:
                finder.read(node, self.section)
        self.spec.checks = finder.finish()
        return self.spec

    def _span(self, node: SyntaxTreeNode) -> Span:
        first, last = node.map or (0, 0)
        return Span(self.starts[first], self.starts[last])

    def _read_heading(self, node: SyntaxTreeNode) -> None:
        level, words = int(node.tag[1]), node.children[0].content.lower()
        if level == 1 and not self.spec.title and not self.opened:
            self.spec.title = self._span(node)
            return
        named = (entry for entry in vocabulary.entries("headings") if re.search(entry[2], words))
        language, section, _ = next(named, ("", "", ""))
        # A subheading stays in its section. Under the notes, one can still open a section that is missing.
        opens = self.section == "notes" and section and section not in self.opened
        if self.section != OTHER and level > self.depth and not opens:
            return
        if section:
            self.spec.language = language
            self.opened.add(section)
        elif vocabulary.signals("remarks", words) and not vocabulary.signals("checks", words):
            section = "notes"
        self.section, self.depth = section or OTHER, level

    def _read_fields(self, node: SyntaxTreeNode) -> None:
        for number, _ in prose(node):
            line = re.split(r"[\r\n]|<!--|<br", self.lines[number - 1])[0]
            labels = list(_field_label().finditer(line))
            ends = [label.start() for label in labels[1:]] + [len(line)]
            for label, end in zip(labels, ends, strict=False):
                value = line[label.end() : end].lstrip(" \t　*_")
                start = self.starts[number - 1] + end - len(value)
                field = vocabulary.meaning_of("fields", label[1])
                if field and getattr(self.spec, field) is None:
                    setattr(self.spec, field, Span(start, start + len(value.rstrip(" \t　*_\\"))))

    def _read_evidence(self, node: SyntaxTreeNode) -> None:
        entry = from_block(node.content, self.spec.path, first_line(node))
        if entry.check in self.spec.evidence:
            raise refusal("evidence_twice", self.spec.path, first_line(node), id=entry.check)
        self.spec.evidence[entry.check] = entry
        self.spec.evidence_spans[entry.check] = self._span(node)

    def _refuse_hidden_text(self, top: SyntaxTreeNode) -> None:
        """What is opened and never closed hides every check after it."""
        for node in top.walk():
            line = first_line(node)
            if node.type == "fence" and not _closed(node):
                raise refusal("open_fence", self.spec.path, line, end=node.markup)
            if node.type == "html_block" and node.content.rfind("<!--") > node.content.rfind("-->"):
                raise refusal("open_comment", self.spec.path, line)
            if node.level >= MAX_NESTING - 2:
                raise refusal("nested", self.spec.path, line)
