"""Each file is read in a process of its own, capped in memory and processor time."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from eval_consistency.inputs import limits

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's resource limits")

CAPPED = """
import pathlib, resource, sys
resource.setrlimit(resource.RLIMIT_AS, (512 << 20, 512 << 20))
resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
from eval_consistency.support.errors import InputError
from eval_consistency.inputs.cases import fixed_cases, load_cases as cases
from eval_consistency.inputs.files import read_text as text
from eval_consistency.inputs.personas.loading import load_persona as persona
from eval_consistency.inputs.replies import load_replies
replies = lambda path: load_replies(path, fixed_cases("en"))
try:
    globals()[sys.argv[1]](pathlib.Path(sys.argv[2]))
    print("read")
except InputError as error:
    print(error)
"""
LONGEST = limits.MESSAGE_CHARACTERS
LAUGHS = "a0: &a0 ha\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30))
CHAIN = "a0: &a0 ha\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(200))
MARKS = "a" + "\u0301" * (LONGEST // 2 - 1) + "\u0316" * (LONGEST // 2)
FILES = {
    "deep JSON": ("persona", "[" * 1_000_000, "levels deep"),
    "one level too deep": ("replies", '{"reply": "", "x": ' + "[" * 100 + "]" * 100 + "}", "levels deep"),
    "deepest": ("replies", '{"reply": "", "x": ' + "[" * 99 + "]" * 99 + "}", "read"),
    "deep YAML": ("cases", "[" * 1_000_000, "levels deep"),
    "deep through aliases": ("cases", CHAIN, "levels deep"),
    "aliases": ("cases", LAUGHS, "aliases repeat"),
    "long number": ("replies", "9" * 1_000_000, "too long"),
    "long reply": ("replies", json.dumps({"reply": "a" * (LONGEST + 1)}), "the limit is 100,000"),
    "combining marks": ("replies", json.dumps({"reply": MARKS}) * 10, "read"),
    "many replies": ("replies", '{"id": "c01", "reply": "hello"}\n' * 100_000, "read"),
    "many values": ("persona", json.dumps({"meta": [1] * 500_000}), "50,000 values"),
    "large persona": ("persona", " " * (limits.DOCUMENT_BYTES + 1), "larger than 2 MiB"),
}


def read_capped(reader, name):
    result = subprocess.run([sys.executable, "-c", CAPPED, reader, name], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


@pytest.mark.parametrize("name", FILES)
def test_at_and_past_the_limits(name):
    reader, text, words = FILES[name]
    Path("file").write_text(text)
    output = read_capped(reader, "file")
    assert output == "read\n" if words == "read" else words in output


def test_an_endless_device():
    assert "NUL bytes" in read_capped("text", "/dev/zero")
