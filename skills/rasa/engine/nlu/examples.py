"""Reads the `nlu:` key: annotated examples, synonyms, regexes and lookup tables."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from dialogue.yamlfile import YamlFile
from skills.rasa.engine.nlu.parse import Entity
from skills.rasa.engine.schema import Document, NluBlock

_ANNOTATION = re.compile(
    r"\[(?P<text>[^\[\]]+)\]"
    r"(?:\((?P<entity>[^:)]+)(?::(?P<value>[^)]+))?\)|(?P<json>\{[^}]+\}|\[\s*\{.+?\}\s*\]))"
)


@dataclass(frozen=True)
class Labelled:
    intent: str
    text: str
    entities: list[Entity]


def read_annotated(intent: str, marked: str) -> Labelled:
    """Reads `[Oslo](city)`, `[NYC](city:New York)` and `[Oslo]{"entity": "city", "role": "to"}`."""
    text, entities, done = "", [], 0
    for match in _ANNOTATION.finditer(marked):
        text += marked[done : match.start()]
        place = {"start": len(text), "end": len(text) + len(match["text"])}
        try:
            labels = json.loads(match["json"]) if match["json"] else match.groupdict()
            for label in labels if isinstance(labels, list) else [labels]:
                known = {key: label[key] for key in ("entity", "value", "role", "group") if label.get(key)}
                entities.append(Entity.model_validate({"value": match["text"], **known, **place}))
        except (ValueError, AttributeError, RecursionError):
            raise ValueError(f'{match[0][:80]} should be like [Oslo]{{"entity": "city"}}') from None
        text, done = text + match["text"], match.end()
    return Labelled(intent, text + marked[done:], entities)


def lines_of(block: NluBlock) -> list[str]:
    """A block's examples. As in Rasa, a line of a `|` block that has no dash before it is skipped."""
    if isinstance(block.examples, str):
        marked = (line.strip() for line in block.examples.splitlines())
        lines = [line[1:] for line in marked if line.startswith("-")]
    else:
        lines = [each if isinstance(each, str) else each.text for each in block.examples]
    return [line.strip() for line in lines if line.strip()]


@dataclass
class TrainingData:
    examples: list[Labelled] = field(default_factory=list)
    synonyms: dict[str, str] = field(default_factory=dict)
    """From a wording in lower case to the value that it stands for."""
    regexes: dict[str, list[str]] = field(default_factory=dict)
    lookups: dict[str, list[str]] = field(default_factory=dict)

    @classmethod
    def gather(cls, files: Iterable[tuple[YamlFile, Document]]) -> "TrainingData":
        data = cls()
        for file, document in files:
            for position, block in enumerate(document.nlu):
                try:
                    data._add(block)
                except ValueError as error:
                    raise file.error(["nlu", position], str(error)) from None
                except re.error as error:
                    raise file.error(["nlu", position], f"not a regular expression: {error}") from None
        return data

    def texts_by_intent(self) -> dict[str, list[str]]:
        texts: dict[str, dict[str, None]] = {}
        for example in self.examples:
            texts.setdefault(example.intent, {})[example.text] = None
        return {intent: list(distinct) for intent, distinct in texts.items()}

    def annotated_types(self) -> set[str]:
        return {entity.entity for example in self.examples for entity in example.entities}

    def _add(self, block: NluBlock) -> None:
        lines = lines_of(block)
        if block.intent:
            for example in (read_annotated(block.intent.strip(), line) for line in lines):
                self.examples.append(example)
                for entity in example.entities:
                    if (wording := example.text[entity.start : entity.end]) != entity.value:
                        self.synonyms[wording.lower()] = str(entity.value)
        elif block.synonym:
            self.synonyms |= {line.lower(): block.synonym for line in lines}
        elif block.regex:
            self.regexes.setdefault(block.regex, []).extend(re.compile(line).pattern for line in lines)
        elif block.lookup:
            self.lookups.setdefault(block.lookup, []).extend(lines)
        else:
            raise ValueError('an entry of nlu needs "intent", "synonym", "regex" or "lookup"')
