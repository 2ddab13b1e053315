"""What is done with a model: reading a persona, acting it and judging replies, all through `asking`."""
