"""`report`, and what the files and the summary that it makes hold."""

from support import CommandTest, proxy

ONE_CELL = ["--ops", "multiply", "--digits", 60, "--scope", "arithmetic_only", "--quick"]


class Report(CommandTest):
    def bench(self, out, *subjects, status=0):
        self.decadic("bench", "--subjects", ",".join(subjects), *ONE_CELL, "--out", out,
                     status=status)

    def test_leaves_no_file_of_an_earlier_report(self):
        self.bench("wrong", proxy("--wrong-from", 50), status=1)
        self.bench("right", "decadic")
        self.assertTrue((self.folder / "wrong/faults.decTest").exists())
        self.assertIn("is kept", self.decadic("report", "right", "--out", "wrong").stderr)
        self.assertFalse((self.folder / "wrong/faults.decTest").exists())

    def test_a_verdict_says_what_it_rests_on(self):
        self.bench("out", "decadic")
        self.assertIn("(no official tests, not hunted)", self.decadic("report", "out").stdout)
        self.assertEqual(self.json("report", "out")["subjects"][0]["rests_on"],
                         {"official_rows": 0, "hunted_cases": 0, "workloads": 1,
                          "gaps": ["no official tests", "not hunted"]})

    def test_a_narrowed_hunt_is_a_gap(self):
        for options, gaps in (((), ""), (("--ops", "multiply"), r", 1 of \d\d operations hunted"),
                              (("--digits", 9), ", hunted at chosen lengths")):
            self.decadic("check", *options, "--cases", 5, "--out", "out")
            self.assertRegex(self.decadic("report", "out").stdout,
                             rf"thin hunt of \d+ operations?{gaps}\)")

    def test_pairs_two_libraries_beside_a_baseline_that_is_wrong(self):
        self.bench("out", proxy("--wrong-from", 50), "decadic", "decadic", status=1)
        [pair] = self.json("report", "out")["pairs"]
        self.assertEqual((pair["subject"], pair["baseline"]), ("decadic#2", "decadic"))
        self.assertTrue(pair["low"] <= pair["ratio"] <= pair["high"])

    def test_gives_the_true_cause_when_it_cannot_write(self):
        self.bench("out", "decadic")
        done = self.decadic("report", "out", "--out", "out/report.md/inside", status=2)
        self.assertIn("Not a directory", done.stderr)

    def test_reports_a_run_that_was_killed_at_once(self):
        self.bench("out", "decadic")
        events = self.folder / "out/events.jsonl"
        events.write_text(events.read_text().splitlines(keepends=True)[0])
        self.assertIn("Partial results", self.decadic("report", "out").stderr)
