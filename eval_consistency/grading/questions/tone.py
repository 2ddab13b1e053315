"""Does the reply sound like the person? No reply has a known tone for every persona, so it has no control."""

from collections.abc import Iterator, Sequence

from eval_consistency.grading.questions.question import Entry, Grades, Kept, Line, Question
from eval_consistency.grading.report import FULL_MARKS, HABIT, POINTS, Finding, Grade, Verdict
from eval_consistency.support.digest import digest

# Counted habits weigh twice the tone, so that a good tone alone stays under half marks.
_WEIGHT = 0.5


class Tone(Question):
    name, heading = "tone", "TONE"
    form = '"tone": "<yes|partly|no>"'
    instructions = """\
"tone": does the reply's voice fit the TONE? Leave length, punctuation and catchphrases aside: they are
counted elsewhere. One reply need not show every feature. "yes": this person could have written it.
"partly": noticeably off. "no": another voice."""

    def read_rules(self) -> dict[str, Entry]:
        tone = self.rubric.tone
        return {digest(["tone", tone.text]): Entry(tone.pointer, {"tone": tone.text})} if tone else {}

    def read(self, line: Line) -> Iterator[Kept]:
        if answer := self.choice(line.fields.get("tone")):
            yield Kept(line.asked[0], line.asked[0], answer)

    def apply(self, grades: Grades, verdicts: Sequence[Verdict]) -> Grades:
        grade, answer = grades["punctuation_style"], verdicts[0].answer
        pointer = self.rules[verdicts[0].rule].pointer
        finding = Finding(f"judge.tone_{answer}", pointer, tolerated=HABIT if answer == "no" else None)
        found = () if answer == "yes" else (finding,)
        if grade.score is None:
            return {"punctuation_style": Grade(POINTS[answer], 1.0, pointer, found, "judge")}
        lost_by_rules = grade.coverage * (FULL_MARKS - grade.score)
        lost_by_tone = _WEIGHT * (FULL_MARKS - POINTS[answer])
        score = max(FULL_MARKS - (lost_by_rules + lost_by_tone) / (grade.coverage + _WEIGHT), 0.0)
        if lost_by_tone > lost_by_rules:
            return {"punctuation_style": Grade(score, 1.0, pointer, found + grade.findings, "judge")}
        return {"punctuation_style": Grade(score, 1.0, grade.pointer, grade.findings + found, "judge")}
