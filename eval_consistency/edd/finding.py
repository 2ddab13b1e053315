"""Finding a spec's checks. Whatever looks like one and cannot be read as one is an error, never skipped."""

import re
from bisect import bisect
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from markdown_it.tree import SyntaxTreeNode
from msgspec.structs import replace

from eval_consistency.edd.binding import EXAMPLES, binds, key_and_value, meaning, read_binding, refuse_demand
from eval_consistency.edd.blocks import first_line, lead, prose
from eval_consistency.edd.spec import Check, Span
from eval_consistency.edd.vocabulary import refusal

KINDS = ("CC", "BC", "NFC")
OTHER = "OC"  # The section, and the prefix of ids, under any heading that is not known.

_NUMBER = r"(\d{1,6}(?:\.\d{1,3})?[A-Za-z]?)(?![A-Za-z\d])"  # 1, 1.2 or 1a.
# A prefix of the user's own needs a colon after the id, and `UTF-8:` is still none.
_PREFIX = r"((?ai:CC|BC|NFC)|(?!UTF|ISO|SHA|RFC)[A-Z]{1,6}(?=-[\d.]{1,10}[*_`\]]{0,2} ?[:：]))"
_BOX = re.compile(r"\[(.?)\](?![(\[])")
# An id that opens a text, with the marks around it.
_LABEL = re.compile(
    rf"\s*[*_`\[]{{0,2}}{_PREFIX}[-－‑–]?{_NUMBER}[*_`\]]{{0,2}} ?[:：.、–—-]?(?:\*\*(?=\s))?"
)
_MENTION = re.compile(rf"(?<![A-Za-z\d])(CC|BC|NFC)[-－‑–]{_NUMBER}")
# A box where Markdown sees no task.
_LOOKALIKE = re.compile(r"\s*(?:[-*+•]\s?|\d{1,3}[.)]\s?)?(?:[\[［【][ xX✓　]?[\]］】](?![(\[:])|[☐☑])")
_BOX_IN_TABLE = re.compile(r"\| {0,40}(?:- )?\[[ xX]?\]")
_TEXT = ("inline", "html_block", "code_block")


