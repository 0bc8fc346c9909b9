"""How common words are. The lists beside this file are wordfreq's, whose package has 55 MB of others."""

import gzip
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

import msgpack

from dialogue import extras

Size = Literal["small", "large"]


def by_rarity(language: str, size: Size = "small") -> list[list[str]]:
    """The words at each step of a hundredth down from Zipf 9. It is empty for a language with no list."""
    name = f"{size}_{language}.msgpack.gz"
    file = Path(__file__).with_name(name)
    if not file.exists():
        if (spec := find_spec("wordfreq")) is None:
            raise extras.missing("languages", f'The language "{language}"')
        file = Path(str(spec.origin)).parent / "data" / name
    return msgpack.unpackb(gzip.decompress(file.read_bytes()))[1:] if file.exists() else []


@cache
def zipfs(language: str) -> dict[str, float]:
    """The base-10 logarithm of each common word's count in a billion."""
    return {word: 9 - step / 100 for step, words in enumerate(by_rarity(language)) for word in words}
