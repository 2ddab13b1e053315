"""Markdown's structure, and text quoted so that it cannot become structure."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

MAX_NESTING = 50


def blocks(text: str) -> SyntaxTreeNode:
    """The block structure alone: every `inline` node keeps its source as `content`."""
    parser = MarkdownIt("commonmark", {"maxNesting": MAX_NESTING}).disable(["inline", "reference"])
    # End a quote at its first line without ">": looking further takes the parser quadratic time.
    parser.block.ruler.push("end_quote", lambda state, start, end, probing: probing, {"alt": ["blockquote"]})
    return SyntaxTreeNode(parser.parse(text))


def first_line(node: SyntaxTreeNode) -> int:
    """Counted from 1, as messages do."""
    return node.map[0] + 1 if node.map else 1


def lead(item: SyntaxTreeNode) -> str:
    """The text that opens a list item."""
    opening = item.children[0] if item.children else None
    return opening.children[0].content if opening and opening.type in ("paragraph", "heading") else ""


def prose(node: SyntaxTreeNode) -> Iterator[tuple[int, str]]:
    """The numbered lines of text under `node`, without code or HTML."""
    for found in node.walk():
        if found.type == "inline":
            yield from enumerate(found.content.split("\n"), first_line(found))


def code_in(text: str) -> str | None:
    """What is between the backticks, if `text` is exactly one code span."""
    ticks = text[: len(text) - len(text.lstrip("`"))]
    runs = re.findall("`+", text)
    if not ticks or runs.count(ticks) != 2 or runs[-1] != ticks or not text.endswith("`"):
        return None
    return text[len(ticks) : -len(ticks)].replace("\n", " ").strip()


def code_span(text: str) -> str:
    ticks = _ticks_around(text, 1)
    return f"{ticks} {text} {ticks}" if "`" in text else f"`{text}`"


def fenced(text: str, info: str) -> str:
    ticks = _ticks_around(text, 3)
    return f"{ticks}{info}\n{text}{ticks}\n"


def _ticks_around(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
