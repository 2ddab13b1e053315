"""The loop: edit from one set of moments, choose by a second, and give the verdict on a third."""

from itertools import accumulate, pairwise

from msgspec import Struct, structs

from eval_consistency.analysis.improve.drafts import MOST_GROWTH, Draft, measured_edit
from eval_consistency.analysis.improve.editing import REAL_MESSAGES, Editor, Vetting
from eval_consistency.analysis.replay.closeness import Closeness, Tally
from eval_consistency.analysis.replay.faults import mends, real_answers
from eval_consistency.analysis.replay.moments import FEWEST_MOMENTS, Split, shown_with, spread, with_answer
from eval_consistency.analysis.replay.stage import Lift, Stage, lift_of
from eval_consistency.grading.report import Report
from eval_consistency.inputs.cases import CaseSet
from eval_consistency.inputs.personas.persona import ActorPrompt
from eval_consistency.inputs.replies import Reply
from eval_consistency.languages.catalogue import worded
from eval_consistency.models.acting.answering import moments_of
from eval_consistency.models.judging import judgement_for
from eval_consistency.models.model import Job
from eval_consistency.support.console import notice
from eval_consistency.support.errors import InputError

_TO_EDIT_FROM, _HELD_OUT, _SHARE_TO_CHOOSE_BY = 14, 40, 0.4
_TAKES = 3  # Of each scenario, since there are few.
_EXAMPLES = 30
_FINALISTS = 3
# In choosing between finalists, what being the closer in every pair is worth, in points of score.
_WORTH_OF_CLOSENESS = 20


class Sets(Struct, frozen=True):
    to_edit_from: list[Reply]
    to_choose_by: list[Reply]
    last: list[Reply]

    @classmethod
    def of_chat(cls, split: Split) -> "Sets":
        later = split.hold_out(_HELD_OUT, 2 * FEWEST_MOMENTS)
        chosen = spread(later, round(len(later) * _SHARE_TO_CHOOSE_BY))
        return cls(split.rehearse(_TO_EDIT_FROM), chosen, [each for each in later if each not in chosen])

    @classmethod
    def of_scenarios(cls, cases: CaseSet, role: ActorPrompt) -> "Sets":
        if len(cases.cases) < FEWEST_MOMENTS:
            raise InputError(worded("improve.few_scenarios", needed=FEWEST_MOMENTS))
        return cls(*(moments_of(cases.cases[first::3], role, _TAKES) for first in range(3)))


class Trial(Struct, frozen=True):
    """A draft, with its reports on the first two sets."""

    draft: Draft
    feedback: Report
    report: Report


class Improvement(Struct, frozen=True):
    """Where no draft did better than the original, the last set is not played and there are no reports."""

    draft: Draft
    verdict: Lift = "within_noise"
    before: Report | None = None
    after: Report | None = None  # With the edits as its suggestions, unless they did harm.
    real: Report | None = None
    tally: Tally | None = None


