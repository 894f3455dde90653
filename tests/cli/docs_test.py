"""Runs the `sh` blocks of each page of the manual, and follows its links."""

import os
import re
import subprocess

from support import DECADIC, SOURCE, CommandTest

PAGES = sorted(SOURCE.glob("docs/*.md"))


class DocsTest(CommandTest):
    def test_shell_examples_succeed(self):
        environment = {
            "DECADIC_CORPUS": "/usr/lib/python3.11/test/decimaltestdata",
            **os.environ,
            "PATH": f"{DECADIC.parent}:{os.environ['PATH']}",
        }
        for page in PAGES:
            folder = self.folder / page.stem
            folder.mkdir()
            for block in re.findall(r"^```sh\n(.*?)^```", page.read_text(), re.M | re.S):
                with self.subTest(page=page.name, block=block):
                    done = subprocess.run(
                        ["bash", "-ec", block],
                        cwd=folder,
                        env=environment,
                        capture_output=True,
                        text=True,
                    )
                    self.assertEqual(done.returncode, 0, done.stdout[-2000:] + done.stderr)

    def test_links_lead_to_files(self):
        for page in [SOURCE / "README.md", *PAGES]:
            prose = re.sub(r"```.*?```|`.*?`", "", page.read_text(), flags=re.S)
            for target in re.findall(r"\]\((?!https?:)([^)#]+)", prose):
                with self.subTest(page=page.name, target=target):
                    self.assertTrue((page.parent / target).exists())
