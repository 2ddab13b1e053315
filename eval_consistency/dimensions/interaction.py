"""Does the reply do what the persona does in this situation?"""

from eval_consistency.dimensions.run import Run
from eval_consistency.inputs.persona import INTERACTION
from eval_consistency.report import Finding, Grade
from eval_consistency.rubric.rules import Rubric

POINTER = f"{INTERACTION}/scene_responses"


def grade(rubric: Rubric, run: Run) -> list[Grade]:
    return [Grade(None, 0.0, POINTER, (Finding("interaction.no_entry", POINTER),))] * len(run.replies)
