"""Runs the built command and finds the test data."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("DECADIC_BUILD", SOURCE / "build/release"))
DECADIC = BUILD / "bin/decadic"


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
