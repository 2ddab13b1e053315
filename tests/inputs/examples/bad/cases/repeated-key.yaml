cases:
  - id: a
    user_message: hi
    user_message: yo
