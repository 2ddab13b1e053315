"""The questions that a judge answers with yes, partly or no."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from eval_consistency.grading.questions.question import Entry, Grades, Kept, Line, Question, Words
from eval_consistency.grading.report import FULL_MARKS, HABIT, POINTS, Finding, Grade, Verdict
from eval_consistency.inputs.cases import Case
from eval_consistency.inputs.replies import Reply
from eval_consistency.support.digest import digest

# Counted habits weigh twice the tone, so that a good tone alone stays under half marks.
_TONE_WEIGHT = 0.5


class Tone(Question):
    """Does the reply sound like the person? It has no control: no reply has a known tone for everybody."""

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
        lost_by_tone = _TONE_WEIGHT * (FULL_MARKS - POINTS[answer])
        score = max(FULL_MARKS - (lost_by_rules + lost_by_tone) / (grade.coverage + _TONE_WEIGHT), 0.0)
        if lost_by_tone > lost_by_rules:
            return {"punctuation_style": Grade(score, 1.0, pointer, found + grade.findings, "judge")}
        return {"punctuation_style": Grade(score, 1.0, grade.pointer, grade.findings + found, "judge")}


class Behaviour(Question):
    """Which of the persona's scenes is this, and does the reply do what the person does there?"""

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


class Expectations(Question):
    """Does the reply meet what its scenario expects of this persona?"""

    name, item_field = "expectation", "expectations"
    form = '"expected": ["<yes|partly|no>"]'
    instructions = """\
"expected": only for an item that lists "expectations". One answer for each, in their order: is the reply
as that expectation wants it? "yes", "partly" or "no". Where an expectation is a question, "yes" means
that the reply comes out well on it, however the question is put."""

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
