"""What the actor is told: the persona and the scenes, never what is expected or how it is scored."""

import json
from collections.abc import Iterable
from pathlib import Path

from eval_consistency.inputs.cases import CaseSet
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.languages.catalogue import say
from eval_consistency.models import Prompt


def actor_prompts(persona: Persona, cases: CaseSet, language: str) -> dict[str, Prompt]:
    role = introduce("acting.role", persona, language)
    plain = say("acting.plain_scene", language)
    return {
        c.id: Prompt.single(
            role, say("acting.one_scene", language, scene=c.scene or plain, message=c.user_message)
        )
        for c in cases.cases
    }


def actor_brief(persona: Persona, cases: CaseSet, language: str, replies: Path) -> str:
    task = say(
        "acting.all_scenes",
        language,
        scenes=json_lines(
            {"id": c.id, "scene": c.scene, "user_message": c.user_message} for c in cases.cases
        ),
        path=replies,
        example=json_lines([{"id": cases.cases[0].id, "reply": "..."}]),
    )
    return f"{introduce('acting.role', persona, language)}\n\n{task}\n"


def introduce(key: str, persona: Persona, language: str) -> str:
    # The log of corrections holds what the person is no longer said to be.
    current = {layer: content for layer, content in persona.document.items() if layer != "L5_corrections"}
    described = json.dumps(current, ensure_ascii=False, indent=1)
    return say(key, language, name=" ".join(persona.name.split()), persona=described)


def json_lines(records: Iterable[object]) -> str:
    return "\n".join(json.dumps(record, ensure_ascii=False) for record in records)
