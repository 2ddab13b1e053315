"""A rich console on which users' text stays text, whatever the terminal can show."""

import io
import os
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path
from typing import Any

from rich.cells import cell_len, get_character_cell_size
from rich.console import Console
from rich.segment import Segments
from rich.text import Text

from eval_consistency.output.destination import is_standard_output, standard_output, write_output
from eval_consistency.support.console import printable

_WIDEST = 110
_NARROWEST = 50
# For a console whose encoding lacks them. Any other such character is spelt out as an escape.
_PLAIN = dict(zip("·×│–—‘’“”\xa0", "|x|--''\"\" ", strict=True)) | {"…": "...", "→": "->"}


class SafeConsole(Console):
    """A `str` is shown as it is, also in a table: no markup, emoji codes or control codes."""

    def text(self, content: str, style: str = "") -> Text:
        """Use this in place of `Text(...)` for anything that a user wrote."""
        content = printable(content)
        if not content.isascii():
            # Replaced before the layout is worked out, so that columns stay straight.
            if not self.encoding.startswith("utf"):
                content = "".join(self._showable(character) for character in content)
            content = content.encode(self.encoding, "backslashreplace").decode(self.encoding)
        return Text(content, style)

    def _showable(self, character: str) -> str:
        return character if character.encode(self.encoding, "ignore") else _PLAIN.get(character, character)

    def render_str(self, text: str, **options: Any) -> Text:
        shown = self.text(text, options.get("style") or "")
        shown.justify, shown.overflow = options.get("justify"), options.get("overflow")
        return shown

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Left to `standard_output`: rich would exit with status 1.

    def cut(self, content: str, width: int, style: str = "") -> Text:
        """One line of at most `width` cells."""
        text, ellipsis = self.text(content, style), self.text("…")
        if text.cell_len > width:
            text.truncate(width - ellipsis.cell_len, overflow="crop")
            text.append_text(ellipsis)
        return text

    def heading(self, title: str) -> None:
        self.print(Text("\n").append_text(self.text(title, "bold")))

    def paragraph(self, *parts: str | Text, first: str = "", rest: str | None = None) -> None:
        """Wrapped text, with `first` before its first line and `rest` before the others."""
        lead = self.text(first)
        follow = Text(" " * lead.cell_len) if rest is None else self.text(rest)
        text = Text.assemble(*(self.text(part) if isinstance(part, str) else part for part in parts))
        lines = wrapped(text, self.width - max(lead.cell_len, follow.cell_len))
        self.lines(Text.assemble(follow if index else lead, line) for index, line in enumerate(lines))

    def lines(self, lines: Iterable[Text]) -> None:
        """Print lines that are laid out already, sparing rich the work."""
        # Assembling turns a line's own style into a span, which `render` would otherwise drop.
        segments = [segment for line in lines for segment in Text.assemble(line).render(self, end="\n")]
        self.print(Segments(segments), crop=False)

    def rule_line(self, width: int) -> Text:
        return Text(("-" if self.options.ascii_only else "─") * width, "dim")

    def bar(self, share: float, width: int, style: str) -> Text:
        filled = round(share * width)
        full, empty = "#." if self.options.ascii_only else "█░"
        return Text.assemble((full * filled, style), (empty * (width - filled), "dim"))


@contextmanager
def open_console(path: Path | None = None) -> Iterator[SafeConsole]:
    """A console for standard output or, as plain UTF-8 at 80 columns, for the file `path`."""
    if is_standard_output(path):
        # Under NO_COLOR rich would still write bold and dim.
        console = SafeConsole(color_system=None if os.environ.get("NO_COLOR") else "auto")
        # With both set, rich stops asking the terminal at every line.
        console.size = max(_NARROWEST, min(console.width, _WIDEST)), console.height
        with standard_output(), console:
            yield console
    else:
        page = io.StringIO()
        yield SafeConsole(file=page, width=80, color_system=None, force_terminal=False, legacy_windows=False)
        write_output(page.getvalue(), path)


def wrapped(text: Text, width: int) -> list[Text]:
    """rich breaks lines only at spaces, which leaves Chinese ragged. This breaks between its letters too."""
    plain = text.plain
    # Emoji presentation widens the character before it.
    ends = [0, *accumulate(get_character_cell_size(each) or each == "\ufe0f" for each in plain)]
    breaks = [0]
    while ends[-1] - ends[breaks[-1]] > width:
        fits = max(bisect_right(ends, ends[breaks[-1]] + width) - 1, breaks[-1] + 1)
        while plain[fits : fits + 1] == " ":
            fits += 1
        if fits == len(plain):
            break
        breaks.append(
            next((at for at in range(fits, breaks[-1], -1) if _may_break(plain[at - 1], plain[at])), fits)
        )
    if len(breaks) == 1:
        return [text]
    lines = list(text.divide(breaks[1:]))
    for line in lines:
        line.rstrip()
    return lines


def _may_break(before: str, after: str) -> bool:
    if before == " " or after == " ":
        return after != " "
    if cell_len(before) < 2 and cell_len(after) < 2:
        return False
    # Not after an opening mark or a joiner, and not before a closing mark or a modifier.
    starts = unicodedata.category(after) in ("Lo", "Lu", "Ll", "Nd", "So", "Ps", "Pi")
    return starts and unicodedata.category(before) not in ("Ps", "Pi", "Cf")
