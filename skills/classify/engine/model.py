"""A trained classifier, as it is saved."""

import json
import zlib
from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from dialogue.artefacts import replacing
from dialogue.errors import ParlourError
from skills.classify.engine.bayes import Classifier, Counts


@dataclass(frozen=True)
class Model:
    classifier: Classifier
    seen: Counts
    """A checksum of each text that it learnt, so that it is never scored on those."""

    def save(self, file: Path) -> None:
        fields = vars(self.classifier)
        card = {name: fields[name] for name in ("labels", "words", "smoothing", "temperature")}
        with replacing(file) as fresh:
            np.savez_compressed(
                fresh,
                allow_pickle=False,
                card=np.frombuffer(json.dumps(card).encode(), np.uint8),
                counts=self.classifier.counts,
                examples=self.classifier.examples,
                seen=self.seen,
            )

    @classmethod
    def load(cls, file: Path) -> "Model":
        try:
            with file.open("rb") as opened, np.load(opened) as saved:
                card = json.loads(saved["card"].tobytes())
                return cls(
                    Classifier(counts=saved["counts"], examples=saved["examples"], **card), saved["seen"]
                )
        except (OSError, ValueError, KeyError, EOFError, BadZipFile, zlib.error):
            raise ParlourError(f"{file}: is damaged; run `parlour train` again") from None
