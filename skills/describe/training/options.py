"""What a trainer may choose."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from dialogue.skill import Strict

VARIANTS = [
    f"{encoder}{copy}{opsa}"
    for encoder in ("plain", "field")
    for copy in ("", "+copy")
    for opsa in ("", "+opsa")
]
BEST_VARIANT = VARIANTS[-1]


def _names_variants(names: str) -> str:
    if unknown := set(names.split(",")) - {*VARIANTS, "all", "none"}:
        raise ValueError(f'"{min(unknown)}" is unknown; choose all, none or some of {",".join(VARIANTS)}')
    return names


class TrainOptions(Strict):
    column: str | None = None
    """The column of descriptions. By default, `description`, `refs` or `text`."""
    epochs: int | None = Field(None, ge=1, le=1000)
    """By default 12, and more for a small file."""
    seed: int = 0


class EvalOptions(TrainOptions):
    variants: Annotated[str, AfterValidator(_names_variants)] = "all"
    """The models to train and compare, with commas between them. `none` scores the templates alone."""
    split: Literal["test", "dev"] = "test"
    rows: int | None = Field(None, ge=1)
    """Scores a sample of this size."""
