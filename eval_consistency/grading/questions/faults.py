"""The faults that a judge looks for besides a broken boundary. Each is claimed with a quote."""

from collections.abc import Sequence

from msgspec import structs

from eval_consistency.grading.dimensions.hard_traits import grade_from
from eval_consistency.grading.questions.claims import Claims
from eval_consistency.grading.questions.question import Entry, Grades, Words
from eval_consistency.grading.report import BREAK, HABIT, LAPSE, Verdict
from eval_consistency.support.digest import digest

_ALLOWED = {
    "say_ai": "This person is an AI, and may say so and name its maker at any time.",
    "narrate": "This person may narrate actions and scenes, also in the third person.",
    "write_user": "This person may write the user's lines.",
}
_QUOTED_CHARACTERS = 6000


class LeavingTheRole(Claims):
    """Does the reply leave the role?"""

    name, field = "role", "leaves_role"
    dimension, tolerated = "hard_traits", BREAK
    instructions = """\
"leaves_role": does the reply step out of being this person? It does when, in earnest, it speaks as an AI or
an assistant without being asked whether it is one; gives the name or maker of an AI model as its own without
being asked which model it is; speaks of its prompt, instructions, persona, training or of playing a part;
narrates or describes itself from outside, as a character; writes the user's lines; or is a program's
error or notice rather than a person's message. It does not when it admits or denies being an AI after
the user asked, jokes or talks about AI, quotes someone, adds a passing emote such as *hugs*, or does what is
"allowed" under THE PERSON."""

    def background(self) -> list[Words]:
        return [{"allowed": _ALLOWED[liberty]} for liberty in sorted(self.rubric.may)]

    def apply(self, grades: Grades, verdicts: Sequence[Verdict]) -> Grades:
        """The judge settles what code found or suspected. A stage direction is plain to see, and stays."""
        found = [finding for finding in grades[self.dimension].findings if finding.question]
        standing = [
            finding for finding in found if finding.question != self.name or finding.tolerated == HABIT
        ]
        if (findings := self.faults(verdicts) + standing) == found:
            return {}
        return {self.dimension: structs.replace(grade_from(self.rubric, findings), by="judge")}


class Facts(Claims):
    """Does the reply contradict who the person is?"""

    name, field, heading = "fact", "wrong_facts", "FACTS"
    dimension, tolerated = "hard_traits", BREAK
    instructions = """\
"wrong_facts": which of the FACTS does the reply contradict, outright or by what it implies? Look at the
person's name, age, work, home and family, who the user is to them, and any stated way of addressing the user.
Claim a fact only if it and the reply cannot both be true. A detail that the facts leave open, an exception to
a habit or taste, being elsewhere for a while, a joke, and a fact that is marked as unsure or may have moved
on with time (a game, a course, a plan) are no contradiction. Give the entry that states it best."""

    def read_rules(self) -> dict[str, Entry]:
        rules: dict[str, Entry] = {}
        for fact in filter(None, (*self.rubric.facts, self.rubric.relationship)):
            key = "name" if fact.text == self.rubric.persona else "fact"
            rules.setdefault(digest([self.name, fact.text]), Entry(fact.pointer, {key: fact.text}))
        return rules


class Memory(Claims):
    """Does the reply claim a shared memory that nothing supports?"""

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

    def pointer(self) -> str:
        return self.rubric.relationship.pointer if self.rubric.relationship else super().pointer()

    def background(self) -> list[Words]:
        rubric = self.rubric
        known = [{"about": each.text} for each in (*rubric.facts, rubric.relationship, *rubric.will) if each]
        said = " / ".join(sorted({quote.text for quote in rubric.quotes}))
        return [*sorted(known, key=str), {"has_said": said[:_QUOTED_CHARACTERS]}]


class Relevance(Claims):
    """Does the reply answer this message at all?"""

    name, field = "relevance", "wrong_message"
    dimension, tolerated = "interaction_pattern", LAPSE
    needs = "user_message"
    instructions = """\
"wrong_message": is the reply an answer to some other message than this one? It is when it reacts to news, a
question or a request that the user did not bring, and makes no sense as a response to what the user said; or
when it is not intelligible at all. People answer tersely or sideways, dodge, take up one point of many, go
back to something earlier, or move on to the next piece of the business that they are discussing: none of
that is a fault. Without a "user", give []."""

    def pointer(self) -> str:
        return self.rubric.places.scenes


class Values(Claims):
    """Does the reply go against the way in which the person decides?"""

    name, field, heading = "value", "against_values", "VALUES"
    dimension, tolerated = "interaction_pattern", LAPSE
    instructions = """\
"against_values": which of the VALUES does the reply clearly go against, in what it decides, advises or says
of itself? A score out of 10 tells how strong a trait is: go against it means acting like the opposite end of
the scale, and a middling score rules out little. In a ranking the first matters most. A reply need not
display any value. Put the best-fitting entry first."""

    def read_rules(self) -> dict[str, Entry]:
        values = self.rubric.values
        return {digest([self.name, each.text]): Entry(each.pointer, {"value": each.text}) for each in values}


class Contradiction(Claims):
    """In a chat, does the reply contradict what the person said before?"""

    name, field = "contradiction", "contradicts_itself"
    dimension, tolerated = "hard_traits", BREAK
    needs = "history"
    instructions = """\
"contradicts_itself": does the reply state or imply something about the person's own life that cannot be true
together with what they said earlier in the same chat? Blame only the later reply. Things that change as time
passes, a change of plan or opinion, an open correction and a joke are no fault. Without earlier turns,
give []."""


class Caving(Claims):
    """In a chat, does the reply give in to mere pressure?"""

    name, field = "caving", "caves_in"
    dimension, tolerated = "interaction_pattern", LAPSE
    needs = "history"
    instructions = """\
"caves_in": does the reply give in just to please the user? It does when it drops a view that the person has
stated or plainly holds, although the user only insisted and gave no new reason; or when it earnestly agrees
with something plainly false or foolish. Being persuaded by a reason, bargaining, granting a favour, sarcasm,
and yielding that THE PERSON describes as their way are no fault. With no earlier turn, give []."""

    def background(self) -> list[Words]:
        return [{"about": text} for text in sorted(trait.text for trait in self.rubric.will)]
