cases:
  - id: a
    user_message: hi
	scene: x
