"""Asking a model. A new backend is a module in `backends/` and a line in `BACKENDS`."""

from importlib import import_module

from eval_consistency.models.asking import ask_all
from eval_consistency.models.model import Answer, Model, Prompt, Refusal, UnreadableAnswer
from eval_consistency.support.errors import InputError, ModelError

__all__ = ["Answer", "Model", "Prompt", "Refusal", "UnreadableAnswer", "ask_all", "open_model"]

BACKENDS = {"claude": "claude_command", "anthropic": "anthropic_api", "openai": "openai_api"}


def open_model(spec: str) -> Model:
    """Check all that can be checked without a call: the spelling, the program or extra, and the key."""
    backend, _, model_id = (part.strip() for part in spec.replace("：", ":").partition(":"))
    backend = backend.lower()
    if backend not in BACKENDS or not (model_id or backend == "claude"):
        raise InputError(
            f'"{spec}" does not name a model. Write claude, claude:MODEL, anthropic:MODEL or openai:MODEL. '
            "For Ollama, llama.cpp or DeepSeek, write openai:MODEL and set OPENAI_BASE_URL."
        )
    try:
        module = import_module(f"eval_consistency.models.backends.{BACKENDS[backend]}")
    except ModuleNotFoundError as error:
        if error.name != backend:
            raise
        raise ModelError(
            f"{spec} needs the {backend} extra. In a checkout of persona-eval: pip install '.[{backend}]'"
        ) from None
    model: Model = module.Backend(model_id)
    return model
