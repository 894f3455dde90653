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


def proxy(*options):
    """The engine as a subject, behind proxy_adapter.py with these options."""
    words = [sys.executable, "-IS", SOURCE / "tests/cli/proxy_adapter.py", *options,
             BUILD / "libexec/decadic/decadic-adapter-decadic"]
    return "cmd:" + shlex.join(map(str, words))


class CommandTest(unittest.TestCase):
    """Each test runs in a folder of its own, `self.folder`."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def decadic(self, *arguments, status=0, env=None):
        done = subprocess.run(
            [DECADIC, *map(str, arguments)],
            cwd=self.folder,
            env=os.environ | (env or {}),
            capture_output=True,
            text=True,
        )
        self.assertEqual(done.returncode, status, done.stdout[-2000:] + done.stderr)
        return done

    def json(self, *arguments, **options):
        return json.loads(self.decadic(*arguments, "--json", **options).stdout)
