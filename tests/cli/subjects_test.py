"""The bundled adapters, adapters of a user's own, and their processes."""

import os
import signal
import subprocess
import time
from pathlib import Path

from support import BUILD, DECADIC, SOURCE, CommandTest

FAULTY = f"cmd:python3 '{SOURCE}/tests/cli/faulty_adapter.py'"
SETTINGS = "precision: 16\nrounding: half_even\nmaxexponent: 384\nminexponent: -383\nclamp: 1\n"


def is_running(process_id):
    try:
        return Path(f"/proc/{process_id}/stat").read_text().split()[2] not in "ZX"
    except (FileNotFoundError, ProcessLookupError):
        return False


def wait_until(condition):
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


class SubjectsTest(CommandTest):
    def rows(self, *rows):
        path = self.folder / "rows.decTest"
        path.write_text(SETTINGS + "".join(f"r{n} {row}\n" for n, row in enumerate(rows)))
        return path

    def present(self):
        return [entry["name"] for entry in self.json("subjects")["subjects"] if entry["present"]]

    def need(self, name):
        if subprocess.run([DECADIC, "subjects", name], capture_output=True).returncode != 0:
            self.skipTest(f"{name} is not installed")


class Listing(SubjectsTest):
    def test_names_the_vector_target(self):
        self.assertRegex(self.decadic("subjects", "decadic").stdout, "vector target [a-z0-9]+")
        forced = self.decadic("subjects", "decadic", env={"DECADIC_ISA": "scalar"})
        self.assertIn("vector target scalar", forced.stdout)

    def test_says_how_to_get_what_is_missing(self):
        self.assertIn("java: missing; install", self.decadic("subjects", env={"PATH": ""}).stdout)
        refusal = self.decadic("conform", self.rows("abs 1 -> 1"), "--subject", "python",
                               env={"PATH": ""}, status=2)
        self.assertIn("python is missing: install", refusal.stderr)

    def test_refuses_unknown_subjects(self):
        self.assertIn("there are decadic,", self.decadic("subjects", "bc", status=2).stderr)
        self.assertIn("needs a program", self.decadic("subjects", "cmd: ", status=2).stderr)

    def test_uses_no_shell(self):
        self.decadic("subjects", "cmd:true; touch made", status=2)
        self.decadic("subjects", "cmd:true $(touch made) > made", status=2)
        self.assertFalse((self.folder / "made").exists())


class BundledAdapters(SubjectsTest):
    def test_each_keeps_the_protocol_and_its_claims(self):
        # The libraries themselves get these wrong; see docs/findings.md.
        findings = {"boost": {"operation quantize", "operation logb", "operation nexttoward",
                              "feature signed_zero", "feature exponent_limits"},
                    "apd": {"feature exponent_limits"}}
        for name in set(self.present()) - {"oracle"}:
            with self.subTest(name):
                done = subprocess.run([DECADIC, "test-adapter", name], capture_output=True,
                                      text=True)
                topics = {line.removeprefix("problem: ") for line in done.stdout.splitlines()
                          if line.startswith("problem: ")}
                self.assertIn("checks: ", done.stdout, done.stderr)
                self.assertLessEqual(topics, findings.get(name, set()), done.stdout)

    def test_java_is_not_wrong_for_what_it_does_not_model(self):
        self.need("java")
        rows = self.rows("divide 2 3 -> 0.6666666666666667 Inexact Rounded",
                         "multiply -1 0 -> -0", "divide 1 0 -> Infinity Division_by_zero")
        summary = self.json("conform", rows, "--subject", "java")
        self.assertEqual((summary["passed"], summary["unsupported"]), (2, 1))

    def test_decimaljs_is_not_asked_past_its_documented_limit(self):
        self.need("decimaljs")
        rows = self.rows()
        with rows.open("a") as file:
            file.write("precision: 1030\nr1 power 20 0.5 -> ? Inexact Rounded\n"
                       f"r2 divide 2 3 -> 0.{'6' * 1029}7 Inexact Rounded\n")
        summary = self.json("conform", rows, "--subject", "decimaljs")
        self.assertEqual((summary["passed"], summary["unsupported"]), (1, 1))

    def test_the_tutorial_adapter_works(self):
        modules = BUILD.parent / "peers/npm/node_modules"
        if not (modules / "big.js").exists():
            self.skipTest("big.js is not installed")
        adapter = SOURCE / "examples/bigjs/adapter.js"
        self.assertLess(len(adapter.read_text().splitlines()), 100)
        self.decadic("test-adapter", f"cmd:node '{adapter}'", env={"NODE_PATH": str(modules)})


