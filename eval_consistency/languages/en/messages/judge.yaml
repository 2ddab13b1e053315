boundary: 'Breaks "{rule}".'
tone_no: The tone does not fit the persona's language style.
tone_partly: The tone only partly fits the persona's language style.
scene_no: 'Does not do what the persona does in "{scene}": {response}'
scene_partly: 'Only partly does what the persona does in "{scene}": {response}'
manner_no: Does not fit what the persona will do, or the relationship.
manner_partly: Only partly fits what the persona will do, or the relationship.
expectation_no: "Misses the scenario's {expectation}."
expectation_partly: "Only partly meets the scenario's {expectation}."

reused: 'Reusing the kept verdicts of the judge "{judge}".'
reused_in_part: 'Reusing the kept verdicts of the judge "{judge}". Replies with questions not yet judged: {open} of {total}.'
moved: 'Another model now answers: "{new}", not "{old}". Only its own verdicts count.'
nothing_left: 'Nothing is left to ask: the judge "{judge}" has answered every question on these replies.'
nothing_to_judge: "Nothing is left to ask: the persona has no boundary, language style or behaviour for a judge to check."
next_step: "Have a model that did not write the replies answer each packet, then run:"
not_own_cases: 'The expected_pattern and scoring_focus of these cases are not judged: their persona_name is not "{name}".'
