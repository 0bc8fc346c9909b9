"""The sentences that a skill says, as operators word them."""

import re
from collections.abc import Mapping

PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Phrases:
    """Fills `{placeholders}` in one pass, so that braces in a person's text stay text."""

    def __init__(self, templates: Mapping[str, str]) -> None:
        self.templates = templates

    def __call__(self, key: str, /, **values: object) -> str:
        return PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), self.templates[key])

    def __contains__(self, key: str) -> bool:
        return key in self.templates
