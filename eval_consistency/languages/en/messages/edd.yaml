template: |
  # EDD: {spec}

  **Status**: Defined

  **Created**: {today}

  ## Capability Checks

  {cc}

  ## Behavior Checks

  {bc}

  ## Non-Functional Checks

  {nfc}

  ## Implementation Notes

  {notes}

  ## Verification Evidence
sample_cc: "- [ ] CC-1: (something it can do)"
sample_bc: "- [ ] BC-1: (how it behaves, such as on bad input)"
sample_nfc: "- [ ] NFC-1: (a demand on its speed, security or upkeep)"
sample_notes: |-
  <!--
  Bind a check to a command with lines nested under it. Only `run` is needed:
    - run: `./search "blue kettle"`
    - exit: 0
    - output: `3 results`
    - not output: `Traceback`
    - within: 2s
    - memory: 100MB
    - repeat: 10
    - passes: 9
  A check without a command needs a verdict from `persona-eval edd record`.
  -->
evidence_heading: Verification Evidence

status_defined: Defined
status_in_progress: In progress
status_failed: Failed
status_verified: Verified
status_unaccepted: Changes not accepted
status_unreadable: Unreadable
passed: passed
failed: FAILED
unverified: unverified

commands: "The commands of {spec}, to run in {folder}:"
commands_changed: "The commands of {spec} have changed since you approved them. To run in {folder}:"
ask: Run them?

wrong_exit: "exit status {got}, expected {wanted}"
cut_off: "exit status {got}, expected {wanted}: a command in a pipe was cut off. If that is meant, write it as `{{ COMMAND || true; }} | ...`"
missing_output: 'the output lacks "{text}"'
unwanted_output: 'the output holds "{text}"'
rate: "{passes} of {runs} runs passed ({rate:.0%}), {needed} needed"
too_slow: "took {took:g} s, over the limit of {limit:g} s"
too_big: "used {used:.1f} MB, over the limit of {limit:.4g} MB"
memory_unknown: memory cannot be measured on this system
timed_out: "timed out, and was stopped after {took:.1f} s"

not_run: its command has not run yet
not_recorded: no command, and no verdict from `edd record`
other_wording: reworded since its evidence was taken
stale_run: "stale: the code has changed since it ran. Check again"
stale_verdict: "stale: the code has changed since the verdict. Record it again"
flaky: "flaky: it passes now, but failed on this same code. Mend it or give it `repeat:`. If the cause lay outside the code, use `edd accept`"
was_flaky: it has both passed and failed on unchanged code
passed_before_work: "it passed before any work was done, so it does not show the feature. Make it fail without the feature. If the feature was there already, use `edd accept`"
failed_as_expected: "Failures are expected before the work. Make sure that each comes from the missing feature, build it, then check {spec} without --before."
first_of_its_result: "The ticks are for the code as it is now. A block's date, time and output are from the first run that gave its result; reruns leave them."
failed_before: failed before, passes now
always_passed: always passed
never_red: No command was seen to fail first, so nothing shows that they can.
unenforced: 'nothing enforces "{limit}": that takes `{key}:` beside a `run:`'
unsealed: its evidence was edited by hand
edited_meanwhile: "Changed while the checks ran, so no pass counts: {files}. Check again. If a check writes the file, keep it out of git."
recorded: "recorded {day}: {observed}"
stored_passed: "Recorded {id}: pass."
stored_failed: "Recorded {id}: fail."
marks_reset: Its ticks and Status were reset to what its evidence shows.
latest_kept: "latest.md held text that no spec has. It is kept as {path}."
accepted: "Accepted {ids}."
nothing_to_accept: Nothing was waiting to be accepted.

boundary_gone: 'the boundary "{words}" was removed, reworded or loosened, so the replies were not held to it. Put it back or, if you meant that, delete its line from this check'
boundary_broken: 'the boundary "{words}" is broken by "{quote}"'
scores: "score {new:.1f}, baseline {old:.1f}"
not_judged: "no judge has held these replies to the boundaries. Run `persona-eval score` with --judge, or /eval-consistency"
style_only: "Style only: the meaning of the replies is not judged."
same_replies: "Same replies as the baseline: they pass the edited rules, but how a model plays the edited persona is untested. To test that, have it answer again."
nothing_changed: "Same persona and replies as the baseline: no edit was tested."

reworded: '{id} was reworded. It was: {was}'
rebound: '{id} has another command or looser demands. It had: {was}'
removed: '{id} was removed. It was: {was}'
how_to_accept: "{spec} is not verified until these changes are undone, or someone accepts them with `persona-eval edd accept {spec}`."

check_columns: Id|Result|Check|Time|Memory
spec_columns: Spec|Status|Passed|Failed|Unverified|Project
latest: "{spec} (latest)"
output_of: "The end of {id}'s output:"
summary: "{spec}: {standing}. {passed} passed, {failed} failed, {unverified} unverified."
overall: "{verified} of {specs} specs are verified."
no_checks: "{spec} has no checks, so it does not pass. Add one as `- [ ] CC-1: ...`."
next_step: "Next: see the checks fail with `{command} --before`, make the change, then run `{command}`."
next_step_template: "Next: write its checks, see them fail with `{command} --before`, then make the change."
next_step_persona: "Next: edit the persona, have the model answer again, then run `{command}`."

persona_valid: "- [ ] NFC-1: The persona of {who} is valid\n  - run: {valid}"
persona_better: "- [ ] CC-1: The replies of {who} are better than run {run} ({score:.1f}), beyond noise\n  - run: {better}"
persona_mark: "- [ ] CC-1: The replies of {who} reach the mark {goal}\n  - run: {mark}"
persona_goal: "- [ ] CC-1: The new replies of {who} show the edit's goal: {goal}"
persona_in_character: "- [ ] BC-1: The scored replies pass the present rules of {who}, break no boundary below, and are no worse than run {run} ({score:.1f})\n  - run: {no_worse}{boundaries}"
boundary: "\n  - Boundary: {words}"
persona_notes: |-
  BC-1 lists the boundaries as they stood when the baseline was pinned, and fails if one leaves the persona.

  1. Edit the persona.
  2. Have the model answer again, into {file}.
  3. Have the new replies judged, with `--judge` or /eval-consistency.
  4. If CC-1 has no command, read the new replies and give a verdict with `persona-eval edd record`.
  5. Run `persona-eval edd check`.
persona_notes_run: |-
  BC-1 lists the boundaries as they stood when the baseline was pinned, and fails if one leaves the persona.

  1. Edit the persona.
  2. Have the model answer again, with `persona-eval run` or /eval-consistency. BC-1 scores the last saved run's replies.
  3. Have the new replies judged, with `--judge` or /eval-consistency.
  4. If CC-1 has no command, read the new replies and give a verdict with `persona-eval edd record`.
  5. Run `persona-eval edd check`.
pinned: "Pinned run {run} ({score:.1f}) as the baseline. The checks rest on runs saved here, so they will not work in a clone. For that, give --replies and keep the spec in evals/."
pinned_shared: "Pinned run {run} ({score:.1f}) as the baseline, in {path}. Commit it with the spec, and the checks work in a clone. It holds the replies and the persona's rules and quotes."
pinned_provisional: "No judge has read these replies. BC-1 needs one for the boundaries (--judge, or /eval-consistency)."
