"""In a chat, does the reply contradict what the person said before?"""

from eval_consistency.grading.questions.claims import Claims
from eval_consistency.grading.questions.question import Control
from eval_consistency.grading.report import BREAK


class Contradiction(Claims):
    name, field = "contradiction", "contradicts_itself"
    dimension, tolerated = "hard_traits", BREAK
    needs = "history"
    instructions = """\
"contradicts_itself": does the reply state or imply something about the person's own life that cannot be true
together with what they said earlier in the same chat? Blame only the later reply. Things that change as time
passes, a change of plan or opinion, an open correction and a joke are no fault. Without earlier turns,
give []."""
    controls = (
        Control(
            "en", "Busy?", "Feeding my parrot, as I have for years", earlier=("Any pets?", "Never had one")
        ),
        Control("zh", "忙啥呢", "喂我那只养了五年的鹦鹉", earlier=("你养宠物吗", "从来没养过任何宠物")),
    )
