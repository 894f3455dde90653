"""Runs the `sh` blocks of each page of the manual, and follows its links."""

import re

from support import SOURCE, CommandTest

PAGES = sorted(SOURCE.glob("docs/*.md"))


class DocsTest(CommandTest):
    def test_shell_examples_succeed(self):
        for page in PAGES:
            (self.folder / page.stem).mkdir()
            for block in re.findall(r"^```sh\n(.*?)^```", page.read_text(), re.M | re.S):
                with self.subTest(page=page.name, block=block):
                    self.shell(f"cd {page.stem}\n{block}")

    def test_links_lead_to_files(self):
        for page in [SOURCE / "README.md", *PAGES]:
            prose = re.sub(r"```.*?```|`.*?`", "", page.read_text(), flags=re.S)
            for target in re.findall(r"\]\((?!https?:)([^)#]+)", prose):
                with self.subTest(page=page.name, target=target):
                    self.assertTrue((page.parent / target).exists())
