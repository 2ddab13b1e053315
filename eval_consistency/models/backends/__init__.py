"""Ways to reach a model. A new one is a module here that defines `Backend(model_id)`, and a line below."""

from importlib import import_module

from eval_consistency.languages.catalogue import worded
from eval_consistency.models.model import Model
from eval_consistency.support.errors import InputError, ModelError

BACKENDS = {
    "agent": "agent",
    "claude": "claude_command",
    "anthropic": "anthropic_api",
    "openai": "openai_api",
}


def open_model(spec: str) -> Model:
    """Check all that can be checked without a call: the spelling, the program or extra, and the key."""
    backend, _, model_id = (part.strip() for part in spec.replace("：", ":").partition(":"))
    backend = backend.lower()
    complete = backend != "agent" if model_id else backend in ("agent", "claude")
    if backend not in BACKENDS or not complete:
        raise InputError(worded("models.bad_name", spec=spec))
    try:
        module = import_module(f"{__name__}.{BACKENDS[backend]}")
    except ModuleNotFoundError as error:
        if error.name != backend:
            raise
        raise ModelError(worded("models.no_extra", spec=spec, extra=backend)) from None
    model: Model = module.Backend(model_id)
    return model
