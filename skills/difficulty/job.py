"""The job: a prediction for each item. Its libraries are slow to import, so they wait for first use."""

from pathlib import Path
from typing import TYPE_CHECKING

from dialogue.phrases import Phrases
from skills.difficulty.engine.settings import DifficultySettings

if TYPE_CHECKING:
    from skills.difficulty.engine.predictor import Predictor
    from skills.difficulty.engine.prompting import Rater


def open_predictor(
    folder: Path, settings: DifficultySettings, phrases: Phrases, rater: "Rater | None"
) -> "Predictor":
    from skills.difficulty.engine.fitted import Fitted
    from skills.difficulty.engine.predictor import Predictor

    return Predictor(Fitted.load(folder), settings, phrases, rater)
