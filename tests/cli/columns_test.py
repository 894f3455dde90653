"""The `columns` suite and its subjects."""

import csv
import sys

import subjects_test
from support import SOURCE

ENGINES = ["decadic-columns", "pyarrow", "polars", "duckdb"]


class Columns(subjects_test.SubjectsTest):
    def test_each_engine_is_timed_in_the_types_that_it_has(self):
        for name in ENGINES:
            self.need(name)
        summary = self.json("bench", "--rows", 1500, "--ops", "multiply", "--quick", "--out", "out")
        self.assertEqual([subject["subject"] for subject in summary["subjects"]], ENGINES)
        timed = {}
        for timing in summary["timings"]:
            self.assertEqual((timing["suite"], timing["rows"]), ("columns", 1500))
            if timing["nanoseconds"]:
                timed.setdefault(timing["input"], []).append(timing["subject"])
            else:
                self.assertEqual(timing["withheld"], "unsupported")
        able = {"money": ENGINES, "small in 38 digits": ["decadic-columns", "polars", "duckdb"],
                "decimal256": ["decadic-columns", "pyarrow"]}
        self.assertEqual(timed, able | {f"{name}, with nulls": who for name, who in able.items()})
        with (self.folder / "out/timings.csv").open() as file:
            self.assertEqual({row["rows"] for row in csv.DictReader(file)}, {"1500"})
        reread = self.json("report", "out", "--out", "again")
        self.assertEqual(reread["timings"], summary["timings"])

    def test_one_wrong_row_far_down_a_column_withholds_the_time(self):
        self.need("pyarrow")
        for stray, shown in ("7", "70000E-4"), ("null", "null"):
            with self.subTest(stray):
                adapter = f"cmd:'{sys.executable}' -B '{SOURCE}/tests/cli/stray_row_adapter.py'"
                summary = self.json("bench", "--subjects", f"{adapter} {stray}", "--rows", 3000,
                                    "--ops", "add", "--shard", "0/8", "--quick", status=1)
                self.assertEqual([timing["withheld"] for timing in summary["timings"]], ["failed"])
                [fault] = summary["subjects"][0]["faults"]
                self.assertEqual(fault["kind"], "wrong value")
                self.assertEqual(fault["actual"].split()[0], shown)
                self.assertIn("--suite columns --ops add --rows 3000", fault["command"])

    def test_an_engine_of_single_numbers_has_no_columns(self):
        done = self.decadic("bench", "--subjects", "decadic", "--rows", 100, "--ops", "less",
                            "--quick", status=2)
        self.assertIn("no subject could be timed", done.stderr)

    def test_the_hunt_finds_nothing_in_our_columns(self):
        self.need("decadic-columns")
        summary = self.json("check", "--subject", "decadic-columns", "--cases", 6000, "--jobs", 1)
        self.assertGreater(sum(tally["cases"] for tally in summary["operations"]), 5500)

    def test_no_refusal_that_a_manual_states_is_a_fault(self):
        for name in "pyarrow", "polars":
            with self.subTest(name):
                self.need(name)
                rows = self.rows("tointegral 0.6 -> 1", "max 1.0 0.25 -> 1.0",
                                 "divideplaces 2.17 3 1 -> 0.7 Inexact Rounded",
                                 "max 1E+37 1E-38 -> 1E+37", "tointegral 1E-38 -> 0")
                self.assertGreaterEqual(self.json("conform", rows, "--subject", name)["passed"], 3)
