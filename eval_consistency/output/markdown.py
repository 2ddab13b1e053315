"""Markdown in which users' text stays text, also on a site that links mentions, issues and addresses."""

import re
from collections.abc import Iterable, Sequence

from eval_consistency.support.console import printable

# A backtick, a backslash or a pipe alone, or a run of any other ASCII but spaces.
_TOKEN = re.compile(r"[`\\|]|[!-\[\]-_a-{}~]+")
# Escaping does not stop GitHub from acting on these; only a code span does.
_LIVE = re.compile(r"@|#\d|gh-\d|://|www\.|:[\w+-]+:|\$", re.IGNORECASE)
_MARKUP = re.compile(r"[\\|*_\[\]<>&~#]")
_LIST_MARKER = re.compile(r"^(\d*)([-+=.)])(?!\d)")


def escape(text: str) -> str:
    """One line of text, safe in a paragraph, a list item or a table cell."""
    line = printable(" ".join(text.splitlines()).strip())
    return _LIST_MARKER.sub(r"\1\\\2", _TOKEN.sub(_inert, line))


def code(text: str) -> str:
    return f"`{text}`" if re.fullmatch(r"[\w/.:@=+ -]+", text) else escape(text)


def table(headings: Sequence[str], rows: Iterable[Sequence[str]], text_columns: int = 1) -> str:
    """Cells are escaped here. The columns after the first `text_columns` hold numbers."""
    rule = ["---" if column < text_columns else "--:" for column in range(len(headings))]
    head, *body = ([escape(cell) for cell in row] for row in (headings, *rows))
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, rule, *body))


def _inert(token: re.Match[str]) -> str:
    if token[0] == "`":
        return "&#96;"
    return f"`{token[0]}`" if _LIVE.search(token[0]) else _MARKUP.sub(r"\\\g<0>", token[0])
