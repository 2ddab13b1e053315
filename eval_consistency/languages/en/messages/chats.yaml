nothing_typed: holds no typed messages, only notices, attachments or a greeting. Export a longer part of the chat
one_side: 'holds one side only: the speaker never answers anybody. Export the chat with both people''s messages. One side is enough for `score --reference`'
no_such_speaker: holds no messages from {name}. --speaker takes {names}
no_model: holds no replies by a persona. --speaker takes {names}
several_speakers: 'several people speak here. Choose with --speaker: {names}'
one_message: '{name} (1 message)'
messages: '{name} ({count} messages)'
