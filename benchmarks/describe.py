"""Trains describe's variants on E2E or WebNLG, and scores them beside the templates."""

import tempfile
from contextlib import closing
from pathlib import Path

from agent.assistant import Assistant
from agent.config import Config
from benchmarks.harness import parser, report
from skills.describe.training.options import EvalOptions


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--set", choices=["e2e", "webnlg"], default="e2e")
    options.add_argument("--variants", default="all", help="as for `parlour eval describe`")
    options.add_argument("--split", default="test")
    options.add_argument("--epochs", type=int)
    options.add_argument("--rows", type=int, help="score a sample of this size")
    chosen = options.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder, "config.yml")
        config.write_text("skills: {describe: {}}")
        with closing(Assistant(Config.load(config))) as assistant:
            scored = assistant.skill("describe").evaluate(
                chosen.data / "tables" / f"{chosen.set}.jsonl",
                EvalOptions(
                    variants=chosen.variants, split=chosen.split, epochs=chosen.epochs, rows=chosen.rows
                ),
            )
    systems = scored.pop("systems")
    report(f"{chosen.set}: {scored}", [{"system": name, **figures} for name, figures in systems.items()])


if __name__ == "__main__":
    main()
