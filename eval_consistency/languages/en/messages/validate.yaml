# A problem in forge's JSON, and on a second line its mend.
wants_string: "is {found}, but should be text\nWrite text in quotes"
wants_array: "is {found}, but should be a list\nPut it in square brackets"
wants_object: "is {found}, but should be an object\nPut its fields in curly brackets; `persona-eval validate --schema` lists them"
wants_number: "is {found}, but should be a number\nWrite a number from 1 to 10, without quotes"
unknown_type: "is {found}\nWrite \"persona\" for another person, or \"self\" for yourself"
empty_trait: "is empty\nDescribe the trait, or remove the entry"
out_of_range: "is {found}\nWrite a number from 1 to 10"
missing: "is missing\nAdd \"{name}\"; `persona-eval validate --schema` says what it holds"
misspelt: "is missing\nRename {found} to \"{name}\""
no_text: "is not read\nPut its text under \"trait\", \"phrase\" or \"meme\""
misplaced: "is not read\nMove it into {name}"
doubled: "is not read\nMerge it into \"{name}\""
mistyped: "is not read\nDid you mean \"{name}\"?"
no_evidence: "has no evidence: only {backed} of {total} traits do, under {percent}%\nAdd \"evidence\", in the person's own words, to {places}"
no_habits: "has neither avg_length nor signature_phrases\nAdd at least one of them"
unfilled: "is missing or empty\nFill it in; `persona-eval validate --schema` says what it holds"
overlap: "forbids what {name} asks for\nKeep one, or say when each applies"

error: error
warning: warning
valid: "{path} is valid"
invalid: "{path} is not valid"
tally: " (errors: {errors}, warnings: {warnings})"
cannot_score: cannot be scored until its shape is mended, starting at {pointer}
read_as: "{name}, read as {form}. A model plays it from {played}."
layout_forge: forge's JSON
layout_forge-markdown: forge's Markdown
layout_layered: a layered persona skill
layout_nuwa: a nuwa skill
layout_soul: a SOUL.md
layout_prompt: a system prompt
layout_card: a character card
layout_eliza: an elizaOS character
offline: "Checked offline: {kinds}"
judge: "Checked only with a judge: {kinds}"
unchecked: "Not checked, as no rule was found: {kinds}"
between: ", "
of_length: message length
of_style: punctuation and emoji
of_phrases: catchphrases
of_scenes: scenes
of_examples: likeness to the example turns
of_banned_words: banned words
of_boundaries: boundaries
of_will: standing traits
of_facts: facts
of_values: values
reading: "Free prose gives rules only once a model has read it: persona-eval rules {path} --model claude"
