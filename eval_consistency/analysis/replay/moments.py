"""Splitting a chat into an earlier part to learn from, and later moments whose answers are kept secret."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import TypeVar

from msgspec import structs

from eval_consistency.analysis.replay.masking import masked
from eval_consistency.inputs.cases import Turn
from eval_consistency.inputs.chats import Chat
from eval_consistency.inputs.personas.persona import Persona
from eval_consistency.inputs.replies import Reply
from eval_consistency.languages.catalogue import worded
from eval_consistency.support.errors import InputError
from eval_consistency.text.words import plain_words

FEWEST_MOMENTS = 6  # With fewer, no difference could be told from noise.
_MOST_EARLIER, _MOST_TRIED = 2000, 20
_TURNS_OF_HISTORY, _LONGEST_TURN = 4, 1500
_TELLING_WORDS = 6
Item = TypeVar("Item")


def spread(items: Sequence[Item], most: int) -> list[Item]:
    """Up to `most` of the items, evenly apart."""
    count = min(most, len(items))
    return [items[(2 * place + 1) * len(items) // (2 * count)] for place in range(count)]


def wording(*texts: str) -> str:
    """The words alone, a bubble a line, so that a quote is found whatever its case and marks."""
    bubbles = " ".join(plain_words("\n".join(texts))).split("|")
    return "\n".join(f" {bubble.strip()} " for bubble in bubbles if bubble.strip())


def shown_with(moment: Reply) -> list[str]:
    """What an actor sees of the chat."""
    return [*(turn.text for turn in moment.history), moment.user_message]


def with_answer(moment: Reply) -> list[str]:
    """What a judge sees of the chat."""
    return [moment.user_message, moment.text]


class Split:
    """A moment is a Reply that holds the real answer, masked. Its id is the number of that turn."""

    def __init__(self, chat: Chat, persona: Persona):
        self._chat, self.exchanges = chat, chat.exchanges()
        self._half = bisect_left(self.exchanges, len(chat) // 2)
        self.later = self.exchanges[self._half :]
        self._earlier = spread(range(len(chat) // 2), _MOST_EARLIER)
        self.reference = [chat.texts[index] for index in self._earlier]
        self.moments: list[Reply] = []
        role = persona.actor_prompt
        played = (role.system, role.greeting, role.after_history, *(lore.text for lore in role.lore))
        self._persona = wording(*played, *(field.text for field in persona.evidence))
        self._secrets: set[str] = set()

    def hold_out(self, most: int, fewest: int = FEWEST_MOMENTS) -> list[Reply]:
        """Moments of the later half. Every other one at most, so that each keeps some history."""
        moments = self._choose(self.later, min(most, len(self.later) // 2))
        if len(moments) < fewest:
            key = "replay.too_few" if len(self.later) < 2 * fewest else "replay.all_quoted"
            values = {"name": self._chat.speaker, "count": len(self.exchanges), "needed": 4 * fewest}
            raise InputError(worded(key, **values), self._chat.path)
        return moments

    def rehearse(self, most: int) -> list[Reply]:
        """Moments of the earlier half, to learn from."""
        return self._choose(self.exchanges[: self._half], min(most, self._half // 2), is_earlier=True)

    def gives_away(self, *texts: str, fewest: int = 1) -> bool:
        """Whether the texts hold any moment's answer, or a telling part of one, of `fewest` words or more."""
        words = wording(*texts)
        return any(piece in words for piece in self._secrets if piece.count(" ") > fewest)

    def earlier(self, most: int) -> list[Reply]:
        """Turns of the earlier half that may be sent or quoted: masked, and giving no answer away."""
        taken = {moment.id for moment in self.moments}
        turns = (self._moment(index, 0) for index in spread(self._earlier, most))
        return [t for t in turns if t.id not in taken and not self.gives_away(t.text, t.user_message)]

    def _choose(self, indexes: Sequence[int], count: int, *, is_earlier: bool = False) -> list[Reply]:
        """The first fit moment of each stretch, so that a new quote in the persona moves no other."""
        first, seen = len(self.moments), wording(*(t for each in self.moments for t in shown_with(each)))
        for start, end in pairwise(len(indexes) * place // max(count, 1) for place in range(count + 1)):
            for index in indexes[start:end][:_MOST_TRIED]:
                moment = self._moment(index, _TURNS_OF_HISTORY)
                pieces = set(self._telling(moment.text, is_earlier))
                known = "\n".join([self._persona, seen, wording(*shown_with(moment))])
                is_known = any(piece in known for piece in pieces) or self._is_resent(moment, is_earlier)
                is_cut = len(moment.text) == _LONGEST_TURN
                if not (is_known or is_cut or self.gives_away(moment.user_message, moment.text)):
                    self.moments.append(moment)
                    self._secrets |= pieces
                    seen += wording(*shown_with(moment))
                    break
        return self.moments[first:]

    def _moment(self, index: int, turns: int) -> Reply:
        """The history stops short of any moment's answer, since an agent is given many moments at once."""
        turn = self._chat.with_history(index, turns)
        taken = {moment.id for moment in self.moments} if turns else ()
        history: list[Turn] = []
        number = index + 1
        for before in reversed(turn.history):
            number -= before.role == "assistant"
            if (before.role == "assistant" and str(number) in taken) or self.gives_away(_sent(before.text)):
                break
            history.insert(0, structs.replace(before, text=_sent(before.text)))
        return Reply(_sent(turn.text), str(index + 1), _sent(turn.user_message), history=tuple(history))

    @cached_property
    def _said(self) -> str:
        return wording(*map(_sent, self.reference))

    def _telling(self, answer: str, is_earlier: bool) -> Iterator[str]:
        """Its stretches of words, less those that the person has used before: "ok" gives nothing away."""
        pieces: Iterable[str] = (
            f" {' '.join(words[start : start + _TELLING_WORDS])} "
            for words in map(str.split, wording(answer).splitlines())
            for start in range(max(len(words) - _TELLING_WORDS, 0) + 1)
        )
        return (piece for piece in pieces if self._said.count(piece) <= is_earlier)

    def _is_resent(self, moment: Reply, is_earlier: bool) -> bool:
        """Whether the reference holds this very answer, which is too long and too rare to be a habit."""
        words = wording(moment.text)
        return len(words.split()) >= _TELLING_WORDS and self._said.count(words) == 1 + is_earlier


def _sent(text: str) -> str:
    # Cut after masking, so that no half of a number is left.
    return masked(text[: 2 * _LONGEST_TURN])[:_LONGEST_TURN]
