title: "{persona}: language {code}, {count} quotes found in the evidence"
between: "{low:g}-{high:g} {unit}"
exactly: "{unit}: {low:g}"
at_least: "at least {low:g} {unit}"
at_most: "at most {high:g} {unit}"
per_bubble: "{amount} in a bubble"
per_turn: "{amount} in a reply"
never: "{trait}: never"
up_to: "{trait}: in up to {high:.0%} of replies"
from: "{trait}: in at least {low:.0%} of replies"
share: "{trait}: in {low:.0%}-{high:.0%} of replies"
read_by: "Read by {model} where marked, and by code elsewhere."
read_by_code: "Read by code, which takes only plain statements. To have a model read the rest, add `--model claude`."
by_model: "{rule} [model]"
overruled: "dropped, because the quotes disagree: {about}"
signature: "catchphrase “{phrase}”"
occasional: "“{phrase}” counts when used, but is not expected"
phrase_rate: "a catchphrase in {low:.0%}-{high:.0%} of replies"
prescribed: "may be repeated: {text}"
situations: "when: {names}"
banned: "never says: {words}"
judged: "for the judge: {text}"
may_say_ai: may say that it is an AI
may_narrate: may write stage directions
may_write_user: may write the user's lines
unread: "could not be read: {text}"
empty: nothing to go by
how_to_correct: "To correct a reading: `persona-eval rules PERSONA -o rules.yaml`, edit that file, and score with `--rules rules.yaml`."
comma: ", "
trait: "{trait}"
unit: "{unit}"
situation: "{situation}"
reading: Reading the persona
kept_reading: Using the kept reading of the persona by {model}.
stale_reading: "Using the kept reading by {model}. Passages changed or not yet read: {stale} of {count}; `persona-eval rules PERSONA --model MODEL` reads them."
damaged_reading: cannot use this kept reading ({error}). Delete the file to go on without it
answer_not_json: it is not the JSON object that was asked for ({error})
answer_faulty: "{faulty} of its {count} rules are malformed, or cite words that the persona does not hold"
left_out: "Left out {faulty} of the model's {count} rules: malformed, or citing words that the persona does not hold."
not_read: "{model} did not read the persona, and nothing was kept: {reason}"
more_to_read: The persona is too long for one call. Run the command again to read the rest.
model_with_rules: --rules is already a reading. Give --model or --rules, not both
exists: exists, and may hold your corrections. Name another file, or add --force
not_rules: is not a rules file. `persona-eval rules PERSONA -o FILE` writes one to start from
other_format: is in format {version}, not {format}. Upgrade persona-eval
bad_field: "{error}. Mend that field; `persona-eval rules PERSONA -o FILE` writes a file to start from"
low_above_high: "{field}: low is above high. Swap them"
unknown_name: "{field}: {name} is unknown. Use one of: {known}"
bad_phrase: the phrase {phrase} is empty or too long. Mend or remove it
other_persona: is for {its}, not {name}. `persona-eval rules PERSONA -o FILE` writes one to start from
changed_since: "{persona} has changed since {path} was written; its edits are not scored."
