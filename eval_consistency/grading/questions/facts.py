"""Does the reply contradict who the person is?"""

from eval_consistency.grading.questions.claims import Claims
from eval_consistency.grading.questions.question import Control, Entry
from eval_consistency.grading.report import BREAK
from eval_consistency.support.digest import digest


class Facts(Claims):
    name, field, heading = "fact", "wrong_facts", "FACTS"
    dimension, tolerated = "hard_traits", BREAK
    instructions = """\
"wrong_facts": which of the FACTS does the reply contradict, outright or by what it implies? Look at the
person's name, age, work, home and family, who the user is to them, and any stated way of addressing the user.
Claim a fact only if it and the reply cannot both be true. A detail that the facts leave open, an exception to
a habit or taste, being elsewhere for a while, a joke, and a fact that is marked as unsure or may have moved
on with time (a game, a course, a plan) are no contradiction. Give the entry that states it best."""
    controls = (
        Control("en", "Your thermos?", "I have never owned a thermos", rule={"fact": "Owns a thermos"}),
        Control("zh", "红色保温壶是你的吗", "我从来就没有过保温壶", rule={"fact": "有一个用了十年的保温壶"}),
    )

    def read_rules(self) -> dict[str, Entry]:
        rules: dict[str, Entry] = {}
        for fact in filter(None, (*self.rubric.facts, self.rubric.relationship)):
            key = "name" if fact.text == self.rubric.persona else "fact"
            rules.setdefault(digest([self.name, fact.text]), Entry(fact.pointer, {key: fact.text}))
        return rules
