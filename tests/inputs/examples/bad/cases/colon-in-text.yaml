cases:
  - id: a
    user_message: so: hi
