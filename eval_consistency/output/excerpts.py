"""Users' text cut to a size that a report can show, with the offending words marked."""

import re

from eval_consistency.grading.report import Result

Bubble = list[tuple[str, bool]]  # Stretches of text, each marked or not.
_MOST_BUBBLES = 12


def clip(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def one_line(text: str, most: int = 400) -> str:
    """A burst on one line, with a slash between its bubbles."""
    lines = (line.strip() for line in clip(text.strip(), most).splitlines())
    return " / ".join(filter(None, lines)).replace("\t", " ")


def bubbles(result: Result, most: int) -> list[Bubble]:
    """The first `most` characters of a reply, a bubble a line."""
    lines = [line for line in clip(result.reply.text.strip(), most).splitlines() if line.strip()]
    if len(lines) > _MOST_BUBBLES:
        lines[_MOST_BUBBLES:] = ["…"]
    quotes = {
        piece.strip()
        for grade in result.grades.values()
        for finding in grade.findings
        for piece in finding.quote[:most].splitlines()
    }
    if result.non_reply:
        quotes = {result.non_reply.quote}
    return [_marked(line, quotes - {""}) for line in lines]


def _marked(line: str, quotes: set[str]) -> Bubble:
    if not quotes:
        return [(line, False)]
    pattern = "|".join(_whole_words(quote) for quote in sorted(quotes, key=len, reverse=True))
    stretches = re.split(f"({pattern})", line)
    return [(stretch, index % 2 == 1) for index, stretch in enumerate(stretches) if stretch]


def _whole_words(quote: str) -> str:
    """A pattern that finds "hi" in "oh hi" but not in "this"."""
    before = "(?<![A-Za-z])" if re.match("[A-Za-z]", quote[0]) else ""
    after = "(?![A-Za-z])" if re.match("[A-Za-z]", quote[-1]) else ""
    return before + re.escape(quote) + after
