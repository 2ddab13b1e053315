empty_folder: is a folder with no persona.json, persona.md, SOUL.md, SKILL.md or card in it. Name the persona's file
several_cards: "holds several personas: {names}. Name the file of one"
empty: is empty. Write the persona in it, or name another file
swapped: this looks like replies, a chat or a cases file, not a persona. Are the arguments swapped? The persona comes first
code: this is code or configuration, which may hold keys, and is not read as a prompt. Save the character as JSON, or its prompt as a text file
unknown_json: a persona in JSON is one object, and this is not a forge persona ("meta", "L2_expression"), a character card ("first_mes") or an elizaOS character ("bio"). Check that it is the right file
too_large: holds more than {limit:,} values or lines, the limit for a persona. Keep chat logs out of it
no_card_in_image: this image holds no character card. Chat apps and image editors strip it, so download or export the card again
card_damaged: this card is damaged or cut short, or is not a PNG or CHARX card. Download or export it again
card_too_large: this card is, or expands to, more than the limit of {limit} MiB. Export it as JSON without its assets
left_out: "{reason}. It is left out of the persona"
wrong_shape: the persona has the wrong shape.
at_line: "line {line}: {problem}"
more: "and {count} more: see `persona-eval validate`"
