"""What is done with reports: suggestions, saved runs and their comparison, and drift."""
