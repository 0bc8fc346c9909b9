"""Sentence vectors of the knowledge base's wording, kept between runs."""

from collections.abc import Sequence

import numpy as np

from dialogue.artefacts import content_hash, replacing
from dialogue.downloads import cache_folder
from dialogue.nlu.encoder import Encoder, Vectors


def cached_vectors(texts: Sequence[str], encoder: Encoder) -> Vectors:
    path = cache_folder("telemedicine") / f"{content_hash(encoder.name, texts)}.npy"
    if not path.exists():
        with replacing(path) as fresh:
            np.save(fresh, encoder.encode_all(texts))
    vectors: Vectors = np.load(path)
    return vectors
