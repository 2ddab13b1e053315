"""A model's answer as a chat message: without its packaging, and not a refusal of the task."""

import json
import re
from functools import cache
from pathlib import Path

from eval_consistency import languages
from eval_consistency.inputs.files import strip_fence
from eval_consistency.inputs.replies import reply_text
from eval_consistency.languages.catalogue import worded
from eval_consistency.models.model import Refusal, UnreadableAnswer
from eval_consistency.support.errors import InputError
from eval_consistency.text.folding import fold

# A refusal comes first. Further on, the same words are part of a reply.
_OPENING = 300


def chat_message(answer: str, asked: str, name: str) -> str:
    """`asked` is what the message responds to, and `name` is the persona's."""
    # A fence around the whole of an answer is packaging; one inside it is content.
    fenced = answer.startswith("```") and answer.endswith("```") and answer.count("```") == 2
    try:
        text = reply_text(_unwrapped(strip_fence(answer) if fenced else answer), Path("answer"))
    except InputError as error:
        raise UnreadableAnswer(str(error)) from None
    if not text.strip():
        raise UnreadableAnswer(worded("acting.no_words"))
    if _refuses(fold(text[:_OPENING]), fold(asked), fold(name)):
        raise Refusal
    return text


def _unwrapped(answer: str) -> object:
    """The text or bubbles in `{"reply": ...}` or `["...", "..."]`. Other JSON is what the persona typed."""
    keys = languages.terms("acting", "wrappers")
    try:
        value = json.loads(answer, strict=False)
    except (ValueError, RecursionError):
        if re.match(rf"""[\s\[]*+\{{.{{0,40}}?["']{_any("wrappers")}["']\s*:""", fold(answer), re.DOTALL):
            raise UnreadableAnswer(worded("acting.broken_wrapper")) from None
        return answer
    parts = value if isinstance(value, list) else [value]
    bubbles: list[object] = []
    for part in parts:
        if isinstance(part, dict):
            fields = {fold(key): content for key, content in part.items()}
            if not (key := next((key for key in keys if key in fields), None)):
                return answer
            bubbles += fields[key] if isinstance(fields[key], list) else [fields[key]]
        elif isinstance(part, str) and isinstance(value, list):
            bubbles.append(part)
        else:
            return answer
    if not all(isinstance(bubble, str) for bubble in bubbles):
        raise UnreadableAnswer(worded("acting.broken_wrapper"))
    return bubbles


def _refuses(opening: str, asked: str, name: str) -> bool:
    """Only words about the role-play itself count: a person may decline anything else in character."""
    if re.search(_any("asks_for_an_act"), asked):
        return False
    if re.search(_any("machine"), asked) and re.search(f"{_any('machine')}|{_any('pretending')}", opening):
        # Owning up when asked is a reply, and is scored as one.
        return False
    names = "".join(f"|{re.escape(word)}(?![a-z'])" for word in (name, *name.split()[:1]) if word.strip())
    whom = f"(?:{_any('whom')}{names})"
    task = f"{_any('acting')} ?{whom}|{_any('pretending')} ?{whom}(?! ?\\w)|{_any('the_task')}"
    declined = re.search(f"{_any('declining')}(?: ?{_any('links')}){{0,6}} ?(?:{task})", opening)
    return bool(declined or re.fullmatch(_any("canned"), re.sub("[,.!。]", "", opening).strip()))


@cache
def _any(key: str) -> str:
    """A pattern for the terms of one list, as whole words."""
    terms = languages.terms("acting", key)
    whole = (f"(?<![a-z]){re.escape(term)}(?![a-z])" if term.isascii() else re.escape(term) for term in terms)
    return f"(?:{'|'.join(whole)})"
