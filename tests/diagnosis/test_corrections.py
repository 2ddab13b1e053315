import pytest
from personas import HABITS, write_persona, write_replies

import eval_consistency
from eval_consistency.analysis.suggestions.gaps import unapplied_corrections
from eval_consistency.analysis.suggestions.patches import add_phrases, remove_items, set_text
from eval_consistency.analysis.suggestions.rewriting import revised
from eval_consistency.inputs.personas.loading import load_persona

PHRASES = f"{HABITS}/signature_phrases"


def persona_with(*entries):
    log = [{"layer": "L2", "field": "any", "before": before, "after": after} for before, after in entries]
    return write_persona(
        wont=["Never lectures"],
        extra={"L5_corrections": log},
        avg_length="about 3 to 9 words",
        signature_phrases=["dude", "ok but", "拉倒吧"],
    )


def corrected(*entries):
    report = eval_consistency.score(persona_with(*entries), write_replies(["fine by me"])).to_dict()
    return [each for each in report["suggestions"] if each["kind"].endswith("correction")]


@pytest.mark.parametrize(
    ("before", "after", "pointer", "op"),
    [
        ("About 3 to 9 words.", "20 to 30 words", f"{HABITS}/avg_length", "replace"),
        ("“拉倒吧”", "得了吧", f"{PHRASES}/2", "replace"),
        ("dude", "", f"{PHRASES}/0", "remove"),
        ("dude", "ok but", f"{PHRASES}/0", "remove"),
        ("Never lectures", "", "/L0_hard_traits/wont/0", "remove"),
    ],
)
def test_a_field_that_still_reads_as_before_is_patched(before, after, pointer, op):
    [found] = corrected((before, after))
    assert found["pointer"] == pointer and [step["op"] for step in found["patch"]] == [op]
    persona = load_persona(persona_with((before, after)))
    assert list(unapplied_corrections(revised(persona, [tuple(found["patch"])]).persona)) == []


@pytest.mark.parametrize("after", ["never says dude", "(removed)"])
def test_a_remark_is_named_but_never_written_into_the_field(after):
    [found] = corrected(("dude", after))
    assert found["patch"] == [] and after in found["message"]


@pytest.mark.parametrize(
    "entries",
    [
        [("mate", "dude")],
        [("dude", "mate"), ("mate", "dude")],
        [("dude", ""), ("", "dude")],
        [("words", "x")],
    ],
)
def test_applied_undone_and_inexact_corrections_draw_nothing(entries):
    assert corrected(*entries) == []


def test_what_fix_logs_is_never_unapplied():
    persona = load_persona(persona_with())
    changes = [
        set_text(persona, persona.habits.length.pointer, "20 words"),
        remove_items(persona, [persona.phrases[0].pointer]),
        add_phrases(persona, ["mate"]),
    ]
    new = revised(persona, changes, log=True).persona
    assert len(new.corrections) == 3 and list(unapplied_corrections(new)) == []
