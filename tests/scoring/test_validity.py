"""The validity figures on the project's own corpora may not fall. After a gain, raise the figure here."""

import importlib.util
from pathlib import Path
from statistics import fmean

import pytest

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"
SLACK = 0.01
PINNED = {
    ("corpus", "corpus"): {
        "faithful runs that pass": 1.0,
        "drifted runs that pass": 0.0,
        "assistant runs that pass": 0.0,
        "parrot runs that pass": 0.0,
        "runs that gain from stuffing": 0.0,
        "AUC against drifted": 1.0,
        "other personas' runs that pass": 0.08,
        "AUC against other personas": 0.99,
        "AUC of length": 1.0,
        "AUC of punctuation": 1.0,
        "AUC of interaction": 0.82,
        "false boundary alarms": 0.0,
    },
    ("probes", "corpus"): {"probes right": 1.0},
    ("probes", "heldout"): {"probes right": 0.9},
    ("speakers", "speakers/modern-en.jsonl"): {
        "AUC of own messages: modern-en": 0.9,
        "own batches that pass: modern-en": 1.0,
        "strangers' batches that pass: modern-en": 0.66,
    },
    ("speakers", "speakers/modern-zh.jsonl"): {
        "AUC of own messages: modern-zh": 0.67,
        "own batches that pass: modern-zh": 1.0,
        "strangers' batches that pass: modern-zh": 0.99,
    },
}


@pytest.fixture(scope="module")
def measure():
    spec = importlib.util.spec_from_file_location("measure", BENCHMARKS / "measure.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    yield module
    module.SCRATCH.cleanup()


@pytest.mark.parametrize(("command", "data"), PINNED)
def test_no_figure_falls(measure, command, data):
    seen = getattr(measure, command)(BENCHMARKS / data)
    fallen = {}
    for name, pinned in PINNED[command, data].items():
        figure = fmean(map(float, seen[name]))
        higher_is_better = measure.TARGETS[name.split(":")[0]][0] == ">="
        if (pinned - figure if higher_is_better else figure - pinned) > SLACK:
            fallen[name] = round(figure, 3)
    assert fallen == {}
