"""Reproduce the fitted numbers: each language's population.json, and FAMILY_WEIGHTS in grading/weights.py.

    python benchmarks/fit.py REAL [--write]

REAL is a folder of speaker files named like sms-en.jsonl, in the form of benchmarks/speakers. With --write
the populations are written, and the weights are printed to paste. Otherwise a difference exits 1.
"""

import json
import re
import sys
from pathlib import Path

import numpy as np
from measure import conclude, personas, read_lines, wins
from scipy.optimize import minimize
from scipy.special import betaln, expit

from eval_consistency import languages
from eval_consistency.grading.reference.evidence import weigh
from eval_consistency.grading.reference.learning import learn_voice
from eval_consistency.grading.weights import FAMILY_WEIGHTS
from eval_consistency.rubric.rules import Rubric
from eval_consistency.text.message import measure
from eval_consistency.text.population import population_file
from eval_consistency.text.signs import QUESTIONS, WORDS, Sample

HERE = Path(__file__).parent
FAMILIES = [family for families in FAMILY_WEIGHTS.values() for family in families]
INVENTED = 0.3  # What a set of model-written speakers counts for, beside a set of real ones.
FEWEST_SPEAKERS = 3
AGREEMENTS = np.array([0.1, 0.2, 0.4, 0.8, 1.5, 3, 6, 12])
# People agree less from one setting to another than within the few that were measured.
OTHER_SETTINGS = 0.6
SHRINKAGE = 0.8  # Towards one weight for every family.
RUN = 10


def sample_of(texts):
    return Sample([measure(text) for text in texts])


def invented_speakers(language):
    """Only these send bursts and modern emoji."""
    modern = [person["reference"] for person in read_lines(HERE / f"speakers/modern-{language}.jsonl")]
    faithful = [
        [row["reply"] for row in sets["faithful_a"] + sets["faithful_b"]]
        for _, folder, sets in personas(HERE / "tuning")
        if folder.name == language
    ]
    return [(INVENTED, list(map(sample_of, speakers))) for speakers in (modern, faithful)]


def fit_family(family, groups, vocabulary):
    """Each sign's mean rate over speakers, and the agreement that makes their counts likeliest."""
    groups = [(weight, samples) for weight, samples in groups if any(s.counts(family) for s in samples)]
    speakers = [(weight / len(samples), sample) for weight, samples in groups for sample in samples]
    counts = [sample.counts(family) for _, sample in speakers]
    signs = sorted(
        sign
        for sign in set().union(*counts)
        if sum(sign in each for each in counts) >= FEWEST_SPEAKERS
        and (family not in WORDS or sign in vocabulary)
    )
    if not signs:
        return {}
    yes = np.array([[each[sign] for sign in signs] for each in counts])
    turns = [len(sample.messages) for _, sample in speakers]
    chances = np.array(turns if family in QUESTIONS else [each.total() for each in counts])[:, None]
    weight = np.array([weight for weight, _ in speakers])[:, None] * chances / (chances + 5)
    weight /= weight.sum()
    rate = np.clip((weight * yes / np.maximum(chances, 1)).sum(0), 1e-5, 0.98)
    likelihoods = []
    for agreement in AGREEMENTS:
        strength = agreement / np.minimum(rate, 1 - rate)
        a, b = rate * strength, (1 - rate) * strength
        fit = (weight * (betaln(a + yes, b + chances - yes) - betaln(a, b))).sum(0) * len(speakers) / 2
        likelihoods.append(fit - np.log(agreement) ** 2 / 2)
    best = AGREEMENTS[np.argmax(likelihoods, 0)] * OTHER_SETTINGS
    return {sign: [float(f"{rate[n]:.2g}"), round(float(best[n]), 2)] for n, sign in enumerate(signs)}


def fit_population(language, sets):
    groups = [
        (1, [person["sample"] for person in people])
        for name, people in sets.items()
        if name.endswith(language)
    ]
    groups += invented_speakers(language)
    vocabulary = set(" ".join(languages.data(language, "common_words").values()).split())
    return {family: fit_family(family, groups, vocabulary) for family in FAMILIES}


