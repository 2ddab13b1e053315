"""The one layout of `replay` and `improve`: a scale, some lists, and replies side by side."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from eval_consistency.output import markdown
from eval_consistency.output.as_markdown import note_line
from eval_consistency.output.as_table import show_note
from eval_consistency.output.destination import announce, format_for, write_json, write_output
from eval_consistency.output.excerpts import clip, one_line
from eval_consistency.output.summary import Note
from eval_consistency.output.terminal import SafeConsole, open_console
from eval_consistency.support.console import printable

_FORMATS = ("table", "json", "markdown", "html")
_STYLES = {"better": "green", "worse": "red", "within_noise": "yellow"}
_STYLES |= {"baseline": "bright_black", "persona": "cyan", "person": "green", "+": "green", "-": "red"}
_SHOWN, _LONGEST_REPLY = 3, 240


class Take(Struct, frozen=True):
    """One source of replies. `role` is baseline, persona or person."""

    role: str
    label: str
    score: float
    replies: list[str]


class View(Struct, frozen=True, kw_only=True):
    title: str
    verdict: str  # better, worse or within_noise.
    headline: str
    takes: list[Take] = []  # Along the scale, and each with a reply to every one of `messages`.
    notes: list[str] = []
    lists: dict[str, list[Note]] = {}  # By heading.
    diff: list[str] = []
    replies_heading: str = ""
    messages: list[str] = []
    last_words: list[str] = []

    def exchanges(self, most: int | None = None) -> Iterator[tuple[str, list[tuple[Take, str]]]]:
        """Each message with its replies, the person's first."""
        for index, message in enumerate(self.messages[:most]):
            yield message, [(take, take.replies[index]) for take in reversed(self.takes)]


def write_view(view: View, data: object, output_format: str | None, language: str, path: Path | None) -> None:
    output_format = output_format or format_for(path, _FORMATS)
    if output_format == "json":
        write_json(data, path)
    elif output_format == "markdown":
        write_output("\n\n".join(filter(None, _markdown(view))) + "\n", path)
    elif output_format == "html":
        from eval_consistency.output.page import render_page

        write_output(render_page("likeness.html", language, view=view), path)
    else:
        with open_console(path) as console:
            _show(console, view)
    scores = [f"{take.label} {take.score:.1f}" for take in view.takes]
    announce(" · ".join([view.headline, *scores]), path)


def _show(console: SafeConsole, view: View) -> None:
    width = max((console.text(take.label).cell_len for take in view.takes), default=0) + 4

    def label(take: Take) -> str:
        return f"  {take.label}{' ' * (width - 2 - console.text(take.label).cell_len)}"

    console.paragraph(console.text(view.title, "bold"))
    console.line()
    for take in view.takes:
        bar = console.bar(take.score / 100, min(console.width - width - 6, 50), _STYLES[take.role])
        console.lines([console.text(label(take)) + bar + console.text(f" {take.score:5.1f}", "bold")])
    console.line(bool(view.takes))
    console.paragraph(console.text(view.headline, f"bold {_STYLES[view.verdict]}"))
    for note in view.notes:
        console.paragraph(note, first="  - ")
    if view.messages:
        console.heading(view.replies_heading)
    for index, (message, replies) in enumerate(view.exchanges(_SHOWN)):
        console.line(bool(index))
        console.paragraph(console.text(one_line(message, _LONGEST_REPLY), "dim"), first="  > ", rest="  > ")
        for take, reply in replies:
            for at, bubble in enumerate(clip(reply, _LONGEST_REPLY).splitlines()):
                first, rest = f"{' ' * width if at else label(take)}│ ", f"{' ' * width}│ "
                console.paragraph(console.text(bubble, _STYLES[take.role]), first=first, rest=rest)
    for heading, notes in view.lists.items():
        console.heading(heading)
        for number, each in enumerate(notes, 1):
            show_note(console, each, f"{number:>3}. ")
    console.line(bool(view.diff))
    for line in view.diff:
        console.print(console.text(line, _STYLES.get(line[:1], "dim")), soft_wrap=True)
    console.line(bool(view.last_words))
    for line in view.last_words:
        console.print(console.text(line), soft_wrap=True)


def _markdown(view: View) -> Iterator[str]:
    escape, takes = markdown.escape, view.takes
    yield f"## {escape(view.title)}"
    yield f"**{escape(view.headline)}**"
    if takes:
        yield markdown.table([take.label for take in takes], [[f"{take.score:.1f}" for take in takes]], 0)
    yield "\n".join(f"- {escape(note)}" for note in view.notes)
    if view.messages:
        yield f"### {view.replies_heading}"
    for message, replies in view.exchanges(_SHOWN):
        yield f"> {escape(one_line(message))}"
        yield "\n".join(f"- **{escape(take.label)}**: {escape(one_line(reply))}" for take, reply in replies)
    for heading, notes in view.lists.items():
        yield f"### {heading}"
        yield "\n".join(f"{number}. {note_line(each)}" for number, each in enumerate(notes, 1))
    yield "\n".join(f"    {printable(line)}" for line in view.diff)
    yield from map(escape, view.last_words)
