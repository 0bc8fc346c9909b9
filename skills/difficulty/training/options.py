"""What a trainer may choose."""

from dialogue.yamlfile import RelativePath, Strict


class EvalOptions(Strict):
    target: str | None = None
    """The column to predict. By default, `answer_rate` or `easiness`."""
    solvers: str | None = None
    """Columns that record a model's choice, with commas between them, or `none`. By default, by name."""


class TrainOptions(EvalOptions):
    out: RelativePath | None = None
    """Saves a model for `fitted` in this folder, with none of the bank's text."""
