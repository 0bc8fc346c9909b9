"""Once the models are cached, Parlour talks to nobody, and no library keeps notes for its maker."""

import os
import re
import shutil
import subprocess

import pytest

from dialogue.downloads import cache_folder
from tests.support.assistants import PARLOUR, parlour, write_config

TURNS = "hello\nis 2(x+1) the same as 2x+2?\nwhat can you do?\n"


@pytest.mark.skipif(not shutil.which("strace"), reason="needs strace, which also sees native libraries")
def test_a_chat_opens_no_connection_and_leaves_no_device_id(tmp_path):
    config = write_config(tmp_path, {"math": {}, "about": {"type": "faq"}})
    assert parlour("fetch", "--config", config).returncode == 0
    home, trace = tmp_path / "home", tmp_path / "trace"
    home.mkdir()
    env = {"PARLOUR_CACHE": str(cache_folder()), "HOME": str(home), "LANGSMITH_TRACING": "true"}
    env |= {name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ}
    watch = ["strace", "-f", "--seccomp-bpf", "-e", "trace=connect,sendto,sendmsg,sendmmsg", "-o", trace]
    command = [*watch, *PARLOUR, "chat", "--config", config]
    run = subprocess.run(command, input=TURNS, env=env, capture_output=True, text=True, check=True)
    assert "2x" in run.stdout
    assert re.findall(r".*AF_INET.*", trace.read_text()) == []
    assert [path for path in home.rglob("*") if path.is_file()] == []
