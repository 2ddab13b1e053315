"""A rubric and replies to a report: the five dimensions, the reference and the arithmetic."""
