"""Tables for `str.translate` that work a character out the first time they meet it."""

from collections.abc import Callable


class LazyTable(dict[int, str]):
    def __init__(self, convert: Callable[[str], str]):
        self._convert = convert

    def __missing__(self, code: int) -> str:
        self[code] = converted = self._convert(chr(code))
        return converted
