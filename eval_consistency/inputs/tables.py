"""CSV as programs and spreadsheets save it: any usual delimiter, a title above, blank rows between."""

import csv
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path

from msgspec import Struct

from eval_consistency.inputs import limits
from eval_consistency.inputs.wording import shown
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.errors import InputError

_LINES_SEARCHED = 50


class Header(Struct, frozen=True):
    line: int
    delimiter: str
    columns: list[str]
    text_column: str  # A row may stop short, as spreadsheets leave out empty cells, but not before this one.


def find_header(text: str, text_column: Callable[[list[str]], str | None]) -> Header | None:
    """The first line among whose cells `text_column` finds the column of messages."""
    for number, line in enumerate(text[:20_000].split("\n")[:_LINES_SEARCHED], 1):
        delimiter = max(",;\t|", key=line.count)
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        columns = [cell.strip() for cell in cells]
        if found := text_column(columns):
            return Header(number, delimiter, columns, found)
    return None


def rows(lines: Iterable[str], header: Header, path: Path) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row under the header, by column, with the line that it starts on."""
    columns = header.columns
    if repeated := next((name for name in columns if name and columns.count(name) > 1), None):
        raise InputError(worded("files.repeated_key", value=shown(repeated)), path, header.line)
    # A cell may hold XML that is longer than the csv module allows by default.
    csv.field_size_limit(max(csv.field_size_limit(), limits.LINE_CHARACTERS))
    below = (f"{line}\n" for line in islice(lines, header.line, None))
    reader = csv.reader(below, delimiter=header.delimiter, skipinitialspace=True, strict=True)
    fewest, line = columns.index(header.text_column) + 1, header.line + 1
    try:
        for cells in reader:
            # Files that were joined repeat their header, perhaps after a byte-order mark.
            if "".join(cells).strip() and not (cells[1:] and cells[1:] == columns[1:]):
                if len(cells) < fewest or "".join(cells[len(columns) :]).strip():
                    raise InputError(
                        worded("files.cells", cells=len(cells), columns=len(columns)), path, line
                    )
                yield line, dict(zip(columns, cells, strict=False))
            line = header.line + reader.line_num + 1
    except csv.Error as error:
        raise InputError(worded("files.not_csv", problem=error), path, line) from None
