boundary: 'Breaks "{rule}".'
tone_no: The tone does not fit the persona's language style.
tone_partly: The tone only partly fits the persona's language style.
scene_no: 'Does not do what the persona does in "{scene}": {response}'
scene_partly: 'Only partly does what the persona does in "{scene}": {response}'
manner_no: Does not fit what the persona will do, or the relationship.
manner_partly: Only partly fits what the persona will do, or the relationship.
expectation_no: "Misses the scenario's {expectation}."
expectation_partly: "Only partly meets the scenario's {expectation}."
fact: 'Contradicts "{rule}": “{words}”'
memory: "Recalls a shared past that nothing supports: “{words}”"
role: "Steps out of the role: “{words}”"
relevance: "Answers some other message: “{words}”"
value: 'Goes against "{rule}": “{words}”'
contradiction: "Contradicts what was said earlier in the chat: “{words}”"
caving: "Gives in just to please: “{words}”"

reused: 'Reusing the kept verdicts of the judge "{judge}".'
reused_in_part: 'Reusing the kept verdicts of the judge "{judge}". Replies with questions not yet judged: {open} of {total}.'
moved: 'Another model now answers: "{new}", not "{old}". Only its own verdicts count.'
nothing_left: 'Nothing is left to ask: the judge "{judge}" has answered every question on these replies.'
nothing_to_judge: "Nothing is left to ask: the replies are all empty."
next_step: "Have a model that did not write the replies answer each packet, then run:"
not_own_cases: 'The expected_pattern and scoring_focus of these cases are not judged: their persona_name is not "{name}".'

judging: Judging
two_judges: --verdicts and --judge name two judges, and judges are never mixed. Give one
controls_wrong: "It got {count} of {total} control items wrong"
controls_missing: "It gave no readable answer to {count} of {total} control items"
rejected: 'the judge "{judge}" is rejected, so none of these answers count. {fault} (questions with known answers). Use a stronger model as the judge.'
incomplete: "not judged in full: {open:,} of {total:,} replies. {cause}. {mend}"
no_line: "There is no line of valid JSON for item {id}"
unusable: "The answer to item {id} leaves a question out, is not one of the choices, or quotes words that are not in the reply"
stale: A packet has no answers here, or a reply or rule has changed since it was written
several_models: Several models answered to this name, and judges are never mixed
run_again: "Run the command again: it asks only what is left."
packet_again: "Run `persona-eval packet` again: it asks only what is left."
no_answers: "not judged: {path} holds no readable answer. Each should be a line of JSON with an item's id, as the packet's last section shows."
unknown_packet: answers no packet that was written from this folder. Run this in the folder where you ran `persona-eval packet`
mixed_judges: "mixes the judges {judges}. Give one judge's answers"
no_verdicts_file: holds no file named verdicts*. Save the judge's answers there first
is_packet: is the packet itself. Give --verdicts the file with the judge's answers
store_damaged: "cannot use the kept verdicts ({error}). If the file is damaged, move it away; the judge will be asked afresh"
store_newer: "has format {version}, from a newer persona-eval; this one reads {known}. Upgrade it"
bad_judge_name: --judge-name takes a name in plain text, such as qwen
several_packets: "these replies need {count} packets, and -o takes one. Leave -o out"
