"""`audit`, and the report that it writes."""

import csv
import json
import shlex
import signal
import subprocess
import tempfile
import time
from pathlib import Path

from support import ADAPTER, DECADIC, CommandTest, proxy

MARKUP = "</script><img src=x onerror=console.error(1)>{{date}}"
ROWS = "precision: 9\nsum1 add 1 2 -> 3\nprecision: 50\nsum2 add 1 2 -> 3\nsum3 add 1 # -> NaN\n"


def audit_arguments(folder, subjects, out="out"):
    (folder / "corpus").mkdir(exist_ok=True)
    (folder / "corpus/sums.decTest").write_text(ROWS)
    return ["audit", "--subjects", subjects, "--corpus", folder / "corpus", "--out", folder / out]


def interrupt_when(ready, arguments):
    """Runs an audit until `ready()`, and returns its exit status."""
    with subprocess.Popen([DECADIC, *arguments], stdout=subprocess.DEVNULL,
                          stderr=subprocess.DEVNULL) as run:
        while run.poll() is None and not ready():
            time.sleep(0.02)
        run.send_signal(signal.SIGINT)
    return run.returncode


def interrupt_after(workloads, arguments, events):
    return interrupt_when(
        lambda: events.exists() and events.read_text().count('"measured"') >= workloads, arguments)


