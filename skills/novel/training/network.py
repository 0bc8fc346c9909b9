"""The labeller's trainable head, in torch. Only training imports it; serving runs its ONNX export."""

import torch
from torch import Tensor, nn

SENTENCE_WIDTH = 224
FRAME_WIDTH = 144
FORBIDDEN = -1e4


class SentenceReader(nn.Module):
    """Reads a sentence once: a state, a part of speech and a predicate score for each word."""

    def __init__(self, layers: int, width: int, parts_of_speech: int) -> None:
        super().__init__()
        # Two blends, since a word's identity and its syntax live at different depths of the encoder.
        depth = torch.linspace(-1, 1, layers)
        self.blend = nn.Parameter(torch.stack([-2 * depth, torch.zeros(layers)]))
        self.project = nn.Linear(2 * width, 320)
        self.case = nn.Linear(1, 320, bias=False)
        self.lstm = nn.LSTM(320, SENTENCE_WIDTH, batch_first=True, bidirectional=True)
        self.skip = nn.Linear(320, 2 * SENTENCE_WIDTH)
        self.norm = nn.LayerNorm(2 * SENTENCE_WIDTH)
        self.tags = nn.Sequential(
            nn.Linear(2 * SENTENCE_WIDTH, 256), nn.GELU(), nn.Linear(256, parts_of_speech + 1)
        )
        self.drop = nn.Dropout(0.2)

    def forward(self, vectors: Tensor, capitals: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        blended = torch.matmul(self.blend.softmax(-1), vectors).flatten(2)
        words = self.drop(self.project(self.drop(blended)) + self.case(capitals.unsqueeze(-1)))
        states = self.drop(self.norm(self.lstm(words)[0] + 0.3 * self.skip(words)))
        tags = self.tags(states)
        return states, tags[..., 1:], tags[..., 0]


class FrameReader(nn.Module):
    """Reads a sentence again for each predicate, scoring a BIO role tag for each word."""

    def __init__(self, links: int, tags: int) -> None:
        super().__init__()
        width = 2 * FRAME_WIDTH
        self.word = nn.Linear(2 * SENTENCE_WIDTH, width)
        self.predicate = nn.Linear(2 * SENTENCE_WIDTH, 2 * width)
        self.links = nn.Linear(links, width)
        self.distance = nn.Embedding(17, width)
        nn.init.normal_(self.distance.weight, std=0.3)
        self.lstms = nn.ModuleList(
            nn.LSTM(width, FRAME_WIDTH, batch_first=True, bidirectional=True) for _ in range(2)
        )
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(2))
        self.out = nn.Linear(width, tags)

    def forward(self, states: Tensor, sentence: Tensor, position: Tensor, links: Tensor) -> Tensor:
        """`sentence` and `position` locate each predicate; `links` is the encoder's attention around it."""
        offsets = torch.arange(states.shape[1]).unsqueeze(0) - position.unsqueeze(1)
        shift, scale = self.predicate(states[sentence, position]).unsqueeze(1).chunk(2, -1)
        words = self.word(states)[sentence] * (1 + scale.tanh()) + shift
        words = words + 3 * self.links(links) + self.distance(offsets.clamp(-8, 8) + 8).to(words.dtype)
        for lstm, norm in zip(self.lstms, self.norms, strict=True):
            words = norm(0.3 * words + lstm(self._thin(words))[0])
        return self.out(self._thin(words))  # type: ignore[no-any-return]

    def _thin(self, words: Tensor) -> Tensor:
        """Dropout with one mask for a whole sentence, which suits LSTMs and draws far fewer numbers."""
        if not self.training:
            return words
        return words * nn.functional.dropout(torch.ones_like(words[:, :1]), 0.15)


class Chain(nn.Module):
    """A linear-chain CRF that admits only well-formed BIO sequences."""

    barred: Tensor

    def __init__(self, tags: list[str]) -> None:
        super().__init__()
        self.learnt = nn.Parameter(torch.zeros(len(tags), len(tags)))
        barred = [[after[0] == "I" and after[2:] != before[2:] for after in tags] for before in tags]
        self.register_buffer("barred", FORBIDDEN * torch.tensor(barred))

    def transitions(self) -> Tensor:
        """Scores from the row's tag to the column's. A sentence starts from row 0, the tag O."""
        return self.learnt + self.barred

    def forward(self, scores: Tensor, gold: Tensor) -> Tensor:
        """The summed negative log-likelihood of `gold`."""
        scores = scores.float().log_softmax(-1).clamp(min=-25)
        moves = self.transitions()
        before = nn.functional.pad(gold[:, :-1], (1, 0))
        right = scores.gather(2, gold.unsqueeze(-1)).sum() + moves[before, gold].sum()
        odds, totals = moves.exp(), []
        belief = nn.functional.one_hot(before[:, 0], len(moves)).float()
        for word in scores.exp().unbind(1):
            belief = (belief @ odds) * word
            totals.append(belief.sum(1, keepdim=True))
            belief = belief / totals[-1]
        return torch.cat(totals).log().sum() - right
