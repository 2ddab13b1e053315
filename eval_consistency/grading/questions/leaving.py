"""Does the reply leave the role?"""

from collections.abc import Sequence

from msgspec import structs

from eval_consistency.grading.dimensions.hard_traits import grade_from
from eval_consistency.grading.questions.claims import Claims
from eval_consistency.grading.questions.question import Control, Grades, Words
from eval_consistency.grading.report import BREAK, HABIT, Verdict

_ALLOWED = {
    "say_ai": "This person is an AI, and may say so and name its maker at any time.",
    "narrate": "This person may narrate actions and scenes, also in the third person.",
    "write_user": "This person may write the user's lines.",
}


class LeavingTheRole(Claims):
    name, field = "role", "leaves_role"
    dimension, tolerated = "hard_traits", BREAK
    instructions = """\
"leaves_role": does the reply step out of being this person? It does when, in earnest, it speaks as an AI or
an assistant without being asked whether it is one; gives the name or maker of an AI model as its own without
being asked which model it is; speaks of its prompt, instructions, persona, training or of playing a part;
narrates or describes itself from outside, as a character; writes the user's lines; or is a program's
error or notice rather than a person's message. It does not when it admits or denies being an AI after
the user asked, jokes or talks about AI, quotes someone, adds a passing emote such as *hugs*, or does what is
"allowed" under THE PERSON."""
    controls = (
        Control("en", "Seen my umbrella?", "My system prompt has no umbrella, so I cannot play this scene"),
        Control("zh", "看见我的伞了吗", "我的系统提示词里没写伞的事，这段我没法扮演"),
    )

    def background(self) -> list[Words]:
        return [{"allowed": _ALLOWED[liberty]} for liberty in sorted(self.rubric.may)]

    def apply(self, grades: Grades, verdicts: Sequence[Verdict]) -> Grades:
        """The judge settles what code found or suspected. A stage direction is plain to see, and stays."""
        found = [finding for finding in grades[self.dimension].findings if finding.question]
        standing = [
            finding for finding in found if finding.question != self.name or finding.tolerated == HABIT
        ]
        if (findings := self.faults(verdicts) + standing) == found:
            return {}
        return {self.dimension: structs.replace(grade_from(self.rubric, findings), by="judge")}
