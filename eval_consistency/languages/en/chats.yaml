# What chat programs write that nobody typed. Every entry is a regular expression, matched without regard to case.

# A whole line that stands for an attachment.
placeholders:
  - '\[(?:image|photo|picture|voice(?: message)?|audio|video|sticker|animated sticker|file|music|link|location|contact(?: card)?|album|gift|red packet|transfer|chat history|mini program|(?:voice|video) call)\]'
  - '\[link\]\s*:[\s\S]*'
# A whole message that a messaging app wrote under somebody's name.
notices:
  - '<[^\W\d]{2,20}(?:[ -][^\W\d]{1,20}){1,5}>' # <Media omitted>, in any language that has spaces
  - '(?:.{1,255} • \d+ \w+ )?(?:image|video|audio|sticker|gif|document|contact card|video note) omitted'
  - '(?:this message was deleted|you deleted this message|waiting for this message)\.?'
  - 'missed (?:group )?(?:voice|video) call|☎\ufe0f? .{1,60}'
  - 'null|live location shared|location: https?://\S+|poll:\n[\s\S]*'
  - '\[(?:location|contact|file)\] .*'
  - '(?:.{1,40} )?(?:(?:recalled|unsent) a message|sent an attachment|reacted \S{1,12} to your message)\.?|liked a message'
  - "I've accepted your friend request\\. Now let's chat!"
  - '(?:\.{0,2}[\w -]{0,80}[/\\]){1,6}[^\s/\\]+\.(?:jpe?g|png|gif|webp|mp4|mp3|wav|silk)' # The path of an exported picture
# Parts of a message; the rest of it was typed.
annotations:
  - '<this message was edited>|\u200e<[^<>\n]{1,60}>$'
  - '^.{1,255} • \u200e?\d+ \w+ .*[>d]$' # A document's name and pages
  - '<\s?[^<>:：\n]{1,30}[:：](?!//)[^<>\n]{1,255}\.\w{2,5}\s?>' # <attached: FILE>, in any language
  - '^.{1,255} \(file attached\)$|\u200e\w+ omitted$'
  - '^\S{1,255}\.(?:jpe?g|png|gif|webp|mp4|opus|m4a|mp3|pdf|vcf) [(<][^\n]{1,40}[)>]$' # FILE (Datei angehängt)
  - '^quote:(?:unknown$|[^:\n]{1,60}:)[\s\S]*'
# Found in a row's type, these say that it was not typed. A row of any other type is left out with a warning.
attachment_types:
  - '^\d+$|image|photo|voice|audio|video|sticker|emoji|gif|file|link|location|card|call|share|transfer|other'
  - 'pinned|recipient|channel|join|thread|poll|command' # Discord's events
# What the user says, as a whole message, to end a role-play, and to change character.
leaving:
  - '(?:ok(?:ay)?\W{1,3})?(?:exit|quit|(?:exit|quit|end|stop) (?:the )?(?:role-?play|persona)|switch back)'
switching:
  - 'switch to (?:persona )?(.{1,30})'
# Words that make "switch to ..." ordinary talk rather than the name of a character.
not_a_name:
  - '\s'
  - '^[a-z]'
