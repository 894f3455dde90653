"""A private PostgreSQL server, for as long as its caller lives.

    with private_server() as settings:
        subprocess.run([programs() / "psql", "-c", "SELECT 1"], env=os.environ | settings)

It has a temporary folder, a Unix socket there and no network. A keeper, which is this file run in
a session of its own, stops it and removes the folder when its input ends. So nothing is left even
if the caller's whole process group is killed.
"""

import contextlib
import os
import pwd
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

USER = "postgres"
PORT = "5432"  # Only names the socket.


def programs() -> Path:
    """The folder of the server's programs: the one on the path, or else Debian's newest."""
    if initdb := shutil.which("initdb"):
        return Path(initdb).resolve().parent
    installed = list(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if not installed:
        raise FileNotFoundError("PostgreSQL is not installed: install Debian's postgresql")
    return max(installed, key=lambda initdb: float(initdb.parts[-3])).parent


@contextlib.contextmanager
def private_server() -> Iterator[dict[str, str]]:
    """Yields libpq's environment variables for the server."""
    with subprocess.Popen([sys.executable, "-I", __file__, programs()], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                          start_new_session=True) as keeper:
        assert keeper.stdout is not None
        word, _, folder = (line := keeper.stdout.readline()).rstrip("\n").partition(" ")
        if word != "ready":
            raise RuntimeError(f"PostgreSQL did not start: {line}{keeper.stdout.read()}")
        yield {"PGHOST": folder, "PGPORT": PORT, "PGUSER": USER, "PGDATABASE": USER}


def unprivileged(folder: str) -> dict[str, Any]:
    """Arguments for a program that works in `folder`. PostgreSQL refuses to run as root."""
    arguments: dict[str, Any] = {
        "cwd": folder, "env": {"LC_ALL": "C"}, "stdin": subprocess.DEVNULL, "text": True,
        "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    if os.geteuid() == 0:
        nobody = pwd.getpwnam("nobody")
        os.chown(folder, nobody.pw_uid, nobody.pw_gid)
        arguments |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
    return arguments


def keep(binaries: Path) -> None:
    for ending in signal.SIGTERM, signal.SIGHUP:
        signal.signal(ending, signal.default_int_handler)
    # Only the folder's owner can reach the socket, so the server trusts whoever connects.
    with tempfile.TemporaryDirectory(prefix="decadic-pg-") as folder:
        arguments = unprivileged(folder)

        def run(program: str, *words: str) -> subprocess.CompletedProcess[str]:
            return subprocess.run([binaries / program, "--pgdata=data", *words], **arguments)

        made = run("initdb", "--no-sync", "--auth=trust", f"--username={USER}", "--wal-segsize=1")
        if made.returncode != 0:
            sys.exit(made.stdout)
        quoted = folder.replace("'", "''")
        with open(Path(folder, "data/postgresql.conf"), "a") as settings:
            print("listen_addresses = ''", f"unix_socket_directories = '\"{quoted}\"'",
                  f"port = {PORT}", "fsync = off", "autovacuum = off", "shared_buffers = 16MB",
                  "log_min_messages = fatal", sep="\n", file=settings)
        try:
            if run("pg_ctl", "start", "--log=log").returncode != 0:
                sys.exit(Path(folder, "log").read_text())
            print("ready", folder, flush=True)
            sys.stdin.read()
        finally:
            run("pg_ctl", "stop", "--mode=immediate")


if __name__ == "__main__":
    keep(Path(sys.argv[1]))
