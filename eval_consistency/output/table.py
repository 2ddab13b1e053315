"""The one table layout for terminals. rich's own is ten times slower, and breaks Chinese badly."""

from collections.abc import Collection, Sequence
from itertools import zip_longest

from rich.text import Text

from eval_consistency.output.terminal import SafeConsole, wrapped

_NARROWEST_COLUMN = 5


def show_table(
    console: SafeConsole,
    headings: Sequence[str],
    rows: Sequence[Sequence[Text]],
    *,
    text_columns: Collection[int],
    wrap: bool = False,
    gap: int = 2,
) -> None:
    """Text is set left and numbers right. The widest column of text gives way: it is cut, or wraps."""
    cells = [[console.text(heading, "bold") for heading in headings], *rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    flexible = max(text_columns, key=widths.__getitem__)
    gaps = gap * (len(widths) - 1)
    excess = max(0, sum(widths) + gaps - console.width)
    widths[flexible] = max(min(_NARROWEST_COLUMN, widths[flexible]), widths[flexible] - excess)

    lines = []
    for row in cells:
        columns = [[cell] for cell in row]
        columns[flexible] = _fitted(console, row[flexible], widths[flexible], wrap)
        for pieces in zip_longest(*columns, fillvalue=Text()):
            line = Text()
            for column, piece in enumerate(pieces):
                padding = " " * (widths[column] - piece.cell_len)
                before, after = ("", padding) if column in text_columns else (padding, "")
                line.append(before).append_text(piece).append(after + " " * gap)
            line.rstrip()
            lines.append(line)
    console.lines([lines[0], console.rule_line(sum(widths) + gaps), *lines[1:]])


def _paragraphs(cell: Text) -> list[Text]:
    return list(cell.split("\n")) if "\n" in cell.plain else [cell]


def _width(cell: Text) -> int:
    return max(paragraph.cell_len for paragraph in _paragraphs(cell))


def _fitted(console: SafeConsole, cell: Text, width: int, wrap: bool) -> list[Text]:
    if wrap:
        return [line for paragraph in _paragraphs(cell) for line in wrapped(paragraph, width)]
    return [console.cut(cell.plain, width, str(cell.style))]
