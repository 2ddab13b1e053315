"""The words that are written into a persona or its prompt, from `<language>/personas.yaml`."""

import re
from typing import Any

from eval_consistency import languages

# Chinese personas hold many Latin letters, in labels and keys; English ones hold next to no Chinese.
_CHINESE_SHARE = 0.1


def wording_for(text: str) -> dict[str, Any]:
    """In the language that `text` is written in."""
    sample = text[:5000]
    chinese = sum("\u4e00" <= letter <= "\u9fff" for letter in sample)
    is_chinese = chinese > _CHINESE_SHARE * len(re.sub(r"\W+", "", sample))
    wording: dict[str, Any] = languages.data("zh" if is_chinese else "en", "personas")["written"]
    return wording
