"""Lays a prompt out as a local model was trained to read it."""

import json
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from jinja2 import TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from skills.common.language.model import Prompt


def _refuse(message: str) -> None:
    raise TemplateError(message)


class ChatFormat:
    """The chat template of a tokenizer that transformers saved in `folder`, applied without transformers."""

    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / "tokenizer_config.json").read_bytes())
        self._special = {key: value for key, value in config.items() if key.endswith("_token") and value}
        file = folder / "chat_template.jinja"
        source = file.read_text("utf-8") if file.exists() else config.get("chat_template")
        jinja = ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
        )
        jinja.globals.update(raise_exception=_refuse, strftime_now=lambda form: datetime.now().strftime(form))
        self._template = jinja.from_string(source) if source else None

    def __call__(self, prompt: Prompt) -> str:
        if self._template is None:
            shown = [f"{example.request}\n{example.reply}" for example in prompt.examples]
            return "\n\n".join([prompt.instruction, *shown, f"{prompt.request}\n{prompt.opening}"]).lstrip()
        try:
            text = self._template.render(
                messages=prompt.messages(), add_generation_prompt=True, enable_thinking=False, **self._special
            )
        except TemplateError:
            if not prompt.instruction:
                raise
            # Some templates refuse a system message.
            return self(replace(prompt, instruction="", request=f"{prompt.instruction}\n\n{prompt.request}"))
        return text + prompt.opening
