cases:
