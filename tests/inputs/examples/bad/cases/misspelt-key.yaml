cases:
  - id: a
    user_message: hi
    sceen: x
