cases:
  - id: a
    user_message: !urgent hi
