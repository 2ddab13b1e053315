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
    - within: 2s
    - memory: 100MB
  A check without a command needs a verdict from `persona-eval edd record`.
  -->
evidence_heading: Verification Evidence

status_defined: Defined
status_in_progress: In progress
status_failed: Failed
status_verified: Verified
status_unreadable: Unreadable
passed: passed
failed: FAILED
unverified: unverified

commands: "The commands of {spec}, to run in {folder}:"
commands_changed: "The commands of {spec} have changed since you approved them. To run in {folder}:"
ask: Run them?

wrong_exit: "exit status {got}, expected {wanted}"
missing_output: 'the output lacks "{wanted}"'
too_slow: "took {took:g} s, over the limit of {limit:g} s"
too_big: "used {used:.1f} MB, over the limit of {limit:.4g} MB"
memory_unknown: memory cannot be measured on this system
timed_out: "timed out, and was stopped after {took:.1f} s"

not_run: its command has not run yet
not_recorded: no command, and no verdict from `edd record`
stale: reworded since its evidence was taken
unsealed: its evidence was edited by hand
edited_meanwhile: edited while the checks ran; check again
recorded: "recorded {day}: {observed}"
stored_passed: "Recorded {id}: pass."
stored_failed: "Recorded {id}: fail."
marks_reset: Its ticks and Status were reset to what its evidence shows.

boundary_gone: 'the boundary "{words}" was removed, reworded or loosened, so the replies were not held to it. Put it back or, if you meant that, delete its line from this check'
same_replies: "Same replies as the baseline: they pass the edited rules, but how a model plays the edited persona is untested. To test that, have it answer again."
nothing_changed: "Same persona and replies as the baseline: no edit was tested."

reworded: '{id} was reworded since it was last verified. It was: {was}'
rebound: '{id} has another command or other limits than when it was last verified. It had: {was}'
removed: '{id} was removed since it was last verified (delete its evidence block to accept that). It was: {was}'

column_id: Id
column_result: Result
column_check: Check
column_time: Time
column_memory: Memory
column_spec: Spec
column_status: Status
column_passed: Passed
column_failed: Failed
column_unverified: Unverified
latest: "{spec} (latest)"
output_of: "The end of {id}'s output:"
summary: "{spec}: {standing}. {passed} passed, {failed} failed, {unverified} unverified."
no_checks: "{spec} has no checks, so it does not pass. Add one as `- [ ] CC-1: ...`."
no_specs: "No specs in {folder}. Start one with `persona-eval edd define NAME`."
next_step: "Next: make the change, then run `{command}`."
next_step_template: "Next: write its checks, make the change, then run `{command}`."

persona_valid: "- [ ] CC-1: The persona of {who} is valid"
persona_in_character: "- [ ] BC-1: The scored replies pass the present rules of {who}, break no boundary below, and are no worse than run {run} ({score:.1f})"
persona_length: "Length (baseline): {words}"
persona_punctuation: "Punctuation (baseline): {words}"
persona_phrases: "Catchphrases (baseline): {words}"
persona_boundary: "Boundary: {words}"
persona_none: None yet.
persona_notes: |-
  BC-1 lists the persona as it stood when the baseline was pinned; its command reads the persona as it is now.
  It fails if a boundary that it lists is no longer in the persona.

  1. Edit the persona.
  2. {again}
  3. Have the new replies judged, with `--judge` or /eval-consistency: `--strict` accepts no unchecked boundary.
  4. Run `persona-eval edd check` in the folder where this spec was defined.
persona_answer_into: "Have the model answer again, into {file}."
persona_run_again: "Have the model answer again, with `persona-eval run` or /eval-consistency. BC-1 scores the last saved run's replies."
pinned: "Pinned run {run} ({score:.1f}) as the baseline."
pinned_provisional: "Its pass is provisional, which BC-1 does not accept: the replies must answer every scenario and be judged (--judge, or /eval-consistency)."
