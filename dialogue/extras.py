"""The optional parts of an install, and the command that adds one."""

import json
import os
import shlex
import sys
from importlib.metadata import Distribution, distribution
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from dialogue.errors import ParlourError

EXTRAS = {
    "postgresql": ("psycopg",),
    "langchain": ("langchain", "langchain_core", "langchain_openai", "langsmith"),
    "languages": ("wordfreq",),
    "pictures": ("PIL",),
    "rasa": ("dateparser", "dateutil", "linkify_it", "price_parser", "scipy", "tzlocal"),
    "difficulty": ("scipy", "sklearn", "wordfreq"),
    "models": ("ctranslate2", "torch", "transformers"),
    "train": ("gensim", "sacrebleu", "scipy", "sklearn", "torch", "transformers", "wordfreq"),
}
"""The modules that each extra of pyproject.toml brings."""
RUN_SCRIPT = "PARLOUR_RUN"
"""`./run` sets this variable to its own path. It installs the extras that `wanted_file` lists."""


def require(extra: str, purpose: str) -> None:
    """Imports nothing, so it is quick enough for a constructor."""
    if not all(map(find_spec, EXTRAS[extra])):
        raise missing(extra, purpose)


def for_import(error: ModuleNotFoundError) -> ParlourError | None:
    """What to say instead, if an extra has the module. Only training imports one without `require`."""
    module = (error.name or "").partition(".")[0]
    extra = next((name for name in ("train", *EXTRAS) if module in EXTRAS[name]), None)
    return missing(extra, "This") if extra else None


def missing(extra: str, purpose: str) -> ParlourError:
    if script := os.environ.get(RUN_SCRIPT):
        if extra not in wanted():
            with wanted_file().open("a", encoding="utf-8") as file:
                print(extra, file=file)
        command = f"{shlex.quote(script)} add {extra}"
    else:
        command = install_command(extra, distribution("parlour"))
    return ParlourError(f'{purpose} needs the "{extra}" extra. Add it with: {command}')


def wanted_file() -> Path:
    return Path(sys.prefix, "extras")


def wanted() -> list[str]:
    return wanted_file().read_text("utf-8").split() if wanted_file().exists() else []


def install_command(extra: str, installed: Distribution) -> str:
    """Never by the project's name alone: it is on no index, where that name may be a stranger's."""
    origin = json.loads(installed.read_text("direct_url.json") or "{}")
    url = origin.get("url", "")
    path = Path(url2pathname(urlsplit(url).path))
    if source := origin.get("vcs_info"):
        targets = [f"parlour[{extra}] @ {source['vcs']}+{url}@{source['commit_id']}"]
    elif url.startswith("file:") and path.exists():
        editable = origin.get("dir_info", {}).get("editable")
        targets = [*(["--editable"] if editable else []), f"{path}[{extra}]"]
    else:  # The wheel has gone, but it says what it would have brought.
        marked = (each.replace('"', "'").partition(";") for each in installed.requires or ())
        targets = [package.strip() for package, _, marker in marked if f"extra == '{extra}'" in marker]
    if (installed.read_text("INSTALLER") or "").strip() == "uv":
        return shlex.join(["uv", "pip", "install", "--python", sys.executable, *targets])
    return shlex.join([sys.executable, "-m", "pip", "install", *targets])
