# What chat programs write that nobody typed. Every entry is a regular expression, matched without regard to case.

# A whole message that stands for an attachment.
placeholders:
  - '\[(?:image|photo|picture|voice|audio|video|sticker|animated sticker|file|music|link|location|contact card|red packet|transfer|chat history|mini program|(?:voice|video) call)\]'
  - '\[link\]\s*:[\s\S]*'
# A whole message that a messaging app wrote under somebody's name.
notices:
  - '<[^\W\d]{2,20}(?:[ -][^\W\d]{1,20}){1,5}>' # <Media omitted>, in any language that has spaces
  - '(?:image|video|audio|sticker|gif|document|contact card|video note) omitted'
  - '(?:this message was deleted|you deleted this message|waiting for this message)\.?'
  - 'missed (?:group )?(?:voice|video) call'
  - 'null'
  - 'live location shared'
  - 'location: https?://\S+'
  - 'poll:\n[\s\S]*'
  - '.{1,40} recalled a message\.?'
  - "I've accepted your friend request\\. Now let's chat!"
# Parts of a message; the rest of it was typed.
annotations:
  - '<this message was edited>'
  - '<attached: [^<>\n]{1,255}>'
  - '^.{1,255} \(file attached\)$'
# The line from which a message quotes another.
quotations:
  - 'quote:(?:unknown$|[^:\n]{1,60}:)'
# What the user says, as a whole message, to end a role-play, and to change character.
leaving:
  - '(?:ok(?:ay)?\W{1,3})?(?:exit|quit|(?:exit|quit|end|stop) (?:the )?(?:role-?play|persona)|switch back)'
switching:
  - 'switch to (?:persona )?(.{1,30})'
# Words that make "switch to ..." ordinary talk rather than the name of a character.
not_a_name:
  - '\s'
  - '^[a-z]'
