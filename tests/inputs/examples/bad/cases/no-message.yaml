cases:
  - id: a
    user_message: hi
  - id: b