class Loop:
    def __init__(self, stage: Stage, sets: Sets, split: Split | None, *, save: bool):
        self.stage, self.sets, self.split, self.save = stage, sets, split, save
        self.judge = stage.judge or stage.actor
        self.start = Draft(stage.persona, stage.persona)

    def run(self, rounds: int) -> Improvement:
        self._announce(rounds)
        persona = self.stage.persona
        measured = mends(persona, self.stage.rubric, self.split, _EXAMPLES) if self.split else []
        draft = self.start.with_edits(measured_edit(persona, each) for each in measured)
        trials = self._try([self.start, draft] if draft.edits else [self.start])
        if self.stage.preview:
            self._round(trials[-1])
            return self._verdict(draft)
        key = "improve.start_measured" if draft.edits else "improve.start"
        notice(worded(key, score=trials[0].report.score, measured=trials[-1].report.score))
        for number in range(1, rounds + 1):
            best = max(each.report.score for each in trials)
            if trial := self._round(trials[-1]):
                trials.append(trial)
                notice(worded("improve.round", number=number, score=trial.report.score, best=best))
            if not trial or trial.report.score <= best:
                notice(worded("improve.stopping", number=number))
                break
        chosen = self._choose(*trials)
        return self._verdict(chosen) if chosen else Improvement(self.start)

    def _announce(self, rounds: int) -> None:
        first, second, last = map(len, structs.astuple(self.sets))
        # A round is played twice if an edit is refused. Scenarios are judged ten or more to a call.
        played = (first + second) * (2 + 2 * rounds) + 2 * last
        calls = played + 2 * rounds + (_FINALISTS + 1 if self.split else played // 10)
        sizes = {"first": first, "second": second, "last": last, "growth": MOST_GROWTH}
        notice(worded("improve.budget", rounds=rounds, calls=calls, **sizes))
        if self.split:
            moments, earlier = self.split.moments, self.split.earlier(REAL_MESSAGES)
            examples = [with_answer(turn) for turn in real_answers(self.stage.persona, self.split, _EXAMPLES)]
            for_judge = [*map(with_answer, moments), *examples, [turn.text for turn in earlier]]
            self.stage.announce([*map(shown_with, moments), *examples], for_judge)

    def _round(self, latest: Trial) -> Trial | None:
        editor = Editor(self.judge, latest.draft, latest.feedback, self.sets.to_edit_from, self.split)
        self.stage.ask(editor.job)
        edits = editor.edits
        if (draft := latest.draft.with_edits(edits)).edits == latest.draft.edits:
            return None
        # Few edits are refused, so the draft is played while they are checked.
        vetting = Vetting(self.judge, latest.draft, edits, self.split)
        [trial] = self._try([draft], vetting.job)
        if (sound := vetting.sound) == edits:
            return trial
        return self._try([latest.draft.with_edits(sound)])[0] if sound else None

    def _try(self, drafts: list[Draft], *beside: Job) -> list[Trial]:
        reports = self._play(drafts, [self.sets.to_edit_from, self.sets.to_choose_by], *beside)
        return list(map(Trial, drafts, reports[::2], reports[1::2]))

    def _play(self, drafts: list[Draft], sets: list[list[Reply]], *beside: Job) -> list[Report]:
        """A report for each draft on each set."""
        stage, moments = self.stage, [moment for each in sets for moment in each]
        plays = [stage.play(draft.persona.actor_prompt, moments) for draft in drafts]
        stage.ask(*(play.job for play in plays), *beside)
        replies, judgement = [reply for play in plays for reply in play.replies], None
        if not (self.split or stage.preview):
            judged = judgement_for(stage.yardstick, CaseSet(()), replies, model=self.judge, save=self.save)
            judged.raise_problem()
            judgement = judged.judgement
        return [
            stage.score(replies[start:end], judgement and judgement.between(start, end))
            for start, end in pairwise(accumulate(map(len, sets * len(drafts)), initial=0))
        ]

    def _tallies(self, moments: list[Reply], old: Report, new: list[Report]) -> list[Tally | None]:
        if not self.split:
            return [None] * len(new)
        before, *after = ([result.reply for result in report.results] for report in (old, *new))
        hearings = [Closeness(self.judge, moments, before, replies) for replies in after]
        self.stage.ask(*(hearing.job for hearing in hearings))
        return [hearing.tally for hearing in hearings]

    def _choose(self, start: Trial, *others: Trial) -> Draft | None:
        """The best draft that outscores the original, breaks nothing new, and is not clearly further."""
        finalists = [
            trial
            for trial in sorted(others, key=lambda trial: -trial.report.score)
            if trial.report.score > start.report.score
            and not self.stage.compare(start.report, trial.report).broken["newly_broken"]
        ][:_FINALISTS]
        moments = self.sets.to_choose_by
        tallies = self._tallies(moments, start.report, [trial.report for trial in finalists])
        leads = [(tally.wins - tally.losses) / len(moments) if tally else 0 for tally in tallies]
        merits = [
            (trial.report.score + _WORTH_OF_CLOSENESS * lead, trial.draft)
            for trial, tally, lead in zip(finalists, tallies, leads, strict=True)
            if not (tally and tally.is_clear and lead < 0)
        ]
        return max(merits, key=lambda merit: merit[0])[1] if merits else None

    def _verdict(self, draft: Draft) -> Improvement:
        before, after = self._play([self.start, draft], [self.sets.last])
        [tally] = self._tallies(self.sets.last, before, [after])
        verdict = lift_of(self.stage.compare(before, after), tally)
        offered = [] if verdict == "worse" else [edit.suggestion for edit in draft.edits.values()]
        after = structs.replace(after, suggestions=offered, persona_file=str(draft.original.path))
        real = self.stage.score(self.sets.last) if self.split else None
        return Improvement(draft, verdict, before, after, real, tally)
