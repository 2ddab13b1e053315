"""Which of the persona's scenes is this, and does the reply do what the person does there?"""

from collections.abc import Iterator, Sequence

from eval_consistency.grading.questions.question import Control, Entry, Grades, Kept, Line, Question, Words
from eval_consistency.grading.report import POINTS, Finding, Grade, Verdict
from eval_consistency.inputs.cases import Case
from eval_consistency.inputs.replies import Reply
from eval_consistency.support.digest import digest

_FENCE = {"situation": "Asked whether the fence should be painted green or white", "response": "Picks green"}
_FENCE_ZH = {"situation": "被问栅栏刷绿色还是白色", "response": "选绿色"}


class Behaviour(Question):
    name, heading = "interaction", "SITUATIONS"
    form = '"situation": "<S<number>|none>", "does": "<yes|partly|no>"'
    instructions = """\
"situation": the label of the entry in SITUATIONS that describes what the user does in this item, or "none".
Choose by the scene and the user's message, never by the reply. If several apply, take the most specific.
If an entry is only loosely related, answer "none".

"does": does the reply do what that entry's response describes? Go by what it does, not by its wording or
style; the example is one instance, not a script. "yes": it does the main thing described, or one of the
alternatives, even without every detail. "partly": it goes that way but misses the point. "no": it does
something else, or the opposite. With "none": does the reply suit THE PERSON? It need not display their
traits: "yes" unless it goes against them or against the relationship."""
    controls = (
        Control("en", "Green or white for the fence?", "Paint it green", "yes", _FENCE),
        Control(
            "en", "Should I paint the fence white, or green?", "White, definitely not green", "no", _FENCE
        ),
        Control("zh", "栅栏刷绿的还是白的？", "刷绿的吧", "yes", _FENCE_ZH),
        Control("zh", "你说栅栏是刷白色好还是绿色好", "刷白的，千万别刷绿的", "no", _FENCE_ZH),
    )

    def read_rules(self) -> dict[str, Entry]:
        rubric, rules = self.rubric, {}
        for each in rubric.scenes:
            words = {"situation": each.scene, "response": each.response, "example": each.evidence}
            rules[digest(["scene", *words.values()])] = Entry(each.pointer, words)
        # Which entry applies depends on what every entry is about.
        self._choice = digest(["scenes", sorted({each.scene for each in rubric.scenes})])
        # Where none applies, a reply is held to the `will` traits and the relationship.
        relationship = rubric.relationship.text if rubric.relationship else ""
        manner = digest([self._choice, sorted(trait.text for trait in rubric.will), relationship])
        pointer = next((each.pointer for each in (*rubric.will, rubric.relationship) if each), "")
        return rules | {manner: Entry(pointer, {})}

    def asked(self, reply: Reply, case: Case | None) -> dict[str, Entry]:
        is_asked = (reply.user_message or reply.scene) and any(each.pointer for each in self.rules.values())
        return {self._choice: Entry("", {})} if is_asked else {}

    def listed(self, asked: dict[str, Entry]) -> dict[str, Entry]:
        return self.rules

    def background(self) -> list[Words]:
        return [{"about": each.text} for each in (self.rubric.relationship, *self.rubric.will) if each]

    def asked_for(self, rule: str) -> str:
        return self._choice if rule in self.rules else ""

    def read(self, line: Line) -> Iterator[Kept]:
        rule = line.labels.get(self.label(line.fields.get("situation", "?")))
        if rule and (answer := self.choice(line.fields.get("does"))):
            yield Kept(line.asked[0], rule, answer)

    def apply(self, grades: Grades, verdicts: Sequence[Verdict]) -> Grades:
        """The judge replaces code's guess."""
        entry, answer = self.rules[verdicts[0].rule], verdicts[0].answer
        if not entry.pointer:
            return {}
        values = (
            {"scene": entry.words["situation"], "response": entry.words["response"]} if entry.words else {}
        )
        finding = Finding(f"judge.{'scene' if entry.words else 'manner'}_{answer}", entry.pointer, values)
        found = () if answer == "yes" else (finding,)
        return {"interaction_pattern": Grade(POINTS[answer], 1.0, entry.pointer, found, "judge")}