def trials(people, population):
    """The pairs that `measure.py speakers` scores: whose voice, whose run, and each family's evidence."""
    rows = []
    for number, person in enumerate(people):
        voice = learn_voice(Rubric(persona="", language=""), person["sample"])
        for its_number, other in enumerate(people):
            runs = other["runs"]
            for run in runs if other is person else [runs[(number + its_number) % len(runs)]]:
                signs = (weigh(voice, family, run, RUN, population) for family in FAMILIES)
                rows.append([number, its_number, *(sum(sign.evidence for sign in each) for each in signs)])
    return np.array(rows)


def fit_weights(tables):
    """Logistic regression, in which every set, and own runs and strangers' within it, count the same."""
    own = [table[:, 0] == table[:, 1] for table in tables]
    counts = np.concatenate([np.where(each, 1 / each.sum(), 1 / (~each).sum()) for each in own])
    evidence, own = np.vstack(tables)[:, 2:], np.concatenate(own)

    def loss(values):
        odds, apart = values[0] + evidence @ values[1:], values[1:] - values[1:].mean()
        error = counts * (expit(odds) - own)
        total = counts @ (np.logaddexp(0, odds) - own * odds) + SHRINKAGE * apart @ apart
        return total, np.r_[error.sum(), error @ evidence + 2 * SHRINKAGE * apart]

    bounds = [(None, None)] + [(0.03, None)] * len(FAMILIES)
    return minimize(loss, np.full(len(bounds), 0.1), jac=True, bounds=bounds, tol=1e-10).x[1:]


def auc(table, odds):
    own = table[:, 0] == table[:, 1]
    return np.mean(wins(odds[own], odds[~own]))


def check_on_unseen(name, sets, tables):
    """The AUC with each person left out of the weights, and with the whole set left out of everything."""
    table, others = tables[name], [table for other, table in tables.items() if other != name]
    odds = np.zeros(len(table))
    for number in range(len(sets[name])):
        without = table[(table[:, 0] != number) & (table[:, 1] != number)]
        odds[table[:, 0] == number] = table[table[:, 0] == number, 2:] @ fit_weights([without, *others])
    rest = {other: people for other, people in sets.items() if other != name}
    unseen = trials(sets[name], fit_population(name[-2:], rest))
    apart = auc(unseen, unseen[:, 2:] @ fit_weights(others))
    print(f"{name}: AUC {auc(table, odds):.3f} leaving one person out, {apart:.3f} leaving the set out")


def as_text(population):
    """A sign a line."""
    return re.sub(r"(?<=[\]}],) ", "\n", json.dumps(population, ensure_ascii=False)) + "\n"


def main(folder, write=False):
    sets = {path.stem: read_lines(path) for path in sorted(Path(folder).glob("*-??.jsonl"))}
    for person in (person for people in sets.values() for person in people):
        later = person["later"]
        person["sample"] = sample_of(person["reference"])
        person["runs"] = [sample_of(later[start : start + RUN]) for start in range(0, len(later), RUN)]
    populations = {language: fit_population(language, sets) for language in languages.available()}
    differing = []
    for language, population in populations.items():
        path = population_file(language)
        if write:
            path.write_text(as_text(population), "utf-8")
        elif json.loads(path.read_bytes()) != population:
            differing.append(f"{language}/{path.name} differs")
    tables = {name: trials(people, populations[name[-2:]]) for name, people in sets.items()}
    fitted = dict(zip(FAMILIES, fit_weights(list(tables.values())).round(2).tolist(), strict=True))
    for dimension, families in FAMILY_WEIGHTS.items():
        print(dimension, json.dumps({family: fitted[family] for family in families}))
        differing += [f"{family} differs" for family in families if fitted[family] != families[family]]
    for name in sets:
        check_on_unseen(name, sets, tables)
    conclude([] if write else differing)


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[2:] not in ([], ["--write"]):
        sys.exit(__doc__)
    main(sys.argv[1], write=len(sys.argv) > 2)
