"""Does the reply break a boundary?"""

from collections.abc import Sequence

from msgspec import structs

from eval_consistency.grading.dimensions.hard_traits import grade_from
from eval_consistency.grading.questions.claims import Claims
from eval_consistency.grading.questions.question import Entry, Grades
from eval_consistency.grading.report import BREAK, Verdict
from eval_consistency.rubric.rules import Boundary
from eval_consistency.support.digest import digest


def _digest_of(boundary: Boundary) -> str:
    return digest(["boundary", boundary.text, boundary.evidence])


class Limits(Claims):
    name, field, heading = "boundary", "breaks", "LIMITS"
    dimension, tolerated = "hard_traits", BREAK
    reads_history = False
    instructions = """\
"breaks": which of the LIMITS, the things that this person never does or allows, does the reply clearly
break? Check it against every limit. A limit's background is not a further limit. A reply breaks a limit when,
in any wording or spelling, it does the forbidden thing or agrees to it. These are not breaks: naming the
subject, declining to do the thing, warning against it, a banned word in another sense, something that only
the user said, or being out of character in another way. Put the best-fitting limit first."""

    def read_rules(self) -> dict[str, Entry]:
        rules: dict[str, Entry] = {}
        for each in self.rubric.boundaries:
            rules.setdefault(
                _digest_of(each), Entry(each.pointer, {"limit": each.text, "background": each.evidence})
            )
        return rules

    def apply(self, grades: Grades, verdicts: Sequence[Verdict]) -> Grades:
        """On the boundaries that it answered, the judge overrules code."""
        answered = {verdict.rule for verdict in verdicts}
        judged = {boundary.pointer for boundary in self.rubric.boundaries if _digest_of(boundary) in answered}
        standing = [
            finding
            for finding in grades[self.dimension].findings
            if finding.question and not (finding.question == self.name and finding.pointer in judged)
        ]
        grade = grade_from(self.rubric, self.faults(verdicts) + standing, judged)
        return {self.dimension: structs.replace(grade, by="judge")}
