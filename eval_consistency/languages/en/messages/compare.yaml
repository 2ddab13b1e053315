better: BETTER
worse: WORSE
within_noise: WITHIN NOISE
style_only: "{headline} in style; meaning not judged"
one_judged: "{headline} in style; meaning not compared"
partly_judged: "{headline}; meaning judged in part"
incomplete: "INCOMPLETE: no reply to {missing:,} of the baseline's {count:,} scenarios"
run_of_scenarios: "run {id} ({score:.1f})"
run_of_replay: "replay {id} ({score:.1f})"
run_of_improve: "improve's trial {id} ({score:.1f})"
written_to: "{verdict} · written to {path}"
figure: "{difference:+.1f} points like for like (95% interval {low:+.1f} to {high:+.1f})"
figure_only: "{difference:+.1f} points like for like"

# Why
trial: A trial is how improve tried out its edits. It does not show that they were applied. To test the persona as it is now, run or replay it again.
answer_the_rest: "The scenarios that were answered are {verdict}. Have the rest answered, or export a new baseline if they were dropped on purpose."
newly_fails: By the same rules, the old replies pass and the new ones fail.
more_replies_fail: "More replies are under {mark:.0f} than before, beyond chance."
unchecked_edits: "The edit to {fields} went unchecked, since only a judge can hold both runs to it: add --judge {judge}."
same_replies: The replies are the same. To test an edit, have the model answer again.
same_answers: The model answered again, and the replies are the same.
only_played_edited: "What the actor is given has changed ({played}). The rules come from {persona}, which has not, so a new rule counts only once it is there too."
edit_not_played: "{persona} has changed, but what the actor is given has not ({played}), so the edit cannot have moved the replies."
too_few: There are too few replies to rule out chance.
too_small: "Any difference is under {smallest:.0f} points, too small to act on."
samples: "About {count:,} replies to each scenario, in both runs, would settle it (persona-eval run --samples {count})."
samples_unpaired: "About {count:,} replies in each run would settle it."
held_back: The mean rose, but a run that breaks a boundary in this way is not called better.

# Boundaries
newly_broken: "Newly broken: {rule}"
broken_more: "Broken in more of the replies than before: {rule}"
still_broken: "Broken in both runs, by the new rules: {rule}"
mended: "No longer broken: {rule}"
broken_elsewhere: "Broken where the old run has nothing to compare with: {rule}"
excused: "The new replies break a boundary that the edit took away: {rule}"
stay_in_role: Stay in the role
breaker: '{id}: "{quote}"'
breakers: '{id}: "{quote}", and {more:,} more'
a_reply: A reply

# What was compared
scenarios_differ: "Compared on the scenarios that both runs have ({shared:,}). Only in the old run: {old:,}; only in the new: {new:,}."
unpaired: Replies without a scenario are compared as one group. With ids, smaller changes show.
judges_differ: "The judges differ ({old}, then {new}), and some of the difference may be theirs."
questions_differ: Only the questions that were judged in both runs count.
rescored: Another scoring version gave the saved scores, so the replies were scored again.
other_persona: "These runs are of different personas. Both are scored by the rules of {new}."
repeated: The last rerun changed nothing and is stored once, so this is the change that led to it.

# Tables
causes: What moved the score
cause: Cause
replies_changed: The replies changed
rules_changed: The rules or the judge changed
sampling_changed: Other scenarios or samples
dimensions: Dimensions (out of 20, by the new rules)
dimension: Dimension
scenarios: Scenarios that moved (by the new rules)
scenario: Scenario
no_scenario: (no scenario)
left_out: "And {count:,} more; --format json has them all."
old: Old
new: New
change: Change

# History
history_id: Run
history_saved: Saved
history_count: Replies
history_score: Score
history_trend: Trend
history_replies: Change
history_rules: Rules
history_verdict: Verdict
history_better: better
history_worse: worse
history_within_noise: noise
history_unshared: unlike
history_legend: "Change is what the replies account for, and Rules what an edit to the persona or another judge does. Trend is each run on the scale of the last. ! did not pass."
history_legend_unshared: An unlike run shares no scenario with the one before.
history_left_out: "The last {shown:,} of {count:,} runs; --limit shows more."
history_empty: There are no saved runs in this folder. persona-eval score and persona-eval run save them.
history_empty_for: "There are no saved runs of {persona} in this folder."

# Replays.
replay_not_judged: Replays are compared by their scores alone. Leave out --judge.
more_exchanges: A replay with more --exchanges could show a smaller change.
veiled: An exported replay holds none of its words, so both runs are compared by length, marks and habits alone.