class Audit(CommandTest):
    def test_keeps_earlier_results(self):
        arguments = [*audit_arguments(self.folder, "decadic"), "--budget", "1"]
        self.assertIn("out/report.html", self.decadic(*arguments).stdout)
        earlier = {path.name: path.read_bytes() for path in (self.folder / "out").iterdir()}
        self.decadic(*audit_arguments(self.folder, "nothing"), status=2)
        self.assertFalse((self.folder / "out/earlier").exists())
        self.decadic(*arguments)
        for name, content in earlier.items():
            self.assertEqual((self.folder / "out/earlier/1" / name).read_bytes(), content)

    def test_exits_1_when_the_engine_fails_a_row(self):
        arguments = audit_arguments(self.folder, "decadic")
        (self.folder / "corpus/sums.decTest").write_text("precision: 9\nsum1 add 1 2 -> 4\n")
        self.decadic(*arguments, "--budget", "1", status=1)

    def test_exits_1_when_the_first_subject_has_a_fault(self):
        wrong = proxy("--wrong-from", 50)
        self.decadic(*audit_arguments(self.folder, wrong), "--budget", 1, status=1)
        self.decadic(*audit_arguments(self.folder, f"decadic,{wrong}"), "--budget", 1)

    def test_refuses_a_corpus_with_no_row(self):
        arguments = audit_arguments(self.folder, "decadic")
        for text, cause in (("", "no row that can be read"), ("a b\n", "sums.decTest:1")):
            (self.folder / "corpus/sums.decTest").write_text(text)
            self.assertIn(cause, self.decadic(*arguments, status=2).stderr)

    def test_says_why_it_cannot_make_its_folder(self):
        arguments = audit_arguments(self.folder, "decadic", "corpus/sums.decTest/out")
        self.assertIn("Not a directory", self.decadic(*arguments, status=2).stderr)

    def test_resumes_with_its_own_corpus_and_failures(self):
        arguments = audit_arguments(self.folder, "decadic")
        (self.folder / "corpus/sums.decTest").write_text("precision: 9\nsum1 add 1 2 -> 4\n")
        self.decadic(*arguments, "--budget", 0.5, status=1)
        events = self.folder / "out/events.jsonl"
        events.write_text(events.read_text().replace('"cut_short":false', '"cut_short":true'))
        self.decadic("audit", "--resume", "--out", "out", "--budget", 0.5, status=1)
        first, second = (line for line in map(json.loads, events.read_text().splitlines())
                         if line["event"] == "conformance")
        self.assertEqual(second, first | {"cut_short": False})

    def test_resuming_with_fewer_subjects_keeps_the_baselines_exit_status(self):
        wrong = proxy("--wrong-from", 50)
        self.decadic(*audit_arguments(self.folder, f"{wrong},decadic"), "--budget", 1, status=1)
        resume = ("audit", "--resume", "--out", "out", "--budget", 0.2)
        self.decadic(*resume, "--subjects", "decadic", status=1)
        self.assertIn("--wrong-from", self.decadic(*resume, status=2).stderr)

    def test_resumes_no_single_stage(self):
        arguments = audit_arguments(self.folder, "decadic")
        for stage in (("check", "--ops", "add", "--cases", 5), ("conform", "corpus")):
            self.decadic(*stage, "--out", "out")
            before = (self.folder / "out/events.jsonl").read_bytes()
            done = self.decadic(*arguments, "--resume", "--budget", 0.5, status=2)
            self.assertIn(f"a run of {stage[0]}", done.stderr)
            self.assertEqual((self.folder / "out/events.jsonl").read_bytes(), before)

    def test_says_when_there_is_nothing_to_resume(self):
        arguments = [*audit_arguments(self.folder, "decadic"), "--resume", "--budget", 0.5]
        self.assertIn("no run to resume", self.decadic(*arguments).stderr)
        self.assertNotIn("no run to resume", self.decadic(*arguments).stderr)

    def test_resumes_a_program_only_if_it_is_named_again(self):
        subject = f"cmd:sh -c 'touch started; exec {ADAPTER}'"
        self.decadic(*audit_arguments(self.folder, subject), "--budget", 0.5)
        (self.folder / "started").unlink()
        resume = ("audit", "--resume", "--out", "out", "--budget", 0.5)
        hint = self.decadic(*resume, status=2).stderr.split(" add ")[1]
        self.assertFalse((self.folder / "started").exists())
        self.decadic(*resume, *shlex.split(hint))

    def test_reports_a_file_that_it_could_not_use(self):
        arguments = audit_arguments(self.folder, "decadic")
        (self.folder / "corpus/bad.decTest").write_text("precision: many\n")
        self.assertIn("bad.decTest:1", self.decadic(*arguments, "--budget", "1").stderr)
        self.assertIn("bad.decTest:1", (self.folder / "out/report.html").read_text())

    def test_resumes_after_an_interrupt(self):
        events = self.folder / "out/events.jsonl"
        arguments = [*audit_arguments(self.folder, "decadic"), "--budget", "10", "--seed", "5"]
        self.assertEqual(interrupt_after(1, arguments, events), 1)
        self.assertIn("Partial results", (self.folder / "out/report.html").read_text())
        before = events.read_text()
        events.write_text(before + '{"event":"sam')
        summary = self.json("audit", "--resume", "--out", "out", "--budget", "1")
        self.assertFalse(summary["partial"])
        self.assertEqual(summary["warnings"], [])
        self.assertTrue(events.read_text().startswith(before))
        lines = [json.loads(line) for line in events.read_text().splitlines()]
        steps = [(line["event"], str(line.get("workload"))) for line in lines
                 if line["event"] in ("conformance", "hunt", "measured")]
        self.assertEqual(len(steps), len(set(steps)))
        self.assertEqual([line["seed"] for line in lines if line["event"] == "run"], [5, 5])

    def test_a_resumed_run_keeps_the_ceilings(self):
        # The audit starts with division at 16, 34 and 1,024 digits.
        subject = proxy("--crash-from", 30)
        for reason in ("crashed", "timed_out"):
            self.decadic("bench", "--subjects", subject, "--ops", "divide", "--digits", 34,
                         "--out", reason, status=1)
            events = self.folder / reason / "events.jsonl"
            events.write_text(
                events.read_text().replace('"reason":"crashed"', f'"reason":"{reason}"'))
            arguments = [*audit_arguments(self.folder, subject, reason), "--budget", "10"]
            interrupt_after(6, [*arguments, "--resume"], events)
            verdicts = {timing["withheld"] for timing in self.json("report", reason)["timings"]
                        if (timing["operation"], timing["digits"]) == ("divide", 1024)}
            self.assertEqual(verdicts, {"above_ceiling"})

    def test_an_interrupt_while_an_adapter_starts_leaves_a_report(self):
        script = self.folder / "slow.sh"
        script.write_text(f"""cd "${{0%/*}}"
            if [ -e started ]; then touch waiting; exec sleep 60; fi
            touch started; exec {shlex.quote(str(ADAPTER))}""")
        arguments = audit_arguments(self.folder, f"cmd:sh '{script}'")
        self.assertEqual(interrupt_when((self.folder / "waiting").exists, arguments), 1)
        self.assertIn("Partial results", (self.folder / "out/report.html").read_text())