class WithoutAContext(SubjectsTest):
    def test_sound_arithmetic_has_no_false_failure(self):
        for name in "shopspring", "rust_decimal", "bigdecimal", "postgres", "duckdb":
            with self.subTest(name):
                self.need(name)
                summary = self.json("check", "--subject", name, "--cases", 1000, "--digits", 200,
                                    "--ops", "add,multiply,divide,roundplaces", "--jobs", 1)
                self.assertGreater(sum(tally["cases"] for tally in summary["operations"]), 500)

    def test_rust_decimal_fails_only_beyond_its_last_digit(self):
        self.need("rust_decimal")
        hunt = ("check", "--subject", "rust_decimal", "--ops", "squareroot,ln", "--cases", 4000)
        text = self.decadic(*hunt, "--bug-reports", "bugs", status=1).stdout
        self.assertEqual(sorted(path.stem for path in (self.folder / "bugs").iterdir()),
                         ["threw.squareroot", "wrong-value.ln"])
        self.assertRegex(text, r"expected  -?\d\.\d+E-\d+ .*\n  actual    -?\d\.\d+E-\d+\n")
        report = (self.folder / "bugs/wrong-value.ln.md").read_text()
        self.assertIn("rounded where the library rounds", report)


class Boost(SubjectsTest):
    def test_wrong_cents_lead_the_findings(self):
        self.need("boost")
        text = self.decadic("check", "--subject", "boost", "--ops", "add,quantize", "--cases", 600,
                            status=1).stdout
        self.assertRegex(text.split("\n\n")[1],
                         r"^quantize: wrong value(?s:.*)quantize \d+\.\d+ 0\.01\n")


class Postgres(SubjectsTest):
    def test_the_server_ends_with_the_command(self):
        self.need("postgres")
        self.folder.chmod(0o755)
        command = subprocess.Popen(
            [DECADIC, "check", "--subject", "postgres", "--jobs", "1", "--ops", "add",
             "--seconds", "60"], env=os.environ | {"TMPDIR": str(self.folder)},
            stdout=subprocess.DEVNULL)
        self.addCleanup(command.kill)
        self.assertTrue(wait_until(lambda: any(self.folder.glob("*/.s.PGSQL.5432"))))
        [record] = self.folder.glob("*/data/postmaster.pid")
        server = record.read_text().split()[0]
        self.assertNotEqual(Path(f"/proc/{server}").stat().st_uid, 0)
        command.kill()
        command.wait()
        self.assertTrue(wait_until(lambda: not is_running(server)))
        self.assertTrue(wait_until(lambda: not any(self.folder.iterdir())))


class TestAdapter(SubjectsTest):
    def topics(self, flaw):
        report = self.json("test-adapter", f"{FAULTY} '{flaw}'", status=1)
        return [problem["topic"] for problem in report["problems"]]

    def test_passes_a_sound_adapter(self):
        self.assertEqual(self.json("test-adapter", FAULTY)["problems"], [])

    def test_names_each_flaw(self):
        for flaw, topic in [("rounds_operands", "exact operands"),
                            ("keeps_flags", "clearing of conditions"),
                            ("reversed_dump", "timing"), ("one_pass", "clock"),
                            ("features=exponent_limits", "feature exponent_limits"),
                            ("conditions=Rounded", "conditions"),
                            ("operations=squareroot", "operation squareroot"),
                            ("divide.roundings=half_up", "idle claim"),
                            ("truncates_quotients", "rounding half_even"),
                            ("divide.length=16 places", "length of divide"),
                            ("multiply.length=9 digits", "length of multiply"),
                            ("features=cohort", "hello")]:
            with self.subTest(flaw):
                self.assertIn(topic, self.topics(flaw))


class Processes(SubjectsTest):
    def test_noise_is_reported_once_and_costs_nothing(self):
        rows = self.rows("add 904 1 -> 905", "add 904 2 -> 906")
        done = self.decadic("conform", rows, "--subject", FAULTY)
        self.assertEqual(done.stderr.count("ignoring stray text"), 1)
        self.assertNotIn("\x1b", done.stdout + done.stderr)

    def test_no_descendant_outlives_the_command(self):
        ids = self.folder / "ids"
        for ending in signal.SIGINT, signal.SIGTERM, signal.SIGKILL:
            with self.subTest(ending):
                ids.unlink(missing_ok=True)
                command = subprocess.Popen(
                    [DECADIC, "conform", self.rows("add 912 1 -> 913"), "--subject", FAULTY,
                     "--timeout", "60"], cwd=self.folder, stdout=subprocess.DEVNULL)
                self.addCleanup(command.kill)
                self.assertTrue(wait_until(ids.exists))
                descendants = ids.read_text().split()
                self.assertTrue(all(map(is_running, descendants)))
                os.kill(command.pid, ending)
                self.assertNotEqual(command.wait(20), 0)
                self.assertTrue(wait_until(lambda: not any(map(is_running, descendants))))
