# Errors and notices that all commands share.
error: "Error: {message}"
warning: "Warning: {message}"
at: "{path}: {message}"
at_line: "{path}, line {line}: {message}"
interrupted: Interrupted.
scoring: Scoring

# Options
speaker_needs_reference: "--speaker picks a person in the reference. Give --reference CHAT as well"
no_such_dimension: "{name} is no dimension. Use one of: {names}"
mark_out_of_range: "{text} is outside 0-{top:g}"
nothing_to_check: "nothing in this persona can be checked by code on these replies, so a reading is needed. Have a model read it once: persona-eval rules {persona} --model claude. Or add example dialogue or plain habits (\"5-15 words\", \"no full stops\"), or give the person's real messages with --reference."
too_few_conversations: "holds {count} conversations. Give --conversation a smaller number"
too_many_turns: "holds more than {limit:,} turns of the persona, the limit for drift. Choose one with --conversation, or split the file"
demo_file_exists: this file exists already, so nothing was copied. Give --copy a new folder.

# Output
overwrites_input: is an input of this command, and -o would overwrite it. Name another file
overwrites_persona: is a persona, and -o would overwrite it. Name another file
output_closed: standard output is closed. Name a file with -o.
cannot_write: "cannot write here ({reason}). Give -o a file in a folder that exists and that you can write to."

# Saved runs
not_saved: "This run was not saved: {folder}: {reason}. With --no-save, saving is not tried."
skipped: "Skipped {error}"
newer_run: "this run is in format {version}, newer than this release reads. Upgrade persona-eval."
damaged_run: "is damaged, or is not a saved run ({reason}). `history --export` writes a run to a file"
several_runs: "{count} runs have an id that starts with {start}, such as {ids}. Type more of it."
no_such_run: no such file, and no run in this folder has that id. `persona-eval history` lists the runs.
no_runs: there are no saved runs in this folder. `persona-eval score` and `run` save them, in the folder where you run those.
no_runs_of: "there are no saved runs of {persona} in this folder. `persona-eval score` and `run` save them, in the folder where you run those."
one_run: "{persona} has only one saved run ({id}). Score it again after your edit. To compare with a run of another file, give both ids from `persona-eval history`."
no_later_run: "there is no run of {persona} in this folder to compare with {old}. Score it first; if the persona has moved or has another name, add --persona FILE."
both_runs_named: OLD and NEW already name both runs. Leave out --persona.
nothing_shared: "runs {old} and {new} share no scenario, so they cannot be compared. Score replies to the same messages in both, with the same ids and --cases."
