"""Hides the secrets in a file from the editor, and puts them back only where they were."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from dialogue.errors import ParlourError
from dialogue.yamlfile import YamlFile

Keys = tuple[str, ...]

YAML_SUFFIXES = (".yml", ".yaml")
MASK = re.compile(r"<secret-\d+>")
MIN_RECOGNISABLE = 8
"""A secret this long is hidden wherever it is repeated. A shorter one may be an ordinary word."""

_NAME = r"(?:token|secret|passw(?:or)?d|passphrase|pwd|key|credentials?|authorization|auth|verify)"
_SECRET_KEY = re.compile(rf"{_NAME}$", re.IGNORECASE)
_SECRET_SECTION = re.compile(r"(?:headers|credentials|secrets|auth)$", re.IGNORECASE)
_WORDING_KEYS = {"replies", "labels", "responses", "examples", "test_cases"}
_VARIABLE_ALONE = re.compile(r"\$\{\w+(:-)?\}|true|false|null|~|", re.IGNORECASE)
_ANYWHERE = [
    re.compile(r"://[^\s:/@]{0,200}:(\S{1,500})@"),
    re.compile(rf"[?&][\w-]{{0,40}}{_NAME}=([^\s&\"'}}]+)", re.IGNORECASE),
    re.compile(rf"\$\{{\w{{0,60}}{_NAME}:-([^}}\n]+)\}}", re.IGNORECASE),
    re.compile(r"(?<!\d)(\d{6,12}:[\w-]{30,})"),
    re.compile(r"\b((?:sk-|hf_)[\w-]{20,})"),
]
_COMMENT = re.compile(r"(?:^|\s)#.*")
_ASSIGNED = re.compile(rf"{_NAME}[\"']? ?[:=] *(\S.*)", re.IGNORECASE)


@dataclass(frozen=True)
class Masked:
    text: str
    secrets: dict[str, str]
    """What each mask stands for."""

    @classmethod
    def of(cls, text: str, path: Path) -> "Masked":
        """Raises `ParlourError` for YAML that can't be parsed, since its secrets can't be found."""
        spans = [match.span(1) for pattern in _ANYWHERE for match in pattern.finditer(text)]
        if path.suffix in YAML_SUFFIXES:
            spans += _yaml_secrets(text, path)
        spans = [(start, end) for start, end in spans if not _VARIABLE_ALONE.fullmatch(text[start:end])]
        for secret in {text[start:end].strip("\"'") for start, end in spans}:
            if len(secret) >= MIN_RECOGNISABLE:
                spans += [match.span() for match in re.finditer(re.escape(secret), text)]
        pieces, secrets, position = [], dict[str, str](), 0
        for start, end in sorted(spans, key=lambda span: (span[0], -span[1])):
            if end > position:
                mask = f"<secret-{len(secrets) + 1}>"
                secrets[mask] = text[max(start, position) : end]
                pieces += [text[position:start], mask]
                position = end
        return cls("".join([*pieces, text[position:]]), secrets)

    def restore(self, edited: str, path: Path) -> str:
        """A mask's line must be as it was: elsewhere, the secret might no longer look like one."""
        lines = set(self.text.split("\n"))
        for number, line in enumerate(edited.split("\n"), 1):
            if MASK.search(line) and line not in lines:
                raise ParlourError(
                    f"{path}:{number}: a line with a hidden secret can't be changed here; keep it as it was, "
                    "delete it, or type the secret anew"
                )
        restored = MASK.sub(lambda mask: self.secrets.get(mask[0], mask[0]), edited)
        kept = Counter(self.secrets[mask] for mask in MASK.findall(edited) if mask in self.secrets)
        if kept - Counter(Masked.of(restored, path).secrets.values()):
            raise ParlourError(f"{path}: a copy of a deleted secret would be left in view; delete that too")
        return restored


def scalars(text: str, path: Path) -> Iterator[tuple[Keys, yaml.ScalarNode]]:
    """Every scalar with the keys that lead to it, once for each alias. A key's own last step is empty."""
    root = YamlFile.parse(text.encode(), path).root
    pending: list[tuple[Keys, yaml.Node | None]] = [((), root)]
    while pending:
        keys, node = pending.pop()
        if isinstance(node, yaml.ScalarNode):
            yield keys, node
        elif isinstance(node, yaml.SequenceNode):
            pending += [(keys, item) for item in node.value]
        elif isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                pending += [((*keys, ""), key), ((*keys, str(key.value)), value)]


def is_wording(keys: Keys) -> bool:
    """A reply may well be named `forgot_password`."""
    return not _WORDING_KEYS.isdisjoint(keys)


def _yaml_secrets(text: str, path: Path) -> Iterator[tuple[int, int]]:
    secret = [node for keys, node in scalars(text, path) if _holds_secret(keys)]
    # A node's span takes in its anchor and tag, which must stay. A token's does not.
    tokens = (token for token in yaml.scan(text, yaml.CSafeLoader) if isinstance(token, yaml.ScalarToken))
    starts = {t.end_mark.index: t.start_mark.index for t in tokens if t.start_mark and t.end_mark}
    for node in secret:
        if not _VARIABLE_ALONE.fullmatch(node.value):
            start = starts[node.end_mark.index]
            yield start, start + len(text[start : node.end_mark.index].rstrip())
    # A # inside a scalar starts no comment, but for the header line of a block.
    for after, before in zip([0, *starts], [*starts.values(), len(text)], strict=True):
        if text.startswith(("|", ">"), before):
            before += len(text[before : before + 500].partition("\n")[0])
        for comment in _COMMENT.finditer(text, after, before):
            if assigned := _ASSIGNED.search(text, *comment.span()):
                yield assigned.span(1)


def _holds_secret(keys: Keys) -> bool:
    if not keys or not keys[-1] or is_wording(keys):
        return False
    sections = keys[2:] if keys[0] in ("skills", "models") else keys  # The operator chose the second key.
    return bool(_SECRET_KEY.search(keys[-1])) or any(map(_SECRET_SECTION.search, sections))
