"""Wording. The key `reasons.too_long` is `too_long` in `<language>/messages/reasons.yaml`."""

from contextvars import ContextVar

from eval_consistency import languages

# The command line sets it from `--lang` or the locale.
user_language = ContextVar("user_language", default=languages.DEFAULT)


def say(key: str, language: str, /, **values: object) -> str:
    """Fill a message. A value whose name heads a table in `terms.yaml` is translated through that table."""
    section, name = key.split(".", 1)
    template: str = languages.data(language, f"messages/{section}")[name]
    terms = languages.data(language, "messages/terms")
    for slot in terms.keys() & values.keys():
        values[slot] = terms[slot].get(values[slot], values[slot])
    return template.format_map(values)


def worded(key: str, /, **values: object) -> str:
    """Fill a message in the user's language. Errors and notices are worded so, wherever they arise."""
    return say(key, user_language.get(), **values)
