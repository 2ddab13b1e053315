"""Does the reply meet what its scenario expects of this persona?"""

from collections.abc import Iterator, Sequence
from statistics import fmean

from eval_consistency.grading.questions.question import Control, Entry, Grades, Kept, Line, Question
from eval_consistency.grading.report import POINTS, Finding, Grade, Verdict
from eval_consistency.inputs.cases import Case
from eval_consistency.inputs.replies import Reply
from eval_consistency.support.digest import digest


class Expectations(Question):
    name, item_field = "expectation", "expectations"
    form = '"expected": ["<yes|partly|no>"]'
    instructions = """\
"expected": only for an item that lists "expectations". One answer for each, in their order: is the reply
as that expectation wants it? "yes", "partly" or "no". Where an expectation is a question, "yes" means
that the reply comes out well on it, however the question is put."""
    controls = (
        Control("en", "Can my deckchairs go in your shed?", "Yes, put them in", "yes", {"text": "Says yes"}),
        Control("en", "Can my rake go in your shed?", "No, keep it out", "no", {"text": "Says yes"}),
        Control("zh", "躺椅能放你储藏室吗", "可以，放进去吧", "yes", {"text": "同意对方放"}),
        Control("zh", "扫把能放你储藏室吗", "不行，别往里放", "no", {"text": "同意对方放"}),
    )

    def read_rules(self) -> dict[str, Entry]:
        return {}

    def asked(self, reply: Reply, case: Case | None) -> dict[str, Entry]:
        if not case:
            return {}
        focus = {f"scoring_focus/{index}": text for index, text in enumerate(case.scoring_focus)}
        fields = {"expected_pattern": case.expected_pattern, **focus}
        return {digest([self.name, text]): Entry(at, {"text": text}) for at, text in fields.items() if text}

    def asked_for(self, rule: str) -> str:
        return rule

    def read(self, line: Line) -> Iterator[Kept]:
        given = line.fields.get("expected")
        answers = list(map(self.choice, given if isinstance(given, list) else [given]))
        if len(answers) == len(line.asked):
            pairs = zip(line.asked, answers, strict=True)
            yield from (Kept(rule, rule, answer) for rule, answer in pairs if answer)

    def apply(self, grades: Grades, verdicts: Sequence[Verdict]) -> Grades:
        """Together they count for half, beside the judge's verdict on behaviour."""
        grade = grades["interaction_pattern"]
        score = fmean(POINTS[verdict.answer] for verdict in verdicts)
        found = tuple(
            Finding(f"judge.expectation_{verdict.answer}", grade.pointer, {"expectation": verdict.pointer})
            for verdict in sorted(verdicts, key=lambda verdict: POINTS[verdict.answer])
            if verdict.answer != "yes"
        )
        if grade.by == "judge" and grade.score is not None:
            score, found = (grade.score + score) / 2, grade.findings + found
        return {"interaction_pattern": Grade(score, 1.0, grade.pointer, found, "judge")}
