"""Times as apps write them, to seconds of which only the gaps have a meaning."""

import re

_HOUR = 60 * 60
_TIME = re.compile(r"(\D*)(\d\d?)[:.](\d\d?)(?:[:.](\d\d?))?(\D*)")
_DATE_AND_TIME = re.compile(r"(.*?)((?:[上下]午 ?)?\d\d?:\d\d(?::\d\d)?(?:\s?[AP]M)?)", re.IGNORECASE)
_DATE = re.compile(r"\d[-/.年 ]\w+[-/.月 ,]+\d")
# Larger numbers are milliseconds: as seconds they would be past the year 5000.
_MOST_SECONDS = 1e11
# A spreadsheet counts days from 1900. These are the years 1995 to 2091.
_SPREADSHEET_DAYS = range(35_000, 70_000)


class Clock:
    """The order of day and month is ambiguous, so a date is never read: a change of date is the next day."""

    def __init__(self) -> None:
        self._period: tuple[str, str] | None = None
        self._elapsed = 0

    def at(self, date: str, time: str) -> float:
        found = _TIME.match(time)
        before, hour, minute, second, after = found.groups("0") if found else ("", "0", "0", "0", "")
        half_day = (before + after).strip()
        hours = 12 if half_day else 24
        if (date, half_day) != self._period:
            self._period = (date, half_day)
            self._elapsed += hours * _HOUR
        return self._elapsed + int(hour) % hours * _HOUR + int(minute) * 60 + int(second)

    def read(self, stamp: str) -> float:
        """A number of seconds or milliseconds, or a date and time. Anything else is a ValueError."""
        if ":" in stamp and (found := _DATE_AND_TIME.match(stamp)):
            return self.at(found[1], found[2])
        if not stamp.isdigit() and _DATE.search(stamp):
            return self.at(stamp, "")
        number = float(stamp)
        if _SPREADSHEET_DAYS.start < number < _SPREADSHEET_DAYS.stop:
            return number * 24 * _HOUR
        return number / 1000 if number > _MOST_SECONDS else number
