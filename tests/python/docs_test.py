"""Runs the `pycon` blocks of the README and the manual."""

import doctest
import re
import unittest
from pathlib import Path

import decadic

SOURCE = Path(__file__).parents[2]


class Docs(unittest.TestCase):
    def test_the_sessions_print_what_they_show(self) -> None:
        for page in SOURCE / "README.md", SOURCE / "docs/python.md":
            blocks = re.findall(r"^```pycon\n(.*?)^```", page.read_text(), re.M | re.S)
            session = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page.name, None, 0)
            with self.subTest(page.name), decadic.localcontext():
                failed, attempted = doctest.DocTestRunner().run(session)
                self.assertEqual(failed, 0)
                self.assertGreater(attempted, 0)


if __name__ == "__main__":
    unittest.main()
