nothing_typed: holds no typed messages, only notices, attachments or a greeting. Export a longer part of the chat
one_side: 'holds one side only: the speaker never answers anybody. Export the chat with both people''s messages. One side is enough for `score --reference`'
no_such_speaker: holds no messages from {name}. --speaker takes {names}
no_model: holds no replies by a persona. --speaker takes {names}
several_speakers: 'several people speak here. Choose with --speaker: {names}'
one_message: '{name} (1 message)'
messages: '{name} ({count} messages)'
empty: is empty
unknown_layout: |-
  is not a chat in a known format. Export it as txt, csv or JSON from WeChat, QQ, WhatsApp, Telegram, LINE, Discord or Messenger, or write a message a line:
    Tom: free tonight?
    Mia: lol ok
  A JSON list will do too, as will a csv with these columns: [{{"sender": "Mia", "text": "lol ok"}}]
misfit: 'does not fit the chat''s format: {problem}. Mend or remove it, or export the chat again'
no_sender: it names no sender
no_role: it has no "role" or "from"
not_a_time: '{field} is {value}, not seconds or a date and time such as 2026-03-01 10:00'
half_line: the last line is only half written, so it is left out.
endless_message: this message runs over more than {limit:,} lines, which is the limit. Does the layout change here? Split the file
no_role_play: 'is a Claude Code transcript with no role-play: nothing is said after /use-persona'
broken_archive: cannot be unzipped ({problem}). Unzip it yourself, and name the chat's file inside
which_in_archive: holds no one file that is plainly the chat (found {names}). Unzip it, and name the chat's file
unknown_type: '{value} is not a known type of message, so rows of that type are left out. If they were typed, give them the type that other text has'
