"""Where the scenarios, examples and skills are: inside an installed package, or beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

CASES = _ROOT / "test_cases"
EXAMPLES = _ROOT / "personas.example"
SKILLS = _ROOT / "skill"
