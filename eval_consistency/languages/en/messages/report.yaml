# The verdict
pass: PASS
provisional: PASS (provisional)
style_fits: STYLE FITS, meaning not judged
partly_judged: STYLE FITS, meaning judged in part
fail: FAIL
not_judged: NOT JUDGED
total: "{score:.1f} / 100"
one_reply: 1 reply
replies: "{count:,} replies"
checked: "{share:.0%} of the rules checked"
played: "Played: {name}"
read_by: "Persona read by: {name}"
judge: "Judge: {name}"
reference: "The real person's own messages score {score:.1f}."
better: "Better than the last run: the new replies account for {difference:+.1f}."
worse: "Worse than the last run: the new replies account for {difference:+.1f}."
within_noise: "Within noise of the last run: the replies account for {difference:+.1f}."
rules_changed: "Apart from that, changes to the rules account for {difference:+.1f}."
trend: Trend
oldest_run: Oldest run
this_run: This run
trend_values: "Trend, on this run's scale: {scores}"
signature: "Signature: {signature}"

# Scenarios
scenarios: Scenarios
scenario: Id
reply: Reply
worst_reply: Worst reply
column_message_length: Len
column_signature_phrases: Phr
column_punctuation_style: Punc
column_interaction_pattern: Int
column_hard_traits: Hard
column_total: Total
empty_reply: (empty)
broken: boundary broken
legend_samples: "×n mean of n samples"
legend_unchecked: "- not checked"
legend_broken: "! boundary broken"
scored_as_run: "Likeness to the real messages is measured over the whole run, so replies share most of their score."
rows_left_out: "The lowest {shown:,} of {count:,} are shown; --format json has them all."
worst_of: "worst of {count:,}; mean {score}"
missing: "No reply for {ids}."
worst: Worst replies
separator: ", "
and_more: "{ids} and {count:,} more"

# Dimensions and reasons
dimensions: Dimensions
dimension: Dimension
dimension_name: "{dimension}"
mean: Mean
coverage: Checked
share_checked: "{share:.0%} checked"
words_only: exact words only
not_checked: not checked
reasons: Where points were lost
non_replies: Not a reply
unchecked: Not checked
reason: "{ids}: {message}"
likewise: "Likewise {ids}"
reasons_left_out: "Rarer reasons left out: {count:,}. --format json has them all."
fits: Fits the persona.
nothing_to_go_by: "Not checked: there was nothing to go by."

# Suggestions
suggestions: What to fix
blame_persona: The persona is incomplete
blame_scenarios: The scenarios are incomplete
blame_model: The model ignored a clear rule
points: "{points:.1f} points at stake"
line: "line {line}"
seen_in: "seen in {ids}"
fixable_once_saved: This report is not saved, so `fix` does not know these numbers. It uses the last saved report's.
fixable: "These can be applied for you: persona-eval fix {persona} {numbers}"
