"""Score whether replies are in character for a persona."""

from typing import TYPE_CHECKING

from eval_consistency.support.errors import InputError

if TYPE_CHECKING:
    from eval_consistency.api import score

__version__ = "0.2.0"
__all__ = ["InputError", "__version__", "score"]


def __getattr__(name: str) -> object:
    # Loaded on use, so that commands which do not score start quickly.
    if name == "score":
        from eval_consistency.api import score

        return score
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
