cases:
  - id: a
    user_message: "hi