class FailedStart(CommandTest):
    def subject(self, starts, *options):
        """One that starts so many times, and then only once the file `repaired` exists."""
        (self.folder / "starts").write_text("")
        script = self.folder / "flaky.sh"
        script.write_text(f"""cd "${{0%/*}}"; echo >> starts
            [ -e repaired ] || [ $(wc -l < starts) -le {starts} ] || exit 3
            exec {proxy(*options).removeprefix("cmd:")}""")
        return f"cmd:sh '{script}'"

    def events(self, kind, subject):
        lines = map(json.loads, (self.folder / "out/events.jsonl").read_text().splitlines())
        return [line for line in lines if line["event"] == kind and line["subject"] == subject]

    def audit(self, subject):
        arguments = audit_arguments(self.folder, f"decadic,{subject}")
        done = self.decadic(*arguments, "--budget", 1, "--jobs", 1, status=1)
        self.assertIn("exited with status 3", done.stderr)
        self.assertIn("exited with status 3", (self.folder / "out/report.html").read_text())
        self.assertTrue(self.events("hunt", "decadic"))

    def test_an_audit_goes_on_and_resuming_makes_up_for_it(self):
        subject = self.subject(1)
        self.audit(subject)
        (self.folder / "repaired").touch()
        resume = [*audit_arguments(self.folder, f"decadic,{subject}"), "--resume", "--budget"]
        events = self.folder / "out/events.jsonl"
        interrupt_after(events.read_text().count('"measured"') + 1, [*resume, "20"], events)
        summary = self.json(*resume, 0.1)
        self.assertFalse(summary["partial"])
        self.assertTrue(self.events("conformance", subject) and self.events("hunt", subject))
        self.assertLessEqual({event["reason"] for event in self.events("withheld", subject)},
                             {"left_out"})
        first = next(timing for timing in summary["timings"] if timing["subject"] != "decadic")
        self.assertNotIn("withheld", first)

    def test_a_stage_that_loses_its_subject_is_kept_as_cut_short(self):
        subject = self.subject(2, "--crash-from", 1)
        self.audit(subject)
        self.assertTrue(self.events("conformance", subject)[0]["cut_short"])

    def test_a_hunt_that_loses_its_subject_keeps_its_failures(self):
        arguments = ["--subject", self.subject(1, "--crash-from", 1), "--jobs", 1]
        done = self.decadic("check", *arguments, "--seconds", 600, status=1)
        self.assertIn("crashed", done.stdout)
        self.assertIn("exited with status 3", done.stderr)

    def test_a_benchmark_exits_1_and_stops_trying(self):
        subjects = f"decadic,{self.subject(1)}"
        done = self.decadic("bench", "--subjects", subjects, "--ops", "multiply", "--quick",
                            "--digits", "9,10,11,12,13", status=1)
        self.assertIn("exited with status 3", done.stderr)
        self.assertEqual((self.folder / "starts").read_text().count("\n"), 1 + 3)


class Report(CommandTest):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.out = Path(folder.name) / "out"
        subjects = f"decadic,{proxy('--name', MARKUP, '--wrong-from', 50)}"
        arguments = [*audit_arguments(cls.out.parent, subjects), "--budget", "20"]
        interrupt_after(3, arguments, cls.out / "events.jsonl")
        cls.events = (cls.out / "events.jsonl").read_text()

    def rebuild(self, events, status=0):
        (self.folder / "events.jsonl").write_text(events, newline="")
        return self.decadic("report", "events.jsonl", status=status)

    def test_is_the_same_from_the_same_events(self):
        self.rebuild("\ufeff" + self.events.replace("\n", "\r\n\r\n"))
        for path in self.out.iterdir():
            if path.name != "events.jsonl":
                self.assertEqual((self.folder / path.name).read_bytes(), path.read_bytes(), path)

    def test_uses_all_but_a_truncated_last_line(self):
        self.assertIn("truncated", self.rebuild(self.events[:-9]).stderr)
        self.assertIn("truncated", (self.folder / "report.html").read_text())
        self.assertEqual((self.folder / "timings.csv").read_bytes(),
                         (self.out / "timings.csv").read_bytes())

    def test_refuses_a_newer_format(self):
        done = self.rebuild(self.events.replace('"format":2', '"format":7'), status=2)
        self.assertIn("events.jsonl:1: event format version 7 is newer", done.stderr)

    def test_a_fault_from_each_stage_replays(self):
        with open(self.out / "faults.csv", newline="") as file:
            faults = {row["found by"]: row for row in csv.DictReader(file)
                      if row["library"] == MARKUP and row["kind"] == "wrong value"}
        self.assertLessEqual({"official tests", "benchmark"}, set(faults))
        for fault in faults.values():
            self.decadic(*shlex.split(fault["replay"])[1:], status=1)

    def test_counts_each_kind_of_skip(self):
        with open(self.out / "conformance.csv", newline="") as file:
            self.assertIn([MARKUP, "add", "1", "1", "1", "0", "0", "0"], csv.reader(file))
