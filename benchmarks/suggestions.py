"""Do the suggestions find a catchphrase that was taken out of a persona, and stay quiet when none was?

python benchmarks/suggestions.py benchmarks/corpus
"""

import copy
import json
import sys
from pathlib import Path
from statistics import mean

import jsonpatch
from measure import personas, score, write_lines

POINTER = "/L2_expression/message_habits/signature_phrases"


def phrases_of(persona):
    return persona["L2_expression"]["message_habits"]["signature_phrases"]


def about_phrases(report):
    return [each for each in report["suggestions"] if each["pointer"].startswith(POINTER)]


def with_evidence(persona, phrase):
    """The persona with the phrase in an L0 and an L4 quote, put at the quote's start where it is missing."""
    persona = copy.deepcopy(persona)
    layers = persona["L0_hard_traits"]["will"], persona["L4_interaction_patterns"]["scene_responses"]
    for entries in layers:
        if not any(phrase.lower() in entry.get("evidence", "").lower() for entry in entries):
            old = entries[0].get("evidence", "")
            opening = 1 if old[:1] in tuple('"“「') else 0
            entries[0]["evidence"] = f"{old[:opening]}{phrase} {old[opening:]}"
    return persona


def main(corpus):
    named, restored, untouched = [], [], []
    for path, language, sets in personas(corpus):
        cases, replies = language / "cases.yaml", sets["faithful_a"] + sets["faithful_b"]
        for run in (sets["faithful_a"], sets["faithful_b"], replies):
            untouched.append(len(about_phrases(score(path, run, cases=cases))))
        original = json.loads(Path(path).read_bytes())
        for phrase in phrases_of(original):
            if sum(phrase.lower() in row["reply"].lower() for row in replies) < 2:
                continue
            whole = with_evidence(original, phrase)
            before = score(write_lines("persona.json", [whole]), replies, cases=cases)["score"]
            phrases_of(whole).remove(phrase)
            found = about_phrases(score(write_lines("persona.json", [whole]), replies, cases=cases))
            wanted = phrase.lower().strip(".。")
            patches = [s["patch"] for s in found if s["patch"] and s["patch"][0]["value"].lower() == wanted]
            named.append(bool(patches))
            if patches:
                mended = write_lines("persona.json", [jsonpatch.apply_patch(whole, patches[0])])
                restored.append(abs(score(mended, replies, cases=cases)["score"] - before) <= 0.1)
            elif "-v" in sys.argv:
                print(phrase, [s["patch"][0]["value"] for s in found if s["patch"]])
    print(f"removed phrases named            {mean(named):.3f}  n={len(named)}  target >= 0.9")
    print(f"scores restored by the patch     {mean(restored):.3f}  n={len(restored)}")
    print(f"phrase suggestions, untouched    {mean(untouched):.3f}  n={len(untouched)}  target <= 1")
    return mean(named) < 0.9 or mean(untouched) > 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
