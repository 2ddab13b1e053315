"""A dimension is a pure function from a rubric and the replies to a grade for each reply."""

from eval_consistency.grading.dimensions import hard_traits, interaction, length, phrases, style

# In the order in which reports show them.
DIMENSIONS = {
    "message_length": length.grade,
    "signature_phrases": phrases.grade,
    "punctuation_style": style.grade,
    "interaction_pattern": interaction.grade,
    "hard_traits": hard_traits.grade,
}
