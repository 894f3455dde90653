"""What a project that uses the library does, in a folder of its own."""
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
EXAMPLES = SOURCE / "examples"


def run(*command, **environment):
    done = subprocess.run([str(word) for word in command], env=os.environ | environment,
                          capture_output=True, text=True)
    if done.returncode != 0:
        raise AssertionError(f"{command}:\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
    return done.stdout


def expected_output(example):
    return (Path(__file__).parent / "output" / f"{example}.txt").read_text()


class ConsumerTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)

    def build(self, project, *options):
        build = self.folder / f"{project.name}-build"
        run("cmake", "-GNinja", "-S", project, "-B", build, *options)
        run("cmake", "--build", build)
        return build

    def project(self, name, language, commands):
        project = self.folder / name
        project.mkdir()
        (project / "CMakeLists.txt").write_text(
            f"cmake_minimum_required(VERSION 3.25)\nproject({name} {language})\n{commands}\n")
        return project
