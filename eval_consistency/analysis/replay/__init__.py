"""Replaying a real chat: the same moments answered by the person, by the persona and by no persona.

`moments` splits the chat, `stage` plays and scores, `closeness` asks a judge, and `faults` says what to mend.
"""
