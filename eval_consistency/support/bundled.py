"""Where the scenarios, examples and skills are: inside an installed package, or beside it in a checkout."""

from importlib.util import find_spec
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

CASES = _ROOT / "test_cases"
EXAMPLES = _ROOT / "personas.example"
SKILLS = _ROOT / "skill"


def data_of_package(package: str, name: str) -> bytes:
    """A file of a package that is only data. Importing such a package takes longer than using the data."""
    found = find_spec(package)
    assert found and found.origin, f"{package} is not installed"
    return (Path(found.origin).parent / name).read_bytes()
