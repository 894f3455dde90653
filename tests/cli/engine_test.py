"""The engine passes the official rows and a seeded hunt, on every vector target."""

from support import CORPUS, SOURCE, CommandTest

TARGETS = ["scalar", "avx2", "avx512", "neon"]


class EngineTest(CommandTest):
    def each_target(self):
        """The environment that forces each target that the processor has."""
        forced = [{"DECADIC_ISA": target} for target in TARGETS]
        found = [env for env in forced
                 if env["DECADIC_ISA"] in self.decadic("subjects", "decadic", env=env).stdout]
        self.assertIn({"DECADIC_ISA": "scalar"}, found)
        return found

    def test_every_executable_row_passes(self):
        for env in self.each_target():
            with self.subTest(env):
                summary = self.json("conform", CORPUS, SOURCE / "tests/cases", "--strict", env=env)
                self.assertGreater(summary["passed"], 60_000)
                self.assertEqual(summary["passed"], summary["executable"])
                self.assertLessEqual(summary["skipped"] - summary["diagnostic"], 2)

    def test_a_seeded_hunt_finds_nothing(self):
        for seed, env in enumerate(self.each_target()):
            with self.subTest(env):
                summary = self.json("check", "--cases", 500_000, "--seed", seed, env=env)
                self.assertEqual((summary["cases"], summary["failed"]), (500_000, 0))
