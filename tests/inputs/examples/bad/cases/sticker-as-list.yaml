cases:
  - id: a
    user_message: [捂脸]
