"""A GPT-2 fine-tuned on consultations, which generates the next question and finally the diagnosis.

Its vocabulary is replaced by the clinic's own names, so it can say nothing else. A question and its answer
share one position, which halves the cost of training.
"""

import math
import random
import threading
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from safetensors.torch import load_model, save_model
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoConfig, AutoTokenizer, DynamicCache, GPT2Config, GPT2Model

from dialogue.downloads import fetch_model
from dialogue.errors import ParlourError
from dialogue.training.loop import Descent
from skills.telemedicine.engine.bayes import Answer, Case, Vector, softmax
from skills.telemedicine.engine.records.record import Names, Patient

BATCH = 32
BODY_RATE, NAME_RATE = 1e-4, 2e-3
# It goes on asking until it is this sure that nothing is left to find.
STOP_AT = 0.9
MAX_TOLD = 30

_ASKED: dict[Answer, int] = {True: 0, False: 1, None: 2}
_TOLD: dict[Answer, int] = {True: 3, False: 4, None: 2}
_BEGIN = 5


class _Example(NamedTuple):
    tokens: Tensor
    """A finding and a reply for each position."""
    wanted: Tensor
    """For each position, the share of each next question, or of stopping. All zero within the complaint."""
    condition: int


class _Generated(NamedTuple):
    tokens: Tensor
    cache: Any
    question: Vector
    diagnosis: Vector


class _Network(nn.Module):
    def __init__(self, body: Any, names: Names) -> None:
        super().__init__()
        width, self.stop = body.config.n_embd, len(names.findings)
        body.set_input_embeddings(nn.Embedding(1, width))
        body.config.vocab_size, body.config.bos_token_id, body.config.eos_token_id = 1, None, None
        self.body = body
        self.findings = nn.Embedding(self.stop + 1, width)
        self.replies = nn.Embedding(_BEGIN + 1, width)
        # A "no" must be able to mean the opposite of a "yes", which adding two vectors can't express.
        self.signs = nn.Embedding(_BEGIN + 1, width)
        self.norm = nn.LayerNorm(width)
        self.question = nn.Linear(width, self.stop + 1)
        self.diagnosis = nn.Linear(width, len(names.conditions))

    def forward(self, tokens: Tensor, cache: Any = None) -> tuple[Tensor, Tensor]:
        """Scores for the next question and for the diagnosis. `cache` holds what came before `tokens`."""
        finding, reply = tokens.unbind(-1)
        embedded = self.findings(finding) * self.signs(reply) + self.replies(reply)
        output = self.body(None, cache, inputs_embeds=embedded, use_cache=cache is not None)
        hidden = self.norm(output.last_hidden_state)
        return self.question(hidden).float(), self.diagnosis(hidden).float()

    def tokens(self, case: Case) -> Tensor:
        told = [(f, _TOLD[said]) for f, said in case.volunteered.items() if f not in case.answers]
        asked = [(finding, _ASKED[answer]) for finding, answer in case.answers.items()]
        return torch.tensor([(self.stop, _BEGIN), *told[:MAX_TOLD], *asked])


class Gpt2Engine:
    def __init__(self, network: _Network, max_questions: int) -> None:
        self._network = network.eval()
        self.max_questions = max_questions
        self._latest: _Generated | None = None
        self._lock = threading.Lock()

    @classmethod
    def fit(
        cls, patients: Sequence[Patient], names: Names, base: str, epochs: int, questions: int, bfloat16: bool
    ) -> "Gpt2Engine":
        torch.manual_seed(0)
        network = _pretrained(base, names, MAX_TOLD + questions + 1).train()
        body = list(network.body.parameters())
        fresh = [weights for name, weights in network.named_parameters() if not name.startswith("body.")]
        steps = epochs * math.ceil(len(patients) / BATCH)
        dialogues = _Dialogues(patients, network, questions)
        descent = Descent([(body, BODY_RATE), (fresh, NAME_RATE)], bfloat16=bfloat16)
        descent.run(range(steps), lambda _: _loss(network, dialogues.batch()), "Fine-tuning")
        return cls(network, questions)

    def posterior(self, case: Case) -> Vector:
        """The probability of each name as the diagnosis. Of a prior, only its zeros count."""
        scores = self._generate(case).diagnosis
        return softmax(scores if case.prior is None else np.where(case.prior > 0, scores, -np.inf))

    def next_question(self, case: Case) -> int | None:
        if len(case.answers) >= self.max_questions:
            return None
        scores = self._generate(case).question.copy()
        scores[list(case.known)] = -np.inf
        chances = softmax(scores)
        return None if chances[-1] >= STOP_AT else int(chances[:-1].argmax())

    def save(self, folder: Path) -> None:
        self._network.body.config.max_questions = self.max_questions
        self._network.body.config.to_json_file(folder / "config.json")
        save_model(self._network, str(folder / "model.safetensors"))

    @classmethod
    def load(cls, folder: Path, names: Names) -> "Gpt2Engine":
        config = GPT2Config.from_json_file(folder / "config.json")
        network = _Network(GPT2Model(config), names)
        load_model(network, folder / "model.safetensors")
        return cls(network, config.max_questions)

    def _generate(self, case: Case) -> _Generated:
        """A consultation grows by one position a turn, so the work on the latest one is kept."""
        tokens = self._network.tokens(case)
        with self._lock, torch.inference_mode():
            latest, self._latest = self._latest, None
            if latest and not torch.equal(latest.tokens, tokens[: len(latest.tokens)]):
                latest = None
            done, cache = (len(latest.tokens), latest.cache) if latest else (0, DynamicCache())
            if not latest or done < len(tokens):
                question, diagnosis = self._network(tokens[None, done:], cache)
                latest = _Generated(
                    tokens, cache, *(s[0, -1].double().numpy() for s in (question, diagnosis))
                )
            self._latest = latest
            return latest


