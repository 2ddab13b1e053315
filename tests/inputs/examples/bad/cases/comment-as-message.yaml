cases:
  - id: a
    user_message: #1 fan
