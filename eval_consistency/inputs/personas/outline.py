"""Markdown or plain text as a list of lines, each knowing what its label and headings say that it is."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from msgspec import Struct

from eval_consistency import languages

_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|$)")
_UNSEEN = re.compile(r"\A\s*---[ \t]*[\r\n].{0,5000}?[\r\n]---|<!--.*?(?:-->|\Z)", re.DOTALL)
_MARKS = re.compile(
    r"(?i:<start>\s*+)?(?P<quote>\s*+>[>\s]*+)?(?P<indent>\s*+)(?P<bullet>[-*+•·]\s++|\d{1,3}(?:[.)](?!\d)|、)\s*+)?"
)
_HEADING = re.compile(r"(#{1,6})\s*+([^#].*)|[【\[<]([\w '’/&-]{1,30})[】\]>][:：]?")
_BREAK = re.compile(
    r"(?:[-*_=]\s*+){3,}|(?:```|~~~).*|</[\w -]+>|<(?:start|end)>|END_OF_DIALOG", re.IGNORECASE
)
_LABEL = re.compile(r"([^:：。!?！？;；]{1,60}?)[:：](?!//)(?:\*\*|__)?\s*")
_ASIDE = re.compile(r"[(（][^()（）]*[)）]")
_DECORATION = re.compile(r"^(?:[\W_]|\d+[.、)]|[一二三四五六七八九十]+、)+|[*_`]|(?<![\W_])[\W_]+$")
_LAYER = re.compile(r"l(?:ayer ?)?(\d)\b\W*")
_LEAD_IN, _BULLET = 8, 9


class Line(Struct, kw_only=True):
    """A line, with any that it was wrapped onto. Positions count characters of the whole text."""

    number: int
    start: int
    body: int  # After the bullet or quotation mark.
    value: int  # After the label.
    end: int
    label: str
    is_item: bool
    is_quoted: bool
    follows: str  # "line", "gap" (an empty line) or "break" (a heading or rule).
    heading: str
    title: str  # The bullet, lead-in or heading that it stands right under.
    roles: list[str]  # Those of its label and of all that it stands under, the nearest first.


@cache
def vocabulary(name: str) -> re.Pattern[str]:
    """The patterns under that key of every language's `personas.yaml`, as one."""
    lists = (languages.data(language, "personas")[name] for language in languages.available())
    return re.compile("|".join(pattern for patterns in lists for pattern in patterns), re.IGNORECASE)


@cache
def _titles() -> re.Pattern[str]:
    tables = [languages.data(language, "personas")["titles"] for language in languages.available()]
    groups = (f"(?P<{role}>{'|'.join(p for table in tables for p in table[role])})" for role in tables[0])
    return re.compile("|".join(groups))


def plain_title(title: str) -> str:
    """Without its numbering, emphasis, emoji and asides."""
    return " ".join(_DECORATION.sub("", _ASIDE.sub("", title[:100])).replace("’", "'").split())


@lru_cache(maxsize=1024)
def role_of(title: str) -> str:
    """What a heading or label announces: a key of `titles` in `personas.yaml`, or nothing."""
    words = plain_title(title).casefold()
    layer = _LAYER.match(words)
    for candidate in (words[layer.end() :], f"layer {layer[1]}") if layer else (words,):
        if found := _titles().fullmatch(candidate):
            return found.lastgroup or ""
    return ""


def outline(text: str) -> Iterator[Line]:
    """Front matter, comments, headings and rules are left out."""
    text = _UNSEEN.sub(lambda found: re.sub(r"[^\r\n]", " ", found[0]), text)
    above: list[tuple[int, str]] = []
    last: Line | None = None
    follows, heading = "break", ""
    for number, found in enumerate(_LINE.finditer(text), 1):
        row, start = found[1].rstrip(), found.start()
        marks = _MARKS.match(row)
        assert marks, "every part of the pattern is optional"
        body = row[marks.end() :]
        if (is_break := _BREAK.fullmatch(row.strip())) or not body:
            follows = "break" if is_break or follows == "break" else "gap"
            continue
        if not (marks["bullet"] or marks["quote"]) and (title := _HEADING.fullmatch(body)):
            depth, heading = len(title[1] or "#######"), title[2] or title[3]
            above = [each for each in above if each[0] < depth] + [(depth, heading)]
            follows = "break"
            continue
        label = _LABEL.match(body)
        is_wrapped = body[0].islower() or (marks["indent"] and last and last.is_item)
        may_continue = follows == "line" and is_wrapped and not (marks["bullet"] or label)
        if last and may_continue and last.value < last.end:
            last.end = start + len(row)
            continue
        if last:
            yield last
        is_lead_in = bool(re.search(r"[:：][*_]*$|^\*\*[^*]{1,40}\*\*$", body))
        depth = _BULLET + len(marks["indent"]) if marks["bullet"] or marks["indent"] else _LEAD_IN
        # A lead-in covers a list, or else the one line after it.
        answers_lead_in = last and above[-1:] == [(_LEAD_IN, text[last.body : last.end])] and not is_lead_in
        above = [each for each in above if each[0] < depth or answers_lead_in]
        titles = [label[1].strip("*_ ") if label else "", *(title for _, title in reversed(above[-12:]))]
        last = Line(
            number=number,
            start=start,
            body=start + marks.end(),
            value=start + (len(row) if is_lead_in else marks.end() + (label.end() if label else 0)),
            end=start + len(row),
            label=titles[0],
            is_item=bool(marks["bullet"]),
            is_quoted=bool(marks["quote"]),
            follows=follows,
            heading=plain_title(heading)[:40],
            title=above[-1][1] if above else "",
            roles=[role for title in titles if (role := role_of(title))],
        )
        if is_lead_in or marks["bullet"]:
            above.append((depth, body))
        follows = "line"
    if last:
        yield last
