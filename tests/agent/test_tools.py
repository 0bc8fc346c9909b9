"""Skills' jobs as LangChain tools."""

import json

from langchain_core.utils.function_calling import convert_to_openai_tool

from agent.tools import open_tools
from tests.support.assistants import GREET, TALLY, write_config


async def test_each_job_is_a_tool_that_a_model_can_call(tmp_path):
    with open_tools(write_config(tmp_path, {"greet": GREET, "tally": TALLY, "math": {}})) as tools:
        assert "greet" not in tools
        schema = convert_to_openai_tool(tools["tally"])["function"]
        assert (schema["name"], schema["parameters"]["required"]) == ("tally", ["left", "right"])
        call = {"type": "tool_call", "id": "1", "name": "tally", "args": {"left": 2, "right": 3}}
        assert json.loads((await tools["tally"].ainvoke(call)).content) == {"total": 5}
        assert tools["math"].invoke({"reference": "1/2", "answer": "0.5"})["verdict"] == "correct"
        assert tools["tally"].invoke({"left": -1, "right": 3}) == "left can't be negative"
        assert '"right" is missing' in tools["tally"].invoke({"left": 1})
