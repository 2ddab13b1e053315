from pathlib import Path
from string import Formatter

import pytest

from eval_consistency import languages

SECTIONS = sorted({path.stem for path in Path(languages.__file__).parent.glob("*/messages/*.yaml")})


def shape(entry):
    """The keys of a table, down to the slots of each message."""
    if isinstance(entry, dict):
        return {key: shape(value) for key, value in entry.items()}
    assert entry.strip()
    return {slot for _, slot, _, _ in Formatter().parse(entry) if slot is not None}


@pytest.mark.parametrize("section", SECTIONS)
@pytest.mark.parametrize("language", sorted(set(languages.available()) - {languages.DEFAULT}))
def test_every_language_has_the_same_keys_and_slots(language, section):
    name = f"messages/{section}"
    assert shape(languages.data(language, name)) == shape(languages.data(languages.DEFAULT, name))