def _pretrained(base: str, names: Names, positions: int) -> _Network:
    folder = fetch_model(base)
    try:
        config = AutoConfig.from_pretrained(folder)
        if config.model_type != "gpt2" or config.n_positions < positions:
            raise ParlourError(f'"{base}" must be a GPT-2 with room for {positions} positions')
        body, tokenizer = GPT2Model.from_pretrained(folder).float(), AutoTokenizer.from_pretrained(folder)
    except (OSError, ValueError) as error:
        raise ParlourError(f'"{base}" can\'t be loaded as a GPT-2: {str(error).splitlines()[0]}') from None
    words = body.get_input_embeddings().weight.detach()
    meanings = torch.stack([words[tokenizer.encode(f" {name}")].mean(dim=0) for name in names.findings])
    network = _Network(body, names)
    with torch.no_grad():
        # Each name starts from its words' meaning. The noise parts names whose bytes are nearly the same.
        network.findings.weight.mul_(words.std())[:-1] += meanings
        network.replies.weight.mul_(words.std())
        network.signs.weight.sign_()[[_ASKED[True], _TOLD[True], _BEGIN]] = 1
        network.question.weight.zero_()
        network.diagnosis.weight.zero_()
    return network


class _Dialogues:
    """Draws training sequences from the records, differently each time.

    A record holds few questions that led nowhere, though a consultation is full of them. So its own findings
    are shuffled among those of other patients with the same complaint, which this patient denies.
    """

    def __init__(self, patients: Sequence[Patient], network: _Network, questions: int) -> None:
        self._patients, self._network, self._questions = patients, network, questions
        self._chance = random.Random(0)
        self._queue: list[Patient] = []
        self._alike: dict[int, list[int]] = defaultdict(list)
        for patient in patients:
            present = [f for f, answer in {**patient.volunteered, **patient.hidden}.items() if answer]
            for complaint in patient.volunteered:
                self._alike[complaint] += present

    def batch(self) -> list[_Example]:
        if not self._queue:
            self._queue = self._chance.sample(self._patients, len(self._patients))
        patients, self._queue = self._queue[:BATCH], self._queue[BATCH:]
        # One length for the whole batch wastes little on padding.
        length = self._chance.randint(self._questions // 2, self._questions)
        return [self._example(patient, length) for patient in patients]

    def _example(self, patient: Patient, length: int) -> _Example:
        chance, stop = self._chance, self._network.stop
        left = {finding for finding, answer in patient.hidden.items() if answer}
        questions = dict.fromkeys(finding for finding in sorted(left) if chance.random() < 0.8)
        pools = [pool for complaint in patient.volunteered if (pool := self._alike[complaint])]
        for _ in range(length * 3):
            guess = chance.choice(chance.choice(pools)) if pools else chance.randrange(stop)
            if len(questions) < length and guess not in patient.volunteered:
                questions[guess] = None
        order = chance.sample(list(questions), min(len(questions), length))
        told = dict(chance.sample(list(patient.volunteered.items()), len(patient.volunteered)))
        tokens = self._network.tokens(Case({f: patient.hidden.get(f, False) for f in order}, told))
        wanted = torch.zeros(len(tokens), stop + 1)
        for position, finding in enumerate([stop, *order], len(tokens) - len(order) - 1):
            left.discard(finding)
            wanted[position, list(left) or [stop]] = 1 / max(len(left), 1)
        return _Example(tokens, wanted, patient.condition or 0)


def _loss(network: _Network, batch: Sequence[_Example]) -> Tensor:
    wanted = pad_sequence([example.wanted for example in batch], batch_first=True)
    question, diagnosis = network(pad_sequence([example.tokens for example in batch], batch_first=True))
    speaks = wanted.sum(dim=-1) > 0
    conditions = torch.tensor([example.condition for example in batch])[:, None].expand_as(speaks)
    cross_entropy = nn.functional.cross_entropy
    return cross_entropy(question[speaks], wanted[speaks]) + cross_entropy(
        diagnosis[speaks], conditions[speaks]
    )
