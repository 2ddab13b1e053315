"""A persona to typed rules: from its prose, from its quotes and, when given, from real messages."""
