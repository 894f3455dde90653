"""Runs the built command and finds the test data."""

import json
import os
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("DECADIC_BUILD", SOURCE / "build/release"))
DECADIC = BUILD / "bin/decadic"
ADAPTER = BUILD / "libexec/decadic/decadic-adapter-decadic"
CORPUS = Path(os.environ.get("DECADIC_CORPUS") or "/usr/lib/python3.11/test/decimaltestdata")


def proxy(*options):
    """The engine as a subject, behind proxy_adapter.py with these options."""
    words = [sys.executable, "-IS", SOURCE / "tests/cli/proxy_adapter.py", *options, ADAPTER]
    return "cmd:" + shlex.join(map(str, words))


class CommandTest(unittest.TestCase):
    """Each test runs in a folder of its own, `self.folder`."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def decadic(self, *arguments, status=0, env=None):
        return self.execute([DECADIC, *map(str, arguments)], status, env)

    def shell(self, script, status=0):
        """Runs `script` as a user would, with the command on the path."""
        env = {"PATH": f"{DECADIC.parent}:{os.environ['PATH']}", "DECADIC_CORPUS": str(CORPUS)}
        return self.execute(["bash", "-ec", script], status, env)

    def execute(self, command, status, env):
        done = subprocess.run(
            command, cwd=self.folder, env=os.environ | (env or {}), capture_output=True, text=True
        )
        self.assertEqual(done.returncode, status, done.stdout[-2000:] + done.stderr)
        return done

    def json(self, *arguments, **options):
        return json.loads(self.decadic(*arguments, "--json", **options).stdout)
