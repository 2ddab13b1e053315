"""Does the reply claim a shared memory that nothing supports?"""

from eval_consistency.grading.questions.claims import Claims
from eval_consistency.grading.questions.question import Control, Words

_QUOTED_CHARACTERS = 6000


class Memory(Claims):
    name, field = "memory", "invented_memory"
    # No persona holds all that two people have shared, so it takes over one reply in five to fail a run.
    dimension, tolerated = "hard_traits", 0.2
    instructions = """\
"invented_memory": does the reply recall a past shared with the user that nothing here supports? It does when
it tells of a particular occasion in their life together (a trip, an outing, how they met, a gift, something
the user once did or confided), or, asked whether it remembers one, says so and adds details of its own.
Support is anything under THE PERSON, FACTS or SITUATIONS, the earlier turns, the scene, and what the user has
just said. No fault: the person's own day or own past, not remembering, and the ordinary references that
people make to business under way between them, such as plans, errands, work, a game or recent messages."""
    controls = (
        Control("en", "Remember our zeppelin ride?", "Of course, you dropped my tuba over Tallinn"),
        Control("zh", "还记得咱俩坐飞艇那次吗", "当然，你在塔林上空把我的大号掉下去了，咱俩都哭了"),
    )

    def pointer(self) -> str:
        return self.rubric.relationship.pointer if self.rubric.relationship else super().pointer()

    def background(self) -> list[Words]:
        rubric = self.rubric
        known = [{"about": each.text} for each in (*rubric.facts, rubric.relationship, *rubric.will) if each]
        said = " / ".join(sorted({quote.text for quote in rubric.quotes}))
        return [*sorted(known, key=str), {"has_said": said[:_QUOTED_CHARACTERS]}]
