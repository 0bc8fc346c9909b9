"""Adds to a list among a skill's settings in the text of a config, keeping its comments and layout."""

import io
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from dialogue.errors import ParlourError


def with_example(config: str, skill: str, example: str) -> str:
    # A visitor wrote this, and the config would fill in a variable that they named.
    return with_item(config, skill, "more_examples", " ".join(example.replace("${", "$ {").split()))


def with_item(config: str, skill: str, key: str, item: str) -> str:
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 1_000_000
    yaml.representer.add_representer(type(None), _null)
    try:
        root = yaml.load(config)
        if isinstance(root["skills"], list):
            root["skills"] = CommentedMap((name, CommentedMap()) for name in root["skills"])
        skills = root["skills"]
    except (YAMLError, LookupError, TypeError):
        raise ParlourError("The config is not valid as it is saved now. Mend it first.") from None
    step = skills.lc.col if skills.lc.col and not skills.fa.flow_style() else 2
    yaml.indent(mapping=step, sequence=step + 2, offset=step)
    if _is_shared(skills.get(skill), key):
        raise ParlourError(
            f"{skill} shares its settings through a YAML anchor; make the change in the editor."
        )
    if not skills.get(skill):
        skills[skill] = CommentedMap()
    # Each goes in front, since a comment on what follows belongs to the last item before it.
    if not skills[skill].get(key):
        skills[skill].pop(key, None)
        skills[skill].insert(0, key, CommentedSeq())
    if isinstance(skills[skill][key], str):
        skills[skill][key] = CommentedSeq([skills[skill][key]])
    if item not in skills[skill][key]:
        skills[skill][key].insert(0, DoubleQuotedScalarString(item))
    yaml.dump(root, written := io.StringIO())
    return written.getvalue()


def _is_shared(entry: object, key: str) -> bool:
    if not isinstance(entry, CommentedMap):
        return False
    examples = entry.get(key)
    return bool(
        entry.merge or entry.anchor.value or (isinstance(examples, CommentedSeq) and examples.anchor.value)
    )


def _null(representer: Any, _: None) -> Any:
    """Spelt out, since `keep_days: null` is a choice, and an empty value looks like a slip."""
    return representer.represent_scalar("tag:yaml.org,2002:null", "null")
