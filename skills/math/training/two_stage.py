"""The fitted two-stage model."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from dialogue.errors import ParlourError
from skills.math.engine.verdict import Verdict, correct, wrong
from skills.math.training.encoder import FormulaEncoder

FIT_FILE = "fit.json"


class Fitted(BaseModel):
    threshold: float
    band: float
    """Cosines nearer than this to the threshold go to the checker."""
    similarity_threshold: float
    """The best threshold when there is no second stage."""
    tfidf_threshold: float
    idf: dict[str, float]
    seen: set[str]
    """The keys of the references that tuning and fitting used."""


@dataclass
class TwoStage:
    encoder: FormulaEncoder
    fitted: Fitted

    @staticmethod
    def require(folder: Path) -> None:
        if not (folder / FIT_FILE).exists():
            raise ParlourError(
                "The two-stage model has not been trained; run `parlour train math FILE` first."
            )

    @classmethod
    def load(cls, folder: Path) -> "TwoStage":
        cls.require(folder)
        return cls(FormulaEncoder(str(folder)), Fitted.model_validate_json((folder / FIT_FILE).read_bytes()))

    def save(self, folder: Path) -> None:
        self.encoder.save(folder)
        (folder / FIT_FILE).write_text(self.fitted.model_dump_json(), "utf-8")

    def by_similarity(self, reference: str, answer: str) -> Verdict | None:
        """`None` inside the band, where the checker decides."""
        (cosine,) = self.encoder.cosines([(reference, answer)])
        if abs(cosine - self.fitted.threshold) < self.fitted.band:
            return None
        shown = f"{cosine:.3f}"
        return (
            correct("similar", cosine=shown)
            if cosine >= self.fitted.threshold
            else wrong("dissimilar", cosine=shown)
        )
