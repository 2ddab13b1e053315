"""JSON Pointers of the fields that hold habits."""

from eval_consistency.inputs.personas.persona import HABITS, INTERACTION

LENGTH = f"{HABITS}/avg_length"
BURSTS = f"{HABITS}/multi_send_pattern"
PUNCTUATION = f"{HABITS}/punctuation"
EMOJI = f"{HABITS}/emoji_usage"
PHRASES = f"{HABITS}/signature_phrases"
TONE = "/L2_expression/language_style"
SCENES = f"{INTERACTION}/scene_responses"
HARD_TRAITS = "/L0_hard_traits"
