"""`parlour train` and `parlour eval` for telemedicine: fits an engine to records, keeps it, and scores it."""

import math
import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field
from safetensors import SafetensorError

from dialogue import extras
from dialogue.artefacts import content_hash, replacing
from dialogue.errors import ParlourError
from dialogue.yamlfile import Strict
from skills.common.tables import read_records
from skills.telemedicine.engine.bayes import Engine, Noise
from skills.telemedicine.engine.records.fitted import FittedEngine
from skills.telemedicine.engine.records.record import Names, Record
from skills.telemedicine.engine.records.simulation import TRUTHFUL, Simulation

EngineName = Literal["bayes", "gpt2"]

# GPT-2 sees about this many dialogues, unless `epochs` says otherwise.
USUAL_DIALOGUES = 6000
MAX_USUAL_EPOCHS = 10


class TrainOptions(Strict):
    engine: EngineName = "bayes"
    questions: float = Field(default=10.5, ge=0, le=100)
    """How many the Bayesian engine asks on average. GPT-2 asks no more than this."""
    max_questions: int = Field(default=30, ge=0, le=100)
    """The most that any one patient is asked."""
    base: str = "distilbert/distilgpt2"
    """The GPT-2 to fine-tune: a Hugging Face id or a folder."""
    epochs: int | None = Field(default=None, ge=1)
    """GPT-2's passes over the records. By default from 1 to 10, and more for fewer records."""
    bfloat16: bool = False
    """Fine-tunes faster on a CPU that has bfloat16 instructions, and far slower on any other."""


class EvalOptions(Strict):
    engine: EngineName = "bayes"
    missed: float = Field(default=0, ge=0, lt=0.5)
    """How often the simulated patient denies a finding that they have."""
    false: float = Field(default=0, ge=0, lt=0.5)
    """How often they claim one that they don't have."""
    sample: int | None = Field(default=None, ge=1)
    """Scores only this many records, drawn at random."""
    seed: int = 0


class Training(BaseModel):
    """What an engine was fitted to."""

    names: Names
    fingerprint: str


def train(source: Path, options: TrainOptions, folder: Path) -> dict[str, Any]:
    """Fits to the rows that are not marked `dev` or `test`, and replaces the earlier engine of that kind."""
    everything = read_records(source, Record)
    records = [record for record in everything if record.split in (None, "train")]
    if not records:
        raise ParlourError(f'{source}: every row is marked "dev" or "test", so there is nothing to train on')
    try:
        names = Names.of(records)
    except ParlourError as error:
        raise ParlourError(f"{source}: {error}") from None
    patients = [names.patient(record) for record in records]
    with replacing(folder / options.engine) as fresh:
        fresh.mkdir()
        if options.engine == "bayes":
            FittedEngine.fit(patients, names, options.questions, options.max_questions).save(fresh)
        else:
            from skills.telemedicine.engine.records.gpt2 import Gpt2Engine

            epochs = options.epochs or min(math.ceil(USUAL_DIALOGUES / len(patients)), MAX_USUAL_EPOCHS)
            questions = min(int(options.questions), options.max_questions)
            Gpt2Engine.fit(patients, names, options.base, epochs, questions, options.bfloat16).save(fresh)
        training = Training(names=names, fingerprint=_fingerprint(records))
        (fresh / "training.json").write_text(training.model_dump_json(), "utf-8")
    return {
        "engine": options.engine,
        "records": len(records),
        "held_out": len(everything) - len(records),
        "conditions": len(names.conditions),
        "findings": len(names.findings),
        "saved": str(folder / options.engine),
    }


def evaluate(source: Path, options: EvalOptions, folder: Path) -> dict[str, Any]:
    """Consults with the rows marked `test`, or else those marked `dev`, or else all."""
    everything = read_records(source, Record)
    marked = ([record for record in everything if record.split == split] for split in ("test", "dev"))
    records = next(filter(None, marked), everything)
    noise = Noise(options.missed, options.false)
    engine, training = load(folder, options.engine, noise)
    seen = _fingerprint(records) == training.fingerprint
    if options.sample and options.sample < len(records):
        records = random.Random(options.seed).sample(records, options.sample)
    patients = [training.names.patient(record) for record in records]
    figures = {
        "engine": options.engine,
        **Simulation(noise, seed=options.seed).score(engine, patients).model_dump(mode="json"),
        "unknown_diseases": sum(patient.condition is None for patient in patients),
    }
    if seen:
        figures["warning"] = (
            'it was trained on these records, so they flatter it; mark some with split "test"'
        )
    return figures


def load(folder: Path, name: EngineName, noise: Noise = TRUTHFUL) -> tuple[Engine, Training]:
    """A trained engine. The Bayesian one allows for `noise` in the answers."""
    place, command = folder / name, f"parlour train telemedicine FILE --set engine={name}"
    if not place.is_dir():
        raise ParlourError(f"No {name} engine has been trained yet; run `{command}`")
    try:
        training = Training.model_validate_json((place / "training.json").read_bytes())
        if name == "bayes":
            return FittedEngine.load(place, noise), training
        extras.require("train", "The gpt2 engine")
        from skills.telemedicine.engine.records.gpt2 import Gpt2Engine

        return Gpt2Engine.load(place, training.names), training
    except (OSError, ValueError, SafetensorError):
        raise ParlourError(f"{place}: the trained engine is damaged; run `{command}` again") from None


def _fingerprint(records: Sequence[Record]) -> str:
    return content_hash([(record.explicit, record.implicit, record.disease) for record in records])
