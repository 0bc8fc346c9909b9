"""Installs Parlour in new environments, from a wheel and from a git URL, and has each skill answer.

It installs the last commit, with no extras, and gives the size and the time to each first reply. The first
run has an empty cache of conversions, but uses the models that Hugging Face's cache already holds.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from dialogue.extras import EXTRAS

ROOT = Path(__file__).parent.parent
MOST_MB = 900
TURNS = {
    "hello": "what I can do",
    "I have a sore throat": "How old",
    "is 2x + 2 the same as 2(x + 1)?": "correct",
    "how do you spell diarhea": "diarrhea",
    "write a story about a lighthouse keeper, in 30 words": "What happens next",
}
"""Each opens a conversation, and its reply must have the other."""
KOREAN = {
    "telemedicine": "어제부터 목이 아프고 열이 나요",
    "math": "2x + 2랑 2(x + 1)이 같아요?",
    "spelling": "설겆이가 맞아요?",
    "novel": "소설을 같이 쓰고 싶어요",
}


def run(*command: object, folder: Path, stdin: str = "", **variables: str) -> str:
    outside = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    options = {"cwd": folder, "env": outside | variables, "input": stdin, "capture_output": True}
    done = subprocess.run(list(map(str, command)), encoding="utf-8", **options)
    if done.returncode:
        sys.exit(done.stdout + done.stderr)
    return done.stdout


def processor_seconds() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def measure(way: str, folder: Path, cache: Path) -> None:
    source, scripts = (
        f"git+{ROOT.resolve().as_uri()}@{run('git', 'rev-parse', 'HEAD', folder=ROOT).strip()}",
        folder / "env/bin",
    )
    run(sys.executable, "-m", "venv", "env", folder=folder)
    if way == "wheel":
        run(scripts / "pip", "wheel", "--no-deps", source, folder=folder)
        [source] = folder.glob("*.whl")
        print(f"The wheel is {source.stat().st_size / 1e6:.0f} MB")
    run(scripts / "pip", "install", "--constraint", ROOT / "constraints.txt", source, folder=folder)
    size = sum(path.lstat().st_size for path in (folder / "env").rglob("*") if path.is_file()) / 1e6
    blocks = int(run("du", "-sm", "env", folder=folder).split()[0])
    modules = {module for each in EXTRAS.values() for module in each}
    strays = [path.name for path in folder.glob("env/lib/*/site-packages/*") if path.name in modules]
    print(
        f"From a {way}: {size:.0f} MB of files, {blocks} MiB on disk. Extras: {', '.join(strays) or 'none'}"
    )
    places = {"PARLOUR_CACHE": str(cache), "XDG_DATA_HOME": str(folder / "data")}
    for text, expected in TURNS.items():
        started, used = time.monotonic(), processor_seconds()
        reply = run(scripts / "parlour", "chat", folder=folder, stdin=f"{text}\n", **places)
        cost = f"{time.monotonic() - started:5.1f} s ({processor_seconds() - used:.1f} of processor time)"
        print(f"  {cost}  {text}  →  {' '.join(reply.split())[:110]}", flush=True)
        if expected not in reply:
            sys.exit(f'The reply lacks "{expected}".')
    cases = [
        {
            "test_case": skill,
            "steps": [
                {"user": text, "assertions": [{"bot_uttered": {"skill": skill, "text_matches": "[가-힣]요"}}]}
            ],
        }
        for skill, text in KOREAN.items()
    ]
    (folder / "korean.yml").write_text(json.dumps({"test_cases": cases}, ensure_ascii=False), "utf-8")
    print(
        "  In Korean:",
        run(scripts / "parlour", "test", "korean.yml", folder=folder, **places).splitlines()[-1],
    )
    if strays or max(size, blocks) > MOST_MB:
        sys.exit(f"The install should have no extra's package, and take at most {MOST_MB} MB.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("wheel", "git URL"))
    parser.add_argument("--keep", type=Path, help="A new folder to work in, which is not removed")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        top = (arguments.keep or Path(scratch)).resolve()
        for way in [arguments.only] if arguments.only else ["wheel", "git URL"]:
            (folder := top / way.split()[0]).mkdir(parents=True)
            measure(way, folder, top / "cache")


if __name__ == "__main__":
    main()
