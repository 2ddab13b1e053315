"""What is done with a model: reading a persona, acting it and judging replies, all through `asking`."""

from typing import Any


def __getattr__(name: str) -> Any:
    if name == "open_model":
        from eval_consistency.models.backends import open_model

        return open_model
    if name == "ask_all":
        from eval_consistency.models import asking, model

        def ask_all(who: Any, prompts: Any, on_answer: Any, *, label: str = "Asking") -> dict[int, str]:
            asking.ask_all(job := model.Job(who, prompts, on_answer, label))
            return job.failures

        return ask_all
    if name in ("Answer", "Model", "Prompt", "Refusal", "UnreadableAnswer"):
        from eval_consistency.models import model

        return getattr(model, name)
    raise AttributeError(name)
