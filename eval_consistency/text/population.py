"""How people at large write: each language's `population.json`, which `benchmarks/fit.py` makes."""

from functools import cache
from pathlib import Path

import msgspec

from eval_consistency import languages

# By family and sign: its usual rate, and how closely people agree on it (the shape of a beta distribution).
Population = dict[str, dict[str, tuple[float, float]]]


def population_file(language: str) -> Path:
    return Path(languages.__file__).with_name(language) / "population.json"


@cache
def population(language: str) -> Population:
    """The default language stands in for one that has no table."""
    path = population_file(language or languages.DEFAULT)
    return msgspec.json.decode(path.read_bytes(), type=Population)
