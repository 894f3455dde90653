"""Runs a command with libpq's environment set to a private PostgreSQL server."""

import os
import subprocess
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[3] / "adapters/sql"))
from postgres_server import private_server  # noqa: E402

with private_server() as settings:
    others = {name: value for name, value in os.environ.items() if not name.startswith("PG")}
    sys.exit(subprocess.run(sys.argv[1:], env=others | settings).returncode)
