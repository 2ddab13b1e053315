"""The five dimensions. Each is a pure function from a rubric and a run to one grade a reply."""
