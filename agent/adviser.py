"""Gives the interpreter the chat model that the config names."""

from typing import Any

from dialogue.interpreter.adviser import Adviser, InterpreterSettings
from dialogue.models import ModelSpec
from skills.common.language import Prompt, Sampling, open_model

ANSWER_TOKENS = 40


def open_adviser(spec: ModelSpec, settings: InterpreterSettings) -> Adviser:
    model = open_model(spec)

    async def complete(instruction: str, request: str, schema: dict[str, Any]) -> str:
        sampling = Sampling(max_tokens=ANSWER_TOKENS, schema=schema)
        return (await model.generate(Prompt(instruction, request), sampling))[0].text

    return Adviser(complete, settings, model.close)
