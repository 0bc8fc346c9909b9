"""What `parlour train novel` and `parlour eval novel` do with a folder of novels or a corpus of roles."""

from pathlib import Path

from pydantic import Field

from dialogue.errors import ParlourError
from dialogue.nlu.encoder import DEFAULT_MODEL
from dialogue.skill import Context, Row
from dialogue.yamlfile import Strict
from skills.novel.engine.roles.labeller import ENGLISH, Labeller
from skills.novel.engine.settings import Settings
from skills.novel.training import corpus


class Training(Strict):
    out: Path | None = None
    """The folder to write. By default it is under `data`."""
    model: str = ""
    """Novels: the model to start from, by default the skill's."""
    steps: int = Field(default=500, ge=1)
    """Novels: how many batches to learn from."""
    batch: int = Field(default=4, ge=1)
    """Novels: excerpts in a batch."""
    tokens: int = Field(default=256, ge=16, le=4096)
    """Novels: the length of an excerpt."""
    layers: int = Field(default=8, ge=1)
    """Novels: how many of the top layers learn. Fewer take less time and memory."""
    learning_rate: float = Field(default=2e-4, gt=0)
    """Novels: the peak rate."""
    held_out: int = Field(default=48, ge=1)
    """Novels: excerpts on which perplexity is measured, from the last tenth of each novel."""
    save_every: int = Field(default=25, ge=1)
    """Novels: steps between the checkpoints from which an interrupted run resumes."""
    encoder: str = DEFAULT_MODEL
    """Roles: a BERT-like encoder that reads the corpus's language."""
    epochs: int = Field(default=16, ge=1)
    """Roles: passes over the corpus."""


def train(context: Context, settings: Settings, source: Path, options: Training) -> Row:
    if _is_corpus(source):
        from skills.novel.training.labeller import fit

        sentences = corpus.read_corpus(source)
        lessons = [each for each in sentences if each.split == "train"]
        if not any(frame.args for each in lessons for frame in each.frames):
            raise ParlourError(f"{source}: has no training sentence with a role in it")
        folder = _destination(options, context.folder / "labeller", "labeller.json")
        fit(lessons, options.encoder, options.epochs, folder)
        held_out = [each for each in sentences if each.split == "dev"]
        figures = {"dev": corpus.score(Labeller(folder), held_out).model_dump()} if held_out else {}
        return {"sentences": len(lessons), **figures, "use": f"skills.{context.name}.labeller: {folder}"}
    from skills.novel.training.language_model import Trainer

    folder = _destination(options, context.folder / "model", "tuning.json")
    figures = Trainer(_local_model(context, settings, options), source, settings, options).run(folder)
    return {**figures, "use": f"skills.{context.name}.model: {folder}"}


def evaluate(context: Context, settings: Settings, source: Path, options: Training) -> Row:
    if _is_corpus(source):
        sentences = corpus.read_corpus(source)
        tested = [each for each in sentences if each.split == "test"] or sentences
        return corpus.score(Labeller(settings.labeller or ENGLISH), tested).model_dump()
    from skills.novel.training.language_model import Trainer

    return {
        "perplexity": Trainer(
            _local_model(context, settings, options), source, settings, options
        ).perplexity()
    }


def _is_corpus(source: Path) -> bool:
    return source.suffix.lower() == ".jsonl"


def _destination(options: Training, default: Path, sign: str) -> Path:
    """Training replaces the whole folder, so it must be new, empty, or the result of an earlier run."""
    folder = (options.out or default).resolve()
    if folder.exists() and not (folder / sign).exists() and (folder.is_file() or any(folder.iterdir())):
        raise ParlourError(f"{folder}: holds other files; name a new folder with --set out=FOLDER")
    return folder


def _local_model(context: Context, settings: Settings, options: Training) -> str:
    spec = context.model(options.model or settings.model)
    if spec.provider != "local":
        raise ParlourError(f'"{spec.model}" runs elsewhere; name a local model with --set model=NAME')
    return spec.model
