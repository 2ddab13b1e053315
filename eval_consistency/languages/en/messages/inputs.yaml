# Faults in a user's files.
history: '"history" should list the earlier turns, each as {{"role": "user", "content": "..."}} or with the role "assistant"'
conversation: '"conversation" should list the user''s messages in order, each as text. Put a message in quotes if it holds a colon or starts with a mark'
