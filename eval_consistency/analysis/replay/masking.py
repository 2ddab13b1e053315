"""Hiding numbers and addresses before any of a chat leaves the machine."""

import re

# Not \w, which would take in the Chinese around an address.
_EMAIL = r"(?<![A-Z0-9._%+-])[A-Z0-9._%+-]++[@＠][A-Z0-9-]++(?:\.[A-Z0-9-]++)+"
_HOST = r"(?<![A-Z0-9.-])(?:[A-Z0-9-]++\.)+(?:(?:com|cn|net|org|io|edu|gov|uk)(?![A-Z0-9])|[A-Z]{2,6}(?=/\w))"
_LINK = rf"(?:(?:https?|ftp)://|www\.|{_HOST})[!-~]*+"
_GAP = r"[ ./()\u00a0\u2010-\u2015－-]{0,3}+"
# Seven digits however they are grouped, or a passport's six, with the letters of an id around them.
_NUMBER = rf"[+(]{{0,2}}(?:(?<![A-Z])[A-Z]{{1,2}})?(?:\d(?:{_GAP}\d){{6,}}|\d{{6}})[A-Z\d]*+"
_PRIVATE = re.compile(f"(?P<email>{_EMAIL})|(?P<link>{_LINK})|(?P<number>{_NUMBER})", re.IGNORECASE)


def masked(text: str) -> str:
    """With <email>, <link> and <number> in place of what could identify or reach somebody."""
    return _PRIVATE.sub(lambda found: f"<{found.lastgroup}>", text)