class Finder:
    """Give it each top-level block, then call `finish`."""

    def __init__(self, path: Path, lines: list[str], starts: list[int]):
        self.path, self.lines, self.starts = path, lines, starts
        self.checks: dict[str, Check] = {}
        self.found: list[Check] = []  # Read, and not yet numbered.
        self.bound: set[int] = set()  # The lines that are part of a binding.
        self.named: dict[str, int] = {}  # Ids outside tasks, each of which must be a check's.
        self.remarks: list[SyntaxTreeNode] = []
        self.after_command = False  # Whether the last check under this heading has one.
        self.prefixes = set(KINDS)
        self.free = {kind: self._unused(kind) for kind in (*KINDS, OTHER)}

    def read(self, node: SyntaxTreeNode, section: str) -> None:
        if section in ("notes", "evidence"):
            self.remarks.append(node)
            return
        self.after_command &= node.type != "heading"
        self._refuse_lookalikes(node, section)
        before = len(self.found)
        self._find(node, section)
        # Prose under another heading may say how to run something.
        if section in KINDS or self.after_command or len(self.found) > before:
            self._refuse_stray_bindings(node, self.found[before:])

    def finish(self) -> dict[str, Check]:
        self._number()
        for node in self.remarks:
            self._find_among_remarks(node)
        for check_id, line in self.named.items():
            if check_id not in self.checks:
                raise refusal("no_box", self.path, line, id=check_id)
        return {check.id: check for check in sorted(self.checks.values(), key=lambda check: check.line)}

    def _find(self, node: SyntaxTreeNode, section: str, inside_check: bool = False) -> None:
        if node.type == "list_item":
            key = meaning(key_and_value(lead(node))[0])
            if _is_check(node, inside_check):
                self._read_check(node, section)
                inside_check = True
            elif first_line(node) not in self.bound and (section in KINDS or inside_check) and binds(node):
                raise refusal("misplaced", self.path, first_line(node), key=key)
            elif not inside_check and self.found and (last := self.found[-1]).binding:
                # A demand that lost its indent.
                beside = node.parent and first_line(node.parent) <= last.line and not _LABEL.match(lead(node))
                if beside and key not in EXAMPLES:
                    refuse_demand(lead(node), last.binding, self.path, first_line(node))
        for child in node.children:
            self._find(child, section, inside_check)

    def _find_among_remarks(self, node: SyntaxTreeNode) -> None:
        """Here a task is a chore or a report on a check, unless it has a command or an id of its own."""
        if node.type == "list_item" and (box := _BOX.match(lead(node))):
            label = _LABEL.match(lead(node), box.end())
            # CC-1a and CC-1.2 are parts of CC-1.
            known = label and any(re.sub(part, "", _id(label)) in self.checks for part in ("", r"[.a-z].*"))
            keys = {key_and_value(line)[0] for _, line in prose(node)}
            # A report on a check may well say "Run: `pytest`".
            commanded = "run" in keys or (not known and any(map(binds, _nested(node))))
            if commanded or (label and not known and label[1].upper() in self.prefixes):
                self.after_command = False
                self._find(node, OTHER)
                self._refuse_stray_bindings(node, self.found)
                self._number()
                return
        elif node.type in _TEXT:
            for number, line in _visible(node):
                box = _LOOKALIKE.match(line)
                if box and (label := _LABEL.match(line, box.end())) and label[1].upper() in KINDS:
                    self.named.setdefault(_id(label), number)
        for child in node.children:
            if not (node.type == "list_item" and child is node.children[0] and _BOX.match(lead(node))):
                self._find_among_remarks(child)

    def _read_check(self, item: SyntaxTreeNode, section: str) -> None:
        text, number = lead(item), first_line(item.children[0])
        binding, used = read_binding(_nested(item), self.path)
        self.bound.update(map(first_line, used))
        opening, _, rest = text.partition("]")
        label = _LABEL.match(rest)
        claim = " ".join(rest[label.end() if label else 0 :].split())
        details = []
        for node in (found for part in item.children[1:] for found in self._details(part)):
            details.append(node.content[box.end() :] if (box := _BOX.match(node.content)) else node.content)
            if binding and node.type != "fence":
                refuse_demand(details[-1], binding, self.path, first_line(node))
        start = self.starts[number - 1] + self.lines[number - 1].index("[") + 1
        span = Span(start, start + len(opening) - 1)
        wording = " ".join(" ".join(details).split())
        self.found.append(Check(_id(label) if label else section, claim, wording, number, span, binding))

    def _details(self, node: SyntaxTreeNode) -> Iterator[SyntaxTreeNode]:
        """The text under a check that is neither its binding nor another check."""
        children = node.children
        if node.type == "list_item" and _is_check(node, inside_check=True):
            return
        if node.type == "list_item" and first_line(node) in self.bound:
            children = [child for child in children[1:] if child.type != "fence"]
        if node.type in ("inline", "fence", "code_block"):
            yield node
        for child in children:
            yield from self._details(child)

    def _refuse_lookalikes(self, node: SyntaxTreeNode, section: str, in_task: bool = False) -> None:
        """Lines that were meant as checks, and that Markdown takes for text, HTML or indented code."""
        if node.type in _TEXT:
            item = node.parent and node.parent.parent
            opens_task = in_task and item and item.children[0] is node.parent and _BOX.match(node.content)
            for number, line in _visible(node)[bool(opens_task) :]:
                if _LOOKALIKE.match(line) or _BOX_IN_TABLE.search(line):
                    raise refusal("lookalike", self.path, number)
                self._note_ids(line, number, section, in_task)
        in_task = in_task or (node.type == "list_item" and bool(_BOX.match(lead(node))))
        for child in node.children:
            self._refuse_lookalikes(child, section, in_task)

    def _note_ids(self, line: str, number: int, section: str, in_task: bool) -> None:
        """A check's own text, and prose under other headings, may name checks of other specs."""
        labels = [_LABEL.match(cell) for cell in (line.split("|") if not in_task else [line])]
        ids = [label for label in labels if label and (section in KINDS or label[1].upper() in KINDS)]
        if in_task:
            ids = [label for label in ids if label[0].rstrip("*").endswith((":", "："))]
        elif section in KINDS:
            ids += _MENTION.finditer(line)
        for found in ids:
            self.named.setdefault(_id(found), number)

    def _refuse_stray_bindings(self, node: SyntaxTreeNode, checks: list[Check]) -> None:
        for number, line in prose(node):
            written = "" if number in self.bound else key_and_value(line.lstrip(" \t　-+"))[0]
            if written and (key := meaning(written)) in EXAMPLES:
                before = bisect(checks, number, key=lambda check: check.line)
                if written == "run" or (checks[before - 1].binding if before else self.after_command):
                    raise refusal("misplaced", self.path, number, key=key)
        if checks:
            self.after_command = checks[-1].binding is not None

    def _number(self) -> None:
        """File the checks by id. One without an id takes the first free number of its section."""
        taken = {check.id for check in self.found}
        for check in self.found:
            if check.id in self.free:
                check = replace(check, id=next(new for new in self.free[check.id] if new not in taken))
            if earlier := self.checks.get(check.id):
                raise refusal("id_twice", self.path, check.line, id=check.id, first=earlier.line)
            self.checks[check.id] = check
            self.prefixes.add(check.id.partition("-")[0])
        self.found = []

    def _unused(self, kind: str) -> Iterator[str]:
        return (f"{kind}-{number}" for number in count(1) if f"{kind}-{number}" not in self.checks)


def _is_check(item: SyntaxTreeNode, inside_check: bool) -> bool:
    """Any task, unless it has no id and is a detail of another."""
    box = _BOX.match(lead(item))
    return bool(box and (not inside_check or _LABEL.match(lead(item), box.end())))


def _visible(node: SyntaxTreeNode) -> list[tuple[int, str]]:
    """Its numbered lines, without comments."""
    text = re.sub(r"<!--.*?(-->|\Z)", lambda found: "\n" * found[0].count("\n"), node.content, flags=re.S)
    return list(enumerate(text.split("\n"), first_line(node)))


def _nested(item: SyntaxTreeNode) -> list[SyntaxTreeNode]:
    return [child for part in item.children if part.type.endswith("_list") for child in part.children]


def _id(label: re.Match[str]) -> str:
    return f"{label[1].upper()}-{label[2].lower()}"
