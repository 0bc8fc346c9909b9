"""A fitted model: its regressions, how far off they tend to be, and the past items to compare with."""

from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from pydantic import BaseModel

from dialogue.artefacts import replacing
from dialogue.errors import ParlourError
from dialogue.nlu.encoder import Vectors
from skills.difficulty.engine.features import Features, Scaler
from skills.difficulty.engine.items import Language
from skills.difficulty.engine.prediction import PastItem, Scale
from skills.difficulty.engine.ridge import Ridge

CARD_FILE = "model.json"
ARRAYS_FILE = "model.npz"


class Head(BaseModel):
    """One regression. There is one for the text alone, so that an item needs nothing else."""

    names: dict[str, list[str]]
    mean: float
    margin: float
    """Half the width of the range."""
    rmse: float
    beats_the_mean: str


class Card(BaseModel):
    encoder: str
    language: Language
    scale: Scale
    rated_by: str | None
    """The chat model that gave the prompted features."""
    thirds: tuple[float, float]
    baseline_rmse: float
    baseline_margin: float
    heads: list[Head]
    past: list[PastItem]


@dataclass(frozen=True)
class Fitted:
    card: Card
    ridges: list[Ridge]
    """One for each head."""
    topics: Vectors
    """A row for each past item."""

    def save(self, folder: Path) -> None:
        if folder.exists() and (
            folder.is_file() or {f.name for f in folder.iterdir()} - {CARD_FILE, ARRAYS_FILE}
        ):
            raise ParlourError(f"{folder} holds other files, which would be lost; name a new folder.")
        arrays = {"topics": self.topics.astype(np.float16)}
        for number, ridge in enumerate(self.ridges):
            arrays |= {f"{number}.scale.{name}": array for name, array in ridge.scaler.arrays.items()}
            arrays |= {f"{number}.weight.{name}": array for name, array in ridge.weights.items()}
        with replacing(folder) as fresh:
            fresh.mkdir()
            np.savez_compressed(fresh / ARRAYS_FILE, allow_pickle=False, **arrays)
            (fresh / CARD_FILE).write_text(self.card.model_dump_json(exclude_defaults=True), "utf-8")

    @classmethod
    def load(cls, folder: Path) -> "Fitted":
        try:
            card = Card.model_validate_json((folder / CARD_FILE).read_bytes())
            with (folder / ARRAYS_FILE).open("rb") as file, np.load(file) as saved:
                arrays = dict(saved)
            topics = arrays["topics"].astype(np.float32)
        except (OSError, ValueError, KeyError, EOFError, BadZipFile):
            raise ParlourError(
                f"{folder} holds no difficulty model that I can read; train one again."
            ) from None

        def under(prefix: str) -> dict[str, np.ndarray]:
            return {name.removeprefix(prefix): a for name, a in arrays.items() if name.startswith(prefix)}

        heads = enumerate(card.heads)
        return cls(
            card,
            [Ridge(Scaler(under(f"{n}.scale.")), under(f"{n}.weight."), h.mean) for n, h in heads],
            topics,
        )


def topics_of(features: Features, scaler: Scaler) -> Vectors:
    """Unit vectors of what the passages and questions are about, set against the bank's average."""
    blocks = scaler(features)
    rows = next(iter(features.blocks.values())).shape[0]
    parts = [name.removesuffix(".mean") for name in scaler.arrays if name.endswith("_encoded.mean")]
    columns = []
    for name in parts:
        width = len(scaler.arrays[f"{name}.mean"]) // 2  # The last layer is the second half.
        columns.append(blocks[name][:, width:] if name in blocks else np.zeros((rows, width), np.float32))
    vectors: Vectors = np.hstack(columns)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-9)
    return vectors
