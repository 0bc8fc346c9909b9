"""The error model that is run is the one that was fitted, and gives true probabilities."""

from itertools import product

import numpy as np
import pytest
import torch

from skills.spelling.engine.channel import ACTS, ALPHABET, STAY, Channel, spelled
from skills.spelling.engine.sounds import align
from skills.spelling.training.models import Writer

SOUNDS = {"will": bytes([1, 2, 3, 3]), "ill": b"", "a b": b"", "pneumonia": b""}


@pytest.fixture
def writer():
    torch.manual_seed(0)
    writer = Writer()
    writer.habits.data.normal_()
    return writer


@pytest.mark.parametrize("typo", ["iwll", "a", "ab" * 22])
def test_numpy_and_torch_agree(writer, typo):
    words = list(SOUNDS)
    typos, meant = spelled([typo] * len(words), [b""] * len(words)), spelled(words, list(SOUNDS.values()))
    fitted = writer(torch.tensor(typos).long(), torch.tensor(meant).long())
    assert Channel(writer.arrays(), SOUNDS.get)(typo, words) == pytest.approx(fitted.tolist(), rel=1e-4)


def test_the_chances_of_all_typos_add_up_to_no_more_than_one(writer):
    bias = writer.network.layers[-1].bias.data.view(-1, ACTS)
    bias[:] = -20
    bias[:, [0, STAY, *map(ALPHABET.index, "il>")]] = 0
    channel = Channel(writer.arrays(), SOUNDS.get)
    typos = ["".join(letters) for length in range(5) for letters in product("il", repeat=length)]
    assert 0.01 < sum(np.exp(channel(typo, ["ill"])[0]) for typo in typos) <= 1


def test_letters_are_paired_with_their_sounds():
    assert align("knight", ["N", "AY", "T"]) == [("N", "kn"), ("AY", "igh"), ("T", "t")]
    assert align("sew", ["S", "OW"]) is None
    assert align("sew", ["S", "OW"], oddities=1) is not None
