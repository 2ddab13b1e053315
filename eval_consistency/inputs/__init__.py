"""Files to a persona, scenarios and replies."""
