"""nginx with TLS in front of a server, set up as docs/running.md shows."""

import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.postgresql import free_port

MANUAL = Path(__file__).parents[2] / "docs/running.md"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def tls_proxy(server, folder):
    """Yields its address. The certificate is self-signed."""
    if not (program := shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs nginx")
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem"
    subprocess.run(request.split(), cwd=folder, check=True, capture_output=True)
    location = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1]
    port = free_port()
    (folder / "nginx.conf").write_text(
        f"""daemon off; master_process off; pid nginx.pid; events {{}}
        http {{ access_log off; {" ".join(f"{kind}_temp_path {kind};" for kind in TEMPORARY)}
            server {{ listen 127.0.0.1:{port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
                {location.replace("http://127.0.0.1:8000", server.url)} }} }}"""
    )
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            while not _is_listening(port):
                assert nginx.poll() is None
                time.sleep(0.05)
            yield f"https://localhost:{port}"
        finally:
            nginx.kill()


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
