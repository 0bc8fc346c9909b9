"""Generation with CTranslate2, for the models of which we build no graph. It reads each prompt afresh."""

import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from dialogue import extras
from skills.common.language import heap
from skills.common.language.model import TOP_K, TOP_P, OnToken, Sampling

OPENMP_SPINS = "500"
"""Enough to stay awake between a token's small steps. OpenMP's own 300,000 is ruinous on a busy machine."""


def _ctranslate2() -> Any:
    # It imports these for its converters if it can: seconds and 300 MB that serving can spare.
    for name in ("torch", "transformers"):
        sys.modules.setdefault(name, None)  # type: ignore[arg-type]
    os.environ.setdefault("GOMP_SPINCOUNT", OPENMP_SPINS)
    import ctranslate2

    return ctranslate2


class CTranslate:
    def __init__(
        self, folder: Path, threads: int, batch_tokens: int, piece: Callable[[int], str | None]
    ) -> None:
        if not find_spec("ctranslate2"):  # The model was converted where it was installed.
            raise extras.missing("models", "This language model")
        self._batch_tokens, self._piece = batch_tokens, piece
        heap.share_between_threads()
        # Loading leaves an idle OpenMP team for as long as its thread lives, and with more threads than
        # cores OpenMP sleeps at every step, which costs a third of the speed.
        with ThreadPoolExecutor(1) as loader:
            options = {"compute_type": "int8", "intra_threads": threads}
            self._generator = loader.submit(_ctranslate2().Generator, str(folder), **options).result()

    def sample(
        self, thread: str, ids: list[int], sampling: Sampling, banned: Sequence[list[int]], on_token: OnToken
    ) -> None:
        """Samples side by side as far as memory allows, since several cost little more than one."""
        if sampling.seed is not None:
            _ctranslate2().set_random_seed(sampling.seed % (2**32 - 1))
        at_once = max(1, self._batch_tokens // (len(ids) + sampling.max_tokens))
        for first in range(0, sampling.count, at_once):
            self._generator.generate_batch(
                [list(map(self._piece, ids))],
                num_hypotheses=min(at_once, sampling.count - first),
                max_length=sampling.max_tokens,
                min_length=1,
                include_prompt_in_result=False,
                sampling_topk=TOP_K if sampling.temperature else 1,
                sampling_topp=TOP_P if sampling.temperature else 1,
                sampling_temperature=sampling.temperature or 1,
                suppress_sequences=[list(map(self._piece, each)) for each in banned],
                return_scores=True,
                callback=lambda step, first=first: on_token(
                    first + step.hypothesis_id, step.token_id, step.log_prob
                ),
            )
            heap.give_back()
