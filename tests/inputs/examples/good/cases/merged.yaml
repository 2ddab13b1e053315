---
shared: &shared {scene: no, id: x}
cases:
  - <<: *shared
    id: 01
    user_message: |
      12:30
    expected_pattern:
---
