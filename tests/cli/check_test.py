"""decadic check, on sound subjects and on an adapter that rounds its operands first."""

import json
import signal
import subprocess
import sys
import time

from support import DECADIC, SOURCE, CommandTest

FLAWED = (
    f"cmd:'{sys.executable}' '{SOURCE}/tests/cli/faulty_adapter.py'"
    " rounds_operands max_exponent=9999"
)
# Two digits keep clear of the operands that set off that adapter's other faults.
HUNT_FLAWED = ("check", "--subject", FLAWED, "--ops", "add", "--digits", 2, "--cases", 150, "-j", 1)


def starts_once():
    """The flawed subject, of which only the first process in a folder starts."""
    return f"""cmd:sh -c 'mkdir started && exec "$@"' sh {FLAWED.removeprefix("cmd:")}"""


def counts(summary):
    return {key: value for key, value in summary.items() if key != "seconds"}


class CheckTest(CommandTest):
    def test_a_default_run_reaches_thousands_of_digits_in_every_operation(self):
        summary = self.json("check", "--cases", 200_000)
        self.assertEqual((summary["cases"], summary["failed"]), (200_000, 0))
        self.assertEqual(len(summary["operations"]), 66)
        for tally in summary["operations"]:
            self.assertGreater(tally["most_digits"], 1000, tally["operation"])

    def test_pythons_decimal_agrees_with_the_oracle(self):
        summary = self.json("check", "--subject", "python", "--cases", 20_000, "--digits", 80)
        self.assertEqual(summary["failures"], [])
        self.assertGreater(summary["cases"], 19_000)

    def test_a_failure_is_shrunk_saved_and_replayed(self):
        summary = self.json(*HUNT_FLAWED, "--save", "found/cases.decTest", status=1)
        failures = summary["failures"]
        self.assertEqual(sum(failure["count"] for failure in failures), summary["failed"])
        self.assertIn("wrong value", [failure["kind"] for failure in failures])
        replayed = self.json("conform", "found", "--subject", FLAWED, status=1)
        self.assertEqual(replayed["failed"], len(failures))
        self.assertEqual(self.json("conform", "found")["passed"], len(failures))
        for failure in failures:
            self.assertIn(failure["kind"], self.shell(failure["replay"], status=1).stdout)

    def test_the_text_shows_each_kind_of_failure_once(self):
        done = self.decadic(*HUNT_FLAWED, status=1)
        self.assertEqual(done.stdout.count("add: wrong value in "), 1)
        self.assertRegex(done.stdout, r"\n  expected  .+\n  actual    .+\n  replay    decadic eval")
        self.assertRegex(done.stdout, r"faulty 1: \d+ of 150 cases failed, seed 1")
        self.assertEqual(done.stderr, "")

    def test_a_clean_run_keeps_the_cases_saved_before(self):
        earlier = "-- decadic cases, format 1\n-- earlier\n"
        (self.folder / "old.decTest").write_text(earlier)
        self.decadic("check", "--cases", 10, "--ops", "add, abs", "--save", "old.decTest")
        self.assertEqual((self.folder / "old.decTest").read_text(), earlier)

    def test_a_file_from_elsewhere_is_not_replaced(self):
        (self.folder / "mine.decTest").write_text("t abs 1 -> 1\n")
        done = self.decadic(*HUNT_FLAWED, "--save", "mine.decTest", status=2)
        self.assertIn("would replace mine.decTest", done.stderr)
        self.assertEqual((self.folder / "mine.decTest").read_text(), "t abs 1 -> 1\n")

    def test_shards_merge_to_the_serial_run(self):
        run = ("check", "--cases", 5000, "--digits", 100, "--seed", 5, "--json")
        for index in range(3):
            shard = self.decadic(*run, "--shard", f"{index}/3", "--jobs", index + 1)
            (self.folder / f"{index}.json").write_text(shard.stdout)
        serial = json.loads(self.decadic(*run, "--jobs", 1).stdout)
        self.assertEqual(counts(self.json("merge", "2.json", "0.json", "1.json")), counts(serial))
        missing = self.decadic("merge", "0.json", "2.json", status=2)
        self.assertIn("shard 1/3 is missing", missing.stderr)
        listing = self.decadic("merge", "0.json", "--write-known-failures", "known", status=2)
        self.assertIn("shards of conform", listing.stderr)
        (self.folder / "new.json").write_text(json.dumps(serial | {"format": 2}))
        self.assertIn("format 2", self.decadic("merge", "new.json", status=2).stderr)

    def test_ctrl_c_gives_a_summary(self):
        command = [DECADIC, "check", "--seconds", "600", "--digits", "40", "--json"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as hunt:
            self.addCleanup(hunt.kill)
            while cpu_ticks(hunt.pid) < 20:
                time.sleep(0.02)
            hunt.send_signal(signal.SIGINT)
            summary = json.load(hunt.stdout)
        self.assertEqual(hunt.returncode, 0)
        self.assertTrue(summary["interrupted"])
        self.assertGreater(summary["cases"], 0)

    def test_a_summary_that_cannot_be_written_is_an_error(self):
        done = self.shell("decadic check --ops add --cases 10 --json > /dev/full", status=2)
        self.assertIn("cannot write to standard output", done.stderr)

    def test_bad_usage_is_named(self):
        for arguments, cause in [
            (("--digits", "0"), "--digits"),
            (("--digits", "9-3"), "--digits"),
            (("--digits", "10000001"), "10000000"),
            (("--cases", "-1"), "--cases"),
            (("--seconds", "0"), "--seconds"),
            (("--cases", "5", "--seconds", "1"), "excludes"),
            (("--subject", FLAWED, "--ops", "ln"), "none of the chosen operations"),
        ]:
            with self.subTest(arguments):
                self.assertIn(cause, self.decadic("check", *arguments, status=2).stderr)


def cpu_ticks(process):
    with open(f"/proc/{process}/stat") as stat:
        return int(stat.read().rpartition(")")[2].split()[11])
