"""`bench`, and `merge` and `compare` on its events."""

import hashlib
import json

from subjects_test import SubjectsTest
from support import CommandTest, proxy

ADD = ("--suite", "exact", "--ops", "add", "--quick")


def events_in(path, kind):
    events = map(json.loads, path.read_text().splitlines())
    return [event for event in events if event["event"] == kind]


class Bench(CommandTest):
    def test_has_a_cell_for_each_operation_size_scope_and_rival(self):
        cells = self.json("bench", "--subjects", "decadic,decadic", "--ops", "parse,exp",
                          "--digits", "700,45", "--quick")["cells"]
        self.assertCountEqual(
            [(cell["operation"], cell["digits"], cell["scope"]) for cell in cells],
            [(operation, digits, scope) for operation in ("parse", "exp") for digits in (45, 700)
             for scope in ("arithmetic_only", "full_path")])
        for cell in cells:
            self.assertEqual(cell["subject"], "decadic#2")
            self.assertTrue(0 < cell["low"] <= cell["ratio"] <= cell["high"], cell)

    def test_times_fresh_results_and_rounding_to_places(self):
        cells = self.json("bench", "--subjects", "decadic,decadic", "--digits", "300", "--quick",
                          "--ops", "print,divideplaces", "--scope", "fresh_result")["cells"]
        self.assertEqual([(cell["scope"], cell["ratio"] > 0) for cell in cells],
                         [("fresh_result", True)] * 2)

    def test_records_its_command_line_and_its_plan(self):
        arguments = ["bench", "--subjects", "decadic", *ADD, "--digits", "300", "--out", "a b"]
        self.decadic(*arguments)
        [run] = events_in(self.folder / "a b/events.jsonl", "run")
        self.assertEqual(run["arguments"], arguments)
        self.assertEqual([workload["digits"] for workload in run["plan"]], [300])

    def test_gives_a_wrong_subject_no_time(self):
        wrong = proxy("--wrong-from", 4096)
        cells = self.json("bench", "--subjects", f"decadic,{wrong}", *ADD, "--digits", "1024,4096",
                          "--out", "out", status=1)["cells"]
        for cell in cells:
            self.assertEqual(cell["decision"] == "failed", cell["digits"] == 4096)
            self.assertEqual(cell["ratio"] is None, cell["digits"] == 4096)
        self.decadic("conform", "out/faults.decTest", "--subject", wrong, status=1)
        self.decadic("conform", "out/faults.decTest", "--subject", "decadic")

    def test_stops_at_a_crash(self):
        cells = self.json("bench", "--subjects", f"decadic,{proxy('--crash-from', 1000)}", *ADD,
                          "--digits", "1024,4096", "--scope", "full_path", status=1)["cells"]
        self.assertEqual([cell["decision"] for cell in cells], ["crashed", "above_ceiling"])

    def test_a_fingerprint_is_of_the_documented_text(self):
        self.decadic("bench", "--subjects", f"decadic,{proxy('--wrong-from', 1)}", *ADD,
                     "--digits", "40000", "--out", "out", status=1)
        row = (self.folder / "out/faults.decTest").read_text().split(" -> ")[0].split()
        text = f"add 40006 down -999999999 999999999 0\n{row[-2]} {row[-1]}\n"
        self.assertEqual(events_in(self.folder / "out/events.jsonl", "dataset")[0]["sha256"],
                         hashlib.sha256(text.encode()).hexdigest())

    def test_refuses_what_it_cannot_time(self):
        for arguments in (("--suite", "everyday", "--digits", "20"), ("--digits", "0"),
                          ("--suite", "functions", "--ops", "add"), ("--batch", "nan"),
                          ("--subjects", "nothing"), ("--processes", "5")):
            self.decadic("bench", *arguments, status=2)


class Peers(SubjectsTest):
    def bench(self, peer, *arguments):
        self.need(peer)
        return self.json("bench", "--subjects", f"decadic,{peer}", "--quick", "--out", "out",
                         *arguments)["cells"]

    def test_libmpdec_is_right_at_each_minimum_allocation_and_states_its_handicap(self):
        cells = self.bench("libmpdec", "--ops", "fma", "--digits", "57,700,19", "--scope", "all")
        self.assertEqual([cell["ratio"] > 0 for cell in cells], [True] * 9)
        self.assertIn("shared library", (self.folder / "out/report.html").read_text())

    def test_decimaljs_is_not_held_to_more_digits_than_it_documents(self):
        cells = self.bench("decimaljs", "--suite", "functions", "--ops", "ln,log10,power",
                           "--digits", "1100")
        self.assertEqual({cell["decision"] for cell in cells}, {"unsupported"})


class Shards(CommandTest):
    def setUp(self):
        super().setUp()
        for index in (0, 1):
            done = self.decadic("bench", "--subjects", "decadic,decadic", *ADD, "--json",
                                "--digits", "300,400,500", "--shard", f"{index}/2",
                                "--out", f"s{index}")
            (self.folder / f"s{index}.json").write_text(done.stdout)

    def test_events_and_summaries_merge_alike(self):
        merged = self.json("merge", "s0/events.jsonl", "s1/events.jsonl", "--out", "all")
        parts = [json.loads((self.folder / f"s{index}.json").read_text()) for index in (0, 1)]
        self.assertEqual(len(merged["cells"]), 6)
        self.assertCountEqual(merged["cells"], parts[0]["cells"] + parts[1]["cells"])
        self.assertEqual(self.json("merge", "s1.json", "s0.json")["cells"], merged["cells"])
        self.assertEqual(self.json("report", "all")["cells"], merged["cells"])

    def test_a_missing_shard_is_named(self):
        self.assertIn("Of 2 shards", self.decadic("merge", "s1", status=1).stderr)


class Compare(CommandTest):
    def bench(self, out, *options, status=0):
        self.decadic("bench", "--subjects", f"decadic,{proxy(*options)}", *ADD, "--digits", "300",
                     "--scope", "full_path", "--out", out, status=status)

    def test_finds_a_slowdown_and_warns_of_another_machine(self):
        self.bench("before")
        self.assertEqual(self.json("compare", "before", "before")["changed"], [])
        lines = []
        for line in (self.folder / "before/events.jsonl").read_text().splitlines():
            event = json.loads(line)
            if event["event"] == "run":
                event["machine"]["processor"] = "another"
            if event["event"] == "samples" and event["subject"] != "decadic":
                event["batches"] = [[*batch[:2], batch[2] * 10**5] for batch in event["batches"]]
            lines.append(json.dumps(event))
        (self.folder / "after.jsonl").write_text("\n".join(lines))
        changes = self.json("compare", "before", "after.jsonl", status=1)
        self.assertEqual([(cell["subject"], cell["decision"]) for cell in changes["changed"]],
                         [("proxy", "slower")])
        self.assertIn("machines differ", changes["warnings"][0])
        self.decadic("compare", "after.jsonl", "before")

    def test_finds_a_new_failure(self):
        self.bench("before")
        self.bench("after", "--wrong-from", 1, status=1)
        self.assertIn("exact add, 300 digits",
                      self.decadic("compare", "before", "after", status=1).stdout)
        self.decadic("compare", "after", "after")
