"""The JSON parser's complaints, put as the slip that a person made."""

from eval_consistency.inputs.wording import shown
from eval_consistency.languages.catalogue import worded

_INSIDE_TEXT = {"Invalid control": "raw_line_break", "Unterminated": "open_quote", "Invalid \\": "backslash"}
_BY_WHAT_FOLLOWS = {
    (",",): "stray_comma",
    ("//", "/*", "#"): "comment",
    ("'",): "single_quotes",
    ("“", "”", "‘", "’", "＂"): "curly_quotes",
    ("，", "：", "｛", "｝", "［", "］"): "full_width_mark",
    ("\xa0", "\u3000", "\u200b", "\ufeff"): "special_space",
    ("True", "False", "None"): "python_value",
}
_BY_COMPLAINT = {"','": "no_comma", "':'": "no_colon", "property name": "no_key", "Extra data": "extra_data"}


def explain(complaint: str, text: str, position: int) -> tuple[str, int]:
    """The cause with its mend, and the position to mend."""
    previous = max(len(text[:position].rstrip()) - 1, 0)
    rest = text[position : position + 200].partition("\n")[0]
    causes = [
        *(cause for start, cause in _INSIDE_TEXT.items() if complaint.startswith(start)),
        *(cause for starts, cause in _BY_WHAT_FOLLOWS.items() if rest.startswith(starts)),
    ]
    if causes:
        cause = causes[0]
    elif not rest:
        cause, position = "ends_early", previous
    elif text[previous] == "," and rest.startswith(("}", "]")):
        cause, position = "stray_comma", previous
    elif "','" in complaint and "\n" in text[previous:position]:
        cause, position = "open_line", previous
    else:
        cause = next((cause for words, cause in _BY_COMPLAINT.items() if words in complaint), "bare_text")
    return worded(f"files.{cause}", found=shown(rest)), position
