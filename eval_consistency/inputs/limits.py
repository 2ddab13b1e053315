"""How much input is too much. docs/formats.md states each of these."""

MIB = 1 << 20

FILE_BYTES = 256 * MIB
REPLIES_BYTES = 128 * MIB
# Files that a person writes or edits: a persona, cases, rules, a spec.
DOCUMENT_BYTES = 2 * MIB

PERSONA_VALUES = 50_000
REPLIES = 1_000_000
DRIFT_TURNS = 50_000
MESSAGE_CHARACTERS = 100_000
MESSAGE_LINES = 100_000
LINE_CHARACTERS = 5_000_000
NESTING = 100
NUMBER_DIGITS = 300
ALIASED_CHARACTERS = 1_000_000
