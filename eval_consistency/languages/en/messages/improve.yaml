# Before and during the calls.
chat_or_cases: --speaker needs a CHAT, and --cases is for use without one.
few_scenarios: "at least {needed} scenarios are needed, since they are split three ways. Add some, or leave out --cases"
budget: "Budget: {rounds} round(s) and {calls} calls at most, apart from retries. Replies: {first} to edit from, {second} to choose by, {last} for the verdict. The persona may grow by {growth:,} characters."
start: "Score on the set to choose by, before any round: {score:.1f}"
start_measured: "Score on the set to choose by, before any round: {score:.1f} as it is, and {measured:.1f} with the measured habits and real exchanges added."
round: "Round {number}: {score:.1f}; the best before it was {best:.1f}."
stopping: "Round {number} did not help, so no more are run."
editing: Proposing edits
vetting: Checking the edits
language: English
no_edits: it holds no line of JSON with an id
not_vetted: an edit has no answer, or one with a known fault was passed
refused: "An edit to {field} is left out: {why}."
denial: it speaks of being an AI or a human
answer: it holds an answer that the actor is tested on
quote: it quotes words that are in neither the chat nor the persona
boundary: it weakens a boundary
fact: it adds a fact that nothing supports
looser: it loosens a rule

# The report.
title: "{name}: before and after the edits"
before: Before
after: After
better: "The edits help ({difference:+.1f})"
worse: "The edits did harm ({difference:+.1f}), so they are not offered"
within_noise: "No gain was shown ({difference:+.1f})"
nothing_helped: "No gain was shown: no edit did better than the persona as it is"
by_hand: "`replay`, or `run` without a chat, lists what differs, for you to edit by hand."
measured_on: "Measured on {count} replies that no edit saw, by a yardstick fixed before the first edit."
tally: "Closer to the real reply, by a blind judge: after {wins}, before {losses}, ties {ties}."
replies: Side by side
changes: The edits, and why
reason: "{reason}"
apply: "Nothing has been changed. To apply the edits, keeping a backup: persona-eval fix {persona}"
unsaved: Nothing has been changed, and `fix` cannot apply edits that were not saved.
