"""What conform and check store, and files that release 0.1.0 stored, in tests/cases/format1.

Its own merge and report wrote conform.json, check.json, bench.json and report.json there.
"""

import json
import shutil
from typing import Any

from check_test import FLAWED, HUNT_FLAWED
from support import SOURCE, CommandTest


class FormatOneTest(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        shutil.copytree(SOURCE / "tests/cases/format1", self.folder, dirs_exist_ok=True)

    def stored(self, name: str) -> Any:
        return json.loads((self.folder / name).read_text())

    def assert_holds(self, new: Any, old: Any, path: str = "") -> None:
        """All that is in `old` is in `new`, which may have more keys."""
        if isinstance(old, dict):
            for key, value in old.items():
                if key != "format":
                    self.assert_holds(new[key], value, f"{path}/{key}")
        elif isinstance(old, list):
            self.assertEqual(len(new), len(old), path)
            for pair in zip(new, old):
                self.assert_holds(*pair, path)
        else:
            self.assertEqual(new, old, path)

    def test_shards_of_conform_merge_as_they_did(self) -> None:
        merged = self.json("merge", "conform0.json", "conform1.json", status=1)
        self.assert_holds(merged, self.stored("conform.json"))
        self.assertEqual([cause["name"] for cause in merged["causes"]],
                         ["wrong-value.add", "wrong-value.multiply", "crashed.add", "threw.divide"])

    def test_shards_of_check_merge_as_they_did(self) -> None:
        merged = self.json("merge", "check0.json", "check1.json", status=1)
        self.assert_holds(merged, self.stored("check.json"))

    def test_shards_of_bench_merge_as_they_did(self) -> None:
        merged = self.json("merge", "bench0.json", "bench1.json", status=1)
        self.assert_holds(merged["cells"], self.stored("bench.json")["cells"])

    def test_events_give_the_same_counts(self) -> None:
        report = self.json("report", "events.jsonl", "--out", "report")
        old_subjects = self.stored("report.json")["subjects"]
        for new, old in zip(report["subjects"], old_subjects, strict=True):
            for subject in new, old:
                subject["faults"].sort(key=lambda fault: fault["command"])
            self.assert_holds(new, old)

    def test_a_list_and_saved_cases_still_serve(self) -> None:
        summary = self.json("conform", "rows", "--subject", FLAWED, "--known-failures", "known.txt")
        self.assertEqual(summary["known"], self.stored("conform.json")["failed"])
        saved = self.json("conform", "saved.decTest")
        self.assertEqual(saved["passed"], len(self.stored("check.json")["failures"]))


class EventsTest(CommandTest):
    def test_the_events_of_shards_hold_their_summaries_and_merge_to_a_report(self) -> None:
        rows = ("conform", SOURCE / "tests/cases/format1/rows", "--subject", FLAWED)
        for run, stage in (rows, "conformance"), (HUNT_FLAWED, "hunt"):
            with self.subTest(stage):
                shards = [f"{stage}{index}" for index in range(2)]
                for index, shard in enumerate(shards):
                    summary = self.json(*run, "--shard", f"{index}/2", "--out", shard, status=1)
                    (self.folder / f"{shard}.json").write_text(json.dumps(summary))
                    lines = (self.folder / shard / "events.jsonl").read_text().splitlines()
                    event = next(e for e in map(json.loads, lines) if e["event"] == stage)
                    self.assertEqual(event["summary"], summary)
                merged = self.json("merge", *shards, "--out", stage, status=1)
                either = self.json("merge", shards[0], f"{shards[1]}.json", status=1)
                self.assertEqual(either, merged)
                faults = self.json("report", stage)["subjects"][0]["faults"]
                self.assertEqual(sum(fault["count"] for fault in faults), merged["failed"])
                self.assertIn("decadic merge", self.decadic("report", *shards, status=2).stderr)
        mixed = self.decadic("merge", "conformance0", "hunt1", status=2)
        self.assertIn("not from the command that wrote the first", mixed.stderr)
