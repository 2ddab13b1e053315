"""Finding what stands in quotation marks of any kind."""

import re

# An apostrophe inside a word neither opens nor closes a quotation.
QUOTED = re.compile(
    r"“([^“”]+)”|「([^「」]+)」|『([^『』]+)』|«([^«»]+)»|[\"＂]([^\"＂]+)[\"＂]"
    r"|(?<![A-Za-z])['‘]((?>(?:[^'‘’]++|(?<=[A-Za-z])['’](?=[A-Za-z]))+))['’]"
)


def quoted(text: str) -> list[str]:
    """The words of each quotation, without its marks."""
    return [found[found.lastindex or 0].strip() for found in QUOTED.finditer(text)]
