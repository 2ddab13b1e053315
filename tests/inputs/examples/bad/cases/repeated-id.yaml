cases:
  - id: a
    user_message: hi
  - id: A
    user_message: yo
