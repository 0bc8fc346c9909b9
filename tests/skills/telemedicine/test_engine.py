"""The Bayesian engine agrees with Bayes' rule worked out the long way."""

import numpy as np
import pytest

from skills.telemedicine.engine.bayes import BayesEngine, Case, Noise

COLD, FLU, MENINGITIS = range(3)
COUGH, FEVER, STIFF_NECK, TIRED = range(4)
TABLE = [[0.8, 0.1, 0.0, 0.5], [0.8, 0.9, 0.0, 0.5], [0.05, 0.9, 0.9, 0.5]]
PRIOR = np.array([100, 50, 0.1])


def entropy(probabilities):
    return -sum(p * np.log2(p) for p in probabilities if p)


def test_the_posterior_follows_bayes_rule_with_wrong_answers():
    engine = BayesEngine([[0.9], [0.1]], Noise(missed=0.2, false=0.02))
    odds = np.array([1 * (0.9 * 0.8 + 0.1 * 0.02), 3 * (0.1 * 0.8 + 0.9 * 0.02)])
    assert engine.posterior(Case({0: True}, prior=np.array([1.0, 3.0]))) == pytest.approx(odds / odds.sum())


def test_dont_know_is_no_evidence_and_is_not_asked_again():
    engine = BayesEngine(TABLE)
    assert engine.next_question(Case(prior=PRIOR)) == FEVER
    unsure = Case({FEVER: None}, prior=PRIOR)
    assert engine.posterior(unsure) == pytest.approx(PRIOR / PRIOR.sum())
    assert engine.next_question(unsure, min_gain=0) != FEVER


def test_one_missed_finding_does_not_rule_a_condition_out():
    assert BayesEngine([[1.0], [0.0]]).posterior(Case({0: False}))[0] > 0.15


def test_an_answer_replaces_what_was_volunteered():
    engine = BayesEngine(TABLE)
    corrected = Case({FEVER: False}, volunteered={FEVER: True})
    assert engine.posterior(corrected) == pytest.approx(engine.posterior(Case({FEVER: False})))


def test_a_zero_prior_rules_a_condition_out():
    assert (
        BayesEngine(TABLE).posterior(Case({STIFF_NECK: True}, prior=np.array([1.0, 1, 0])))[MENINGITIS] == 0
    )


def test_a_dangerous_condition_is_checked_only_when_it_is_weighted():
    engine, case = BayesEngine(TABLE), Case({FEVER: True}, prior=PRIOR)
    assert engine.next_question(case, min_gain=0.02) is None
    assert engine.next_question(case, weights=np.array([1, 1, 100.0]), min_gain=0.02) == STIFF_NECK


def test_only_askable_findings_are_asked():
    assert BayesEngine(TABLE).next_question(Case(), askable=np.array([True, False, False, True])) == COUGH
    assert BayesEngine(TABLE).next_question(Case(), askable=np.zeros(4, dtype=bool)) is None


def test_silence_counts_against_a_condition_whose_findings_go_unmentioned():
    engine = BayesEngine([[0.9, 0.9], [0.9, 0.0]], Noise(0, 0, unprompted=0.5))
    assert engine.posterior(Case(volunteered={0: True})) == pytest.approx(np.array([0.55, 1]) / 1.55)


def test_strength_softens_a_finding():
    engine = BayesEngine([[0.9], [0.1]], Noise(0, 0))
    assert engine.posterior(Case({0: True}), strength={0: 0.5}) == pytest.approx([0.75, 0.25])


def test_support_tells_findings_for_from_findings_against():
    support = BayesEngine(TABLE).support(Case({FEVER: True, COUGH: False, TIRED: None}), FLU)
    assert support[COUGH] < 0 < support[FEVER]
    assert TIRED not in support


@pytest.mark.parametrize("seed", range(5))
def test_information_gain_is_the_expected_fall_in_entropy(seed):
    random = np.random.default_rng(seed)
    options = [1, 3, 1, 2]
    table = np.hstack([random.dirichlet(np.ones(n + 1), size=40)[:, 1:] for n in options])
    engine = BayesEngine(table, Noise(0.2, 0.02, 0.3), options)
    prior = random.random(40) ** (1 + 100 * seed)
    before = engine.posterior(Case(prior=prior))
    for finding, count in enumerate(options):
        after = sum(
            before
            @ engine.likelihood(finding, answer)
            * entropy(engine.posterior(Case({finding: answer}, prior=prior)))
            for answer in range(count + 1)
        )
        assert engine.information_gain(before)[finding] == pytest.approx(entropy(before) - after, abs=1e-4)


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: BayesEngine([[1.5]]),
        lambda: BayesEngine([[float("nan")]]),
        lambda: BayesEngine([[0.5, 0.5]], options=[3]),
        lambda: Noise(missed=0.7, false=0.4),
        lambda: BayesEngine(TABLE).posterior(Case({FEVER: 2})),
        lambda: BayesEngine(TABLE).posterior(Case(prior=np.zeros(3))),
    ],
)
def test_impossible_input_is_refused(mistake):
    with pytest.raises(ValueError):
        mistake()
