import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from eval_consistency.inputs.personas.forge import HABITS
from eval_consistency.inputs.personas.json_fields import keys_of, leaves, value_at
from eval_consistency.inputs.personas.loading import load_persona, parse_persona
from eval_consistency.inputs.personas.persona import Field
from eval_consistency.inputs.personas.review import all_problems, schema, shape_problems
from eval_consistency.models.reading.store import keep
from eval_consistency.rubric.model_reading import ReadPassage, ReadRule, passages
from eval_consistency.support import bundled

EXAMPLE = bundled.EXAMPLES / "priya-climbing-friend/persona.json"
FILE = Path("persona.json")


def edited(*replacements, **layers):
    text = json.dumps(json.loads(EXAMPLE.read_bytes()) | layers, indent=2)
    for old, new in replacements:
        text = text.replace(old, new)
    FILE.write_text(text)
    return FILE


def problems(result):
    return {problem["pointer"]: problem for problem in json.loads(result.stdout)["problems"]}


def test_a_valid_persona(cli):
    result = cli("validate", EXAMPLE)
    assert (result.exit_code, result.stdout.splitlines()[0]) == (0, f"{EXAMPLE} is valid")


def test_all_problems_come_at_once_with_their_lines(cli):
    path = edited(('"persona"', '"Persona"'), ('"punctuation"', '"punctation"'), ('"my guy"', "7"))
    result = cli("validate", path, "--format", "json")
    lines = path.read_text().split("\n")
    assert result.exit_code == 2
    assert {at: lines[found["line"] - 1].split()[0] for at, found in problems(result).items()} == {
        "/meta/type": '"type":',
        f"{HABITS}/warmth_markers/0": "7,",
        f"{HABITS}/punctation": '"punctation":',
    }


@pytest.mark.parametrize(
    ("backed", "status", "severities"),
    [(4, 1, ["error"]), (5, 0, ["warning"]), (7, 0, ["warning"]), (8, 0, [])],
)
def test_thin_evidence(cli, backed, status, severities):
    traits = [{"trait": f"trait {number}", "evidence": "quote" * (number < backed)} for number in range(10)]
    path = edited(L0_hard_traits={"will": traits})
    result = cli("validate", path, "--format", "json")
    assert result.exit_code == status
    assert [problem["severity"] for problem in problems(result).values()] == severities
    assert len(load_persona(path).warnings) == len(severities)


@pytest.mark.parametrize(
    ("old", "new", "mend"),
    [
        ('"signature_phrases"', '"signaturePhrases"', 'Did you mean "signature_phrases"?'),
        ('"L0_hard_traits"', '"L0"', 'Did you mean "L0_hard_traits"?'),
        ('"bottom_line"', '"won\'t"', 'Merge it into "wont"'),
        ('"under_pressure"', '"emoji_usage"', f"Move it into {HABITS}"),
        ('"phrase"', '"words"', 'Put its text under "trait"'),
    ],
)
def test_a_field_that_would_go_unread_is_a_warning(old, new, mend):
    (warning,) = load_persona(edited((old, new))).warnings
    assert mend in warning


def test_forges_warnings(cli):
    layers = {
        "meta": {"type": "self", "name": " ", "version": "1", "created": "today", "data_sources": ["diary"]},
        "L0_hard_traits": {
            "will": [{"trait": "Lend money", "evidence": "sure"}],
            "wont": [{"trait": "Never lend money.", "evidence": "no"}],
        },
        "L1_identity": None,
        "L2_expression": {"language_style": "dry"},
        "L3_decision_params": {},
        "L4_values": {"ranking": []},
    }
    result = cli("validate", edited(**layers), "--format", "json")
    assert result.exit_code == 0
    assert problems(result).keys() == {
        *("/meta/name", "/L0_hard_traits/wont/0", "/L1_identity", HABITS),
        *("/L3_decision_params/parameters", "/L4_values/ranking"),
    }


def test_escape_codes_stay_text(cli):
    result = cli("validate", edited(('"punctuation"', '"punctuation\\u001b"')))
    assert "punctuation\\x1b is not read" in result.stdout


def test_the_printed_schema_is_one(cli):
    schema = json.loads(cli("validate", "--schema").stdout)
    Draft202012Validator.check_schema(schema)
    assert Draft202012Validator(schema).is_valid(json.loads(EXAMPLE.read_bytes()))


def test_places_and_clean_text():
    FILE.write_bytes(
        b'```json\r\n{"meta": {"type": "persona"}, "L4_interaction_patterns": {},\r\n"L2_expression":\r\n'
        b'{"message_habits": {"signature_phrases": ["",\r\n" cafe\\u0301"]}}}\r\n```'
    )
    persona = load_persona(FILE)
    pointer = f"{HABITS}/signature_phrases/1"
    assert persona.phrases == [Field("café", pointer)]
    assert (persona.line_of(pointer), persona.line_of(f"{HABITS}/absent/0")) == (5, 4)


def test_it_says_what_will_and_will_not_be_checked(cli):
    Path("bot.txt").write_text("You are Pip.\n- Catchphrases: “right-o”\n- Never give legal advice.\n")
    checks = json.loads(cli("validate", "bot.txt", "--format", "json").stdout)["checks"]
    assert checks["offline"] == {"phrases": 1}
    assert checks["judge"]["boundaries"] == 1
    assert checks["unchecked"].keys() == {"length", "style", "scenes"}
    assert "persona-eval rules bot.txt --model" in cli("validate", "bot.txt").stdout
    assert "离线检查：口头禅 (1)" in cli("validate", "bot.txt", "--lang", "zh").stdout


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(st.sampled_from(sorted(bundled.EXAMPLES.glob("*/persona.json"))), st.data())
def test_the_checks_agree_with_the_published_schema(path, data):
    document = json.loads(path.read_bytes())
    keys = keys_of(data.draw(st.sampled_from([pointer for pointer, _ in leaves(document)])))
    *above, key = keys[: data.draw(st.integers(1, len(keys)))]
    parent = value_at(document, "".join(f"/{each}" for each in above))
    key = int(key) if isinstance(parent, list) else key
    parent[key] = data.draw(
        st.sampled_from([None, True, 0, 5, " ", "self", [], [7], {}, {"trait": ""}, "gone"])
    )
    if parent[key] == "gone":
        del parent[key]
    assert Draft202012Validator(schema()).is_valid(document) == (not shape_problems(document))
    persona = parse_persona(FILE, json.dumps(document), {})
    assert all(each.text and persona.line_of(each.pointer) for each in persona.boundaries + persona.facts)
    assert all(problem.mend for problem in all_problems(document))


def test_a_kept_reading_is_counted_and_not_asked_for_again(cli):
    Path("sam.md").write_text("You are Sam, who signs off with cheerio.")
    assert "persona-eval rules" in cli("validate", "sam.md").stdout
    persona = load_persona(Path("sam.md"))
    rule = ReadRule("phrase", "p1", "cheerio", words=("cheerio",))
    keep(persona, {each.key: ReadPassage("a model", (rule,)) for each in passages(persona)})
    said = cli("validate", "sam.md").stdout
    assert "catchphrases (1)" in said and "persona-eval rules" not in said
