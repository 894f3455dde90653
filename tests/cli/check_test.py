"""decadic check, on sound subjects and on an adapter that rounds its operands first."""

import json
import os
import re
import signal
import subprocess
import sys
import time

from support import DECADIC, SOURCE, CommandTest

FLAWED = (
    f"cmd:'{sys.executable}' '{SOURCE}/tests/cli/faulty_adapter.py'"
    " rounds_operands max_exponent=9999"
)
NOISY = f"cmd:'{sys.executable}' '{SOURCE}/tests/cli/noisy_adapter.py'"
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

    def test_a_rare_wrong_sum_is_shown_before_hangs_and_nans(self):
        text = self.decadic("check", "--subject", NOISY, "--cases", 60_000, "--digits", 40,
                            "--timeout", 1, "-j", 2, status=1).stdout
        headlines = re.findall(r"^\w.*: (.*) in \d+ cases?$", text, re.M)
        self.assertEqual(headlines[:2], ["wrong value", "timed out"])
        self.assertRegex(text, r"^Wrong values.*\n\nadd: wrong value in .*\n  case      add -?1")
        self.assertRegex(text, r"in everyday use:\n  case .*\n  context   precision (16|28|34),")
        self.assertRegex(text, r"13( .*)?\n.*\n.*\n  actual    no reply within 1 s")
        self.assertRegex(text, r"no reply within 1 s\n  replay    decadic .* --timeout 1\n")
        self.assertGreater(int(re.findall(r"of (\d+) cases failed", text)[0]), 59_000)

    def test_known_causes_may_fail_but_only_where_they_are_listed(self):
        self.decadic(*HUNT_FLAWED, "--write-known-failures", "known", status=1)
        listed = (self.folder / "known").read_text()
        self.assertIn("\nwrong-value.add add\n", listed)
        summary = self.json(*HUNT_FLAWED, "--known-failures", "known")
        self.assertEqual(summary["known"], summary["failed"])
        wider = (*HUNT_FLAWED, "--ops", "multiply", "--known-failures", "known")
        text = self.decadic(*wider, "--write-known-failures", "known", status=1).stdout
        self.assertIn("multiply: wrong value in", text)
        self.assertNotIn("\nadd: wrong value in", text)
        self.decadic(*wider)
        saved = "\ufeff" + listed.upper().replace("\n", "\r\n\r\n").replace(" ", "\t")
        (self.folder / "known").write_bytes(saved.encode())
        self.decadic(*HUNT_FLAWED, "--known-failures", "known")
        for text, cause in [("a.decTest sum2", "known:1: 'a.dectest' is no cause"),
                            ("wrong-value.ad", "'wrong-value.ad' is no cause"),
                            ("timed-out.extrem", "'timed-out.extrem' is no cause"),
                            ("\nthrew ad", "known:2: unknown operation 'ad'"),
                            (listed.replace("format 1", "format 7"), "format 7")]:
            (self.folder / "known").write_text(text)
            done = self.decadic(*HUNT_FLAWED, "--known-failures", "known", status=2)
            self.assertIn(cause, done.stderr)

    def test_each_cause_gets_a_bug_report_and_no_edited_one_is_lost(self):
        summary = self.json(*HUNT_FLAWED, "--bug-reports", "bugs", status=1)
        reports = sorted((self.folder / "bugs").iterdir())
        self.assertEqual({path.stem for path in reports}, {c["name"] for c in summary["causes"]})
        report = self.folder / "bugs/wrong-value.add.md"
        self.assertRegex(report.read_text(), r"^# add: wrong value\n(?s:.*)faulty\nversion +1")
        self.shell(re.findall(r"^decadic eval .*", report.read_text(), re.M)[0], status=1)
        report.write_text("My notes\n" + report.read_text())
        self.decadic(*HUNT_FLAWED, "--bug-reports", "bugs", status=1)
        self.assertTrue(report.read_text().startswith("My notes"))

    def test_a_bug_report_goes_only_when_its_cause_was_looked_for_and_not_found(self):
        bugs = ("--bug-reports", "bugs")
        self.decadic(*HUNT_FLAWED, *bugs, "--write-known-failures", "known", status=1)
        reports = set((self.folder / "bugs").iterdir())
        (self.folder / "sums.decTest").write_text("precision: 9\nsum add 1 1 -> 2\n")
        mended = ("--subject", FLAWED.replace("rounds_operands", "version=2"))
        hunt = ("check", *mended, "--digits", 2, "-j", 1, "--cases")
        for arguments, status in [
            ((*hunt, 1, "--ops", "add", "--shard", "1/2"), 2),
            ((*hunt, 300, "--ops", "add", "--shard", "1/2"), 0),
            ((*hunt, 5, "--ops", "add"), 0),
            ((*hunt, 150, "--ops", "multiply"), 0),
            ((*HUNT_FLAWED, "--known-failures", "known"), 0),
            (("check", "--ops", "add", "--cases", 150), 0),
            (("conform", "sums.decTest", *mended), 0),
        ]:
            self.decadic(*arguments, *bugs, status=status)
            self.assertEqual(set((self.folder / "bugs").iterdir()), reports, arguments)
        self.decadic(*hunt, 150, "--ops", "add", *bugs)
        self.assertEqual(list((self.folder / "bugs").iterdir()), [])

    def test_the_replay_of_a_row_that_hangs_has_its_deadline(self):
        (self.folder / "slow.decTest").write_text("precision: 9\nslow add 902 1 -> 903\n")
        self.decadic("conform", "slow.decTest", "--subject", FLAWED, "--timeout", 0.3,
                     "--bug-reports", "bugs", status=1)
        report = (self.folder / "bugs/timed-out.md").read_text()
        self.assertRegex(report, r"\ndecadic conform .* --timeout 0\.3\n")

    def test_shards_with_different_known_causes_are_not_merged(self):
        (self.folder / "known").write_text("wrong-value.add\n")
        run = ("check", "--cases", 10, "--json", "--shard")
        for name, options in ("0", ("0/2", "--known-failures", "known")), ("1", ("1/2",)):
            (self.folder / name).write_text(self.decadic(*run, *options).stdout)
        self.decadic("merge", "0", "1", status=2)
        (self.folder / "1").write_text(
            self.decadic(*run, "1/2", "--known-failures", "known").stdout)
        self.decadic("merge", "0", "1")

    def test_a_name_with_a_blank_stays_whole(self):
        run = ("check", "--subject", FLAWED + " 'name=My Decimal'", "--ops", "add", "--digits", 1)
        (self.folder / "0.json").write_text(
            self.decadic(*run, "--cases", 1, "--json", "--out", "hunted").stdout)
        self.decadic("merge", "0.json", "--out", "merged")
        for folder in "hunted", "merged":
            lines = (self.folder / folder / "events.jsonl").read_text().splitlines()
            seen = next(event for event in map(json.loads, lines) if "argument" in event)
            self.assertEqual((seen["name"], seen["version"]), ("My Decimal", "1"))

    def test_all_but_some_operations(self):
        summary = self.json("check", "--ops", "all,-power,-ln", "--cases", 10)
        names = [tally["operation"] for tally in summary["operations"]]
        self.assertIn("exp", names)
        self.assertFalse({"power", "ln"} & set(names))
        self.assertEqual((summary["thin"], summary["operations_left_out"]), (names, 2))
        self.assertIn("The hunt was thin", self.decadic("check", "--cases", 10).stdout)

    def test_a_shard_that_lost_a_job_or_was_interrupted_fails_the_merge(self):
        run = ("check", "--ops", "multiply", "--digits", 1, "--cases", 40, "--shard")
        lost = self.json(*run, "0/2", "--subject", starts_once(), "-j", 2, status=1)
        sound = self.json(*run, "1/2", "--subject", FLAWED)
        timed = [DECADIC, "check", "--seconds", "600", "--digits", "40", "--json", "--shard", "0/2"]
        status, interrupted = self.interrupt(timed)
        self.assertEqual(status, 1)
        finished = self.json("check", "--seconds", 0.1, "--digits", 40, "--shard", "1/2")
        for first, second in (lost, sound | {"subject": lost["subject"]}), (interrupted, finished):
            (self.folder / "0.json").write_text(json.dumps(first))
            (self.folder / "1.json").write_text(json.dumps(second))
            self.assertEqual(self.json("merge", "0.json", "1.json", status=1)["failed"], 0)

    def test_every_integer_option_is_decimal(self):
        self.assertEqual(self.json("check", "--cases", "010", "--seed", "010")["cases"], 10)
        self.assertIn("precision 10,", self.json("eval", "1", "--precision", "010")["context"])
        for command in "audit", "bench", "check", "conform", "eval":
            usage = self.decadic(command, "--help").stdout
            for option in re.findall(r"(--[\w-]+) U?INT", usage):
                done = self.decadic(command, option, "0x10", status=2)
                self.assertIn("decimal digits", done.stderr)

    def test_jobs_follow_the_processor_mask(self):
        processor = min(os.sched_getaffinity(0))
        usage = self.shell(f"taskset -c {processor} decadic check --help").stdout
        self.assertRegex(usage, r"--jobs .*=1\s")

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
        (self.folder / "new.json").write_text(json.dumps(serial | {"format": 9}))
        self.assertIn("format 9", self.decadic("merge", "new.json", status=2).stderr)

    def interrupt(self, command):
        """The exit status and the summary of a hunt that gets Ctrl-C once it is under way."""
        with subprocess.Popen(command, stdout=subprocess.PIPE) as hunt:
            self.addCleanup(hunt.kill)
            while cpu_ticks(hunt.pid) < 20:
                time.sleep(0.02)
            hunt.send_signal(signal.SIGINT)
            summary = json.load(hunt.stdout)
        return hunt.returncode, summary

    def test_ctrl_c_gives_a_summary(self):
        status, summary = self.interrupt(
            [DECADIC, "check", "--seconds", "600", "--digits", "40", "--json"])
        self.assertEqual(status, 0)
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
