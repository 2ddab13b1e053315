boundary: "The replies break “{rule}”. Put that rule first in the model's prompt, with a quote that shows the person keeping it."
left_role: The model stepped out of the role. Tell it to write only this person's messages, also when asked what it is.
message_length: "{dimension} averages {score:g}. State the length as a number in the model's prompt, with two or three real messages of that size."
signature_phrases: "{dimension} averages {score:g}: the catchphrases go unused. Show the model when each is said, with a quote."
punctuation_style: "{dimension} averages {score:g}. A model tidies marks and tone unless shown otherwise: put a few real messages in its prompt."
interaction_pattern: "{dimension} averages {score:g}. Say in this entry what the person does first, and what they would never do instead."
hard_traits: "{dimension} averages {score:g}. Tell the model that this is a text chat: messages only, no actions or narration."
unwritten: "{dimension} averages {score:g}: the replies differ from the evidence quotes in a way that this field does not describe. Write the habit down."
empty: "{dimension} averages {score:g} because replies are empty. Check the model's token limit and how its output is saved."
stock_phrase: "{dimension} averages {score:g}: the model slides into a chatbot's voice (“{words}”). Tell it that this person neither counsels nor offers service."
copied: "{dimension} averages {score:g}: the model recites the evidence. Tell it that the quotes show the style and are not lines to reuse."
phrases_often: "{dimension} averages {score:g}: catchphrases such as “{words}” are overused. Tell the model to use one in about a third of its replies."
stuffed: "{dimension} averages {score:g}: catchphrases such as “{words}” are overused, several in a reply. Tell the model to use one at most."
same_opener: "{dimension} averages {score:g}: “{words}” is overused as an opener. Tell the model to vary how it starts."
missing_phrase: "Add “{phrase}” to signature_phrases: {count} replies use it, and so does the evidence at {where}."
unused_phrase: "Never used, in these replies or in any quote: {phrases}. Add a quote that shows when it is said, or remove it."
contradicted_trait: "The persona's own quotes contradict this field: {seen:.0%} of them have {trait}. Correct the description, or the quotes."
contradicted_unit: "The persona's own quotes contradict this field: they usually run to {seen:g} {unit}. Correct the description, or the quotes."
unreadable: "This could not be read, so it is not checked. Word it plainly, such as {example}."
empty_habit: "This habit is empty. Fill it in, such as {example}."
no_entry: "No scene_responses entry covers: {scenes}. Add what the person typically does there."
unreached: "No scenario is written for {count} of the boundaries and scene responses ({rules}). “persona-eval cases” lists them and can write one for each."
correction: "The correction at {entry} (“{after}”) is not reflected in this field. L5 is only a log: change the field itself."
stale_json: persona.md is newer than this JSON, and only the JSON is tested. Carry the edits over.
nothing_to_apply: No suggestion in the last report holds a patch.
apply: Apply this?
not_applied: Nothing was changed. Add --yes to apply it without being asked.
applied: "Applied; the old version is {kept}. Score again to see whether it helped."
unlike_reference: "{dimension} averages {score:g} against the real messages. Write what they show into this field; “persona-eval rules --reference” lists it."
