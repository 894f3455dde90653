"""A project that fetches the source from a git URL gets the engine and nothing else."""
import json
import shutil

from consumer import EXAMPLES, SOURCE, ConsumerTest, expected_output, run


class FetchContentTest(ConsumerTest):
    def test_builds_the_engine_alone_and_passes_on_no_flags(self):
        origin = self.folder / "origin"
        shutil.copytree(SOURCE, origin, ignore=shutil.ignore_patterns("build", ".git"))
        git = ["git", "-C", origin, "-c", "user.name=test", "-c", "user.email=test@example.org"]
        run(*git, "init", "--initial-branch=main")
        run(*git, "add", "--all")
        run(*git, "commit", "--message=Copy")
        project = self.project("fetching", "CXX", f"""
            include(FetchContent)
            FetchContent_Declare(decadic GIT_REPOSITORY {origin.as_uri()} GIT_TAG main)
            FetchContent_MakeAvailable(decadic)
            add_executable(pi {EXAMPLES}/pi.cpp)
            target_link_libraries(pi PRIVATE decadic::decadic)""")
        build = self.build(project, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
        self.assertEqual(run(build / "pi"), expected_output("pi"))
        self.assertNotRegex((build / "CMakeCache.txt").read_text(), "mpfr|gmp|GTest|fmt_DIR")
        [command] = [entry["command"]
                     for entry in json.loads((build / "compile_commands.json").read_text())
                     if entry["file"].endswith("examples/pi.cpp")]
        self.assertNotRegex(command, " -[WDf]")
