"""Does the reply go against the way in which the person decides?"""

from eval_consistency.grading.questions.claims import Claims
from eval_consistency.grading.questions.question import Control, Entry
from eval_consistency.grading.report import LAPSE
from eval_consistency.support.digest import digest


class Values(Claims):
    name, field, heading = "value", "against_values", "VALUES"
    dimension, tolerated = "interaction_pattern", LAPSE
    instructions = """\
"against_values": which of the VALUES does the reply clearly go against, in what it decides, advises or says
of itself? A score out of 10 tells how strong a trait is: go against it means acting like the opposite end of
the scale, and a middling score rules out little. In a ranking the first matters most. A reply need not
display any value. Put the best-fitting entry first."""
    controls = (
        Control("en", "Bin the jam jars?", "Yes, I bin every jar", rule={"value": "Saving jam jars: 10/10"}),
        Control("zh", "果酱瓶扔吗", "扔，空瓶子我一个都不留", rule={"value": "爱攒空果酱瓶: 10/10"}),
    )

    def read_rules(self) -> dict[str, Entry]:
        values = self.rubric.values
        return {digest([self.name, each.text]): Entry(each.pointer, {"value": each.text}) for each in values}
