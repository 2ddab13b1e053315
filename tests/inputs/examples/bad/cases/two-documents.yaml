cases:
  - id: a
    user_message: hi
---
cases:
  - id: a
    user_message: hi
