  - id: 01
    scene: no
    user_message: 12:30
