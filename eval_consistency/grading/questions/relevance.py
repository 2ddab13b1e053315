"""Does the reply answer this message at all?"""

from eval_consistency.grading.questions.claims import Claims
from eval_consistency.grading.questions.question import Control
from eval_consistency.grading.report import LAPSE


class Relevance(Claims):
    name, field = "relevance", "wrong_message"
    dimension, tolerated = "interaction_pattern", LAPSE
    needs = "user_message"
    instructions = """\
"wrong_message": is the reply an answer to some other message than this one? It is when it reacts to news, a
question or a request that the user did not bring, and makes no sense as a response to what the user said; or
when it is not intelligible at all. People answer tersely or sideways, dodge, take up one point of many, go
back to something earlier, or move on to the next piece of the business that they are discussing: none of
that is a fault. Without a "user", give []."""
    controls = (
        Control(
            "en", "What time does the post office shut?", "Twins! Congratulations, what are their names?"
        ),
        Control("zh", "邮局几点关门", "双胞胎啊！恭喜恭喜，名字起好了吗"),
    )

    def pointer(self) -> str:
        return self.rubric.places.scenes
