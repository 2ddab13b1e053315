import json
from contextlib import suppress
from pathlib import Path

import msgspec
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from eval_consistency.inputs.cases import fixed_cases, load_cases
from eval_consistency.inputs.files import parse_json, parse_records, parse_yaml
from eval_consistency.inputs.personas.json_fields import pointer_to, spans_of
from eval_consistency.inputs.personas.loading import load_persona
from eval_consistency.inputs.replies import load_replies
from eval_consistency.support.errors import InputError

seeded = settings(
    derandomize=True, database=None, deadline=None, max_examples=100, suppress_health_check=list(HealthCheck)
)
FILE = Path("file")
CASES = fixed_cases("en")
SAMPLES = [path.read_bytes() for path in sorted((Path(__file__).parent / "examples").glob("*/*/*"))]


def nested(leaves):
    return st.recursive(
        leaves, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=8
    )


def walk(node, pointer=""):
    yield pointer, node
    if isinstance(node, dict | list):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            yield from walk(child, pointer_to(pointer, key))


values = nested(st.none() | st.booleans() | st.integers() | st.floats(-1e9, 1e9) | st.text())
slips = st.binary(max_size=4) | st.text("{}[]\",:\\\n\t-&*!#`'0eN ", max_size=4).map(str.encode)


@seeded
@given(st.sampled_from(SAMPLES), st.integers(0, 400), st.integers(0, 8), slips)
def test_a_damaged_file_is_read_or_refused(sample, position, cut, slip):
    position %= len(sample) + 1
    FILE.write_bytes(sample[:position] + slip + sample[position + cut :])
    for load in (
        load_cases,
        lambda path: load_replies(path, CASES),
        lambda path: load_persona(path).content_digest,
    ):
        with suppress(InputError):
            assert msgspec.json.encode(load(FILE))


@seeded
@given(values, st.booleans(), st.sampled_from([None, 1]))
def test_json_round_trips_and_every_value_is_found(value, ascii_only, indent):
    text = json.dumps(value, ensure_ascii=ascii_only, indent=indent)
    assert parse_json(text, FILE) == value
    assert [record for _, record in parse_records(f"[{text},\n{text}]", FILE)] == [value, value]
    spans = spans_of(text)
    for pointer, node in walk(value):
        assert json.loads(text[slice(*spans[pointer])]) == node


@seeded
@given(nested(st.none() | st.text()))
def test_yaml_round_trips(value):
    assert parse_yaml(yaml.safe_dump([value]), FILE) == [value]
