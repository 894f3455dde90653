"""decadic conform and decadic merge, on files that the tests write and on the official suite."""

import json
import os
import resource
import subprocess
from xml.etree import ElementTree

from check_test import FLAWED, starts_once
from support import CORPUS, DECADIC, SOURCE, CommandTest

FIELD = SOURCE / "tests/cases/field.decTest"
ORACLE = ("conform", "--subject", "oracle")
SAMPLE = """\
-- A sample
precision: 5
rounding: half_up
sum1 add 1.50 2 -> 3.50
sum2 add 1 1 -> 2.0
div1 divide 2 3 -> 0.66667 Inexact Rounded
odd1 abs #22500001 -> 1
"""


class SampleTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("a.decTest", SAMPLE)

    def write(self, name, text, encoding="utf-8"):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode(encoding))


class ConformTest(SampleTest):
    def test_a_failure_shows_its_place_context_and_outcomes(self):
        text = self.decadic(*ORACLE, "a.decTest", status=1).stdout
        self.assertIn("a.decTest:5: sum2: wrong exponent\n", text)
        self.assertRegex(text, r"precision 5, half_up.*\n +expected +2\.0\n +actual +2\n")
        self.assertIn("2 of 3 passed, 1 failed, 1 skipped", text)

    def test_selects_by_id_and_operation(self):
        for options, selected in [
            (["--only", "DIV*"], 1),
            (["--only", "sum1", "--only", "?iv1"], 2),
            (["--ops", "Divide,minus"], 1),
            (["--ops", "add", "--only", "*1"], 1),
        ]:
            summary = self.json(*ORACLE, *options, "a.decTest")
            self.assertEqual((summary["total"], summary["selected"]), (4, selected))

    def test_strict_fails_on_an_unsupported_row(self):
        self.decadic(*ORACLE, "a.decTest", "--only", "*1")
        self.decadic(*ORACLE, "a.decTest", "--only", "*1", "--strict", status=1)

    def test_a_run_of_no_rows_is_no_success(self):
        (self.folder / "empty").mkdir()
        self.assertIn("no .decTest file", self.decadic(*ORACLE, "empty", status=2).stderr)
        self.assertIn("no row", self.decadic(*ORACLE, "a.decTest", "--only", "x", status=2).stderr)

    def test_refuses_bad_options(self):
        for option, value in [("--shard", "2/2"), ("--shard", "-1/2"), ("--shard", "1"),
                              ("--ops", "cosine"), ("--jobs", "0"), ("--timeout", "0")]:
            self.assertIn(option, self.decadic(*ORACLE, FIELD, option, value, status=2).stderr)

    def test_other_files_run_after_a_bad_one(self):
        self.write("loop.decTest", "dectest: ./LOOP")
        done = self.decadic(*ORACLE, "gone.decTest", "loop.decTest", FIELD, "--json", status=2)
        self.assertRegex(done.stderr, r"gone.decTest: .*No such file.*\nloop.decTest:1: .*cycle")
        self.assertEqual(json.loads(done.stdout)["passed"], self.json(*ORACLE, FIELD)["total"])

    def test_a_file_as_people_save_it_gives_the_clean_result(self):
        clean = self.json(*ORACLE, "a.decTest", status=1)
        for text, encoding in [
            (SAMPLE.replace("\n", "\r\n"), "utf-8-sig"),
            (SAMPLE.replace("\n", "\r"), "utf-8"),
            (SAMPLE.replace(" ", "\t").rstrip(), "utf-8"),
            (SAMPLE.replace("add", "ADD").replace("rounding: half", "Rounding:Half"), "utf-8"),
            (SAMPLE.replace("sample", "façade…"), "utf-8"),
            (SAMPLE.replace("sample", "façade…"), "cp1252"),
        ]:
            self.write("a.decTest", text, encoding)
            self.assertEqual(self.json(*ORACLE, "a.decTest", status=1), clean)

    def test_another_encoding_is_named(self):
        for encoding in ["utf-16", "utf-16-le", "utf-16-be", "utf-32"]:
            self.write("a.decTest", SAMPLE, encoding)
            self.assertIn("UTF-16", self.decadic(*ORACLE, "a.decTest", status=2).stderr)

    def test_junit_has_a_case_for_each_row_and_keeps_text_as_text(self):
        self.write("b.decTest", "<&\x01\"é class 1 -> ]]>\nbad line", "cp1252")
        self.decadic(*ORACLE, ".", "--junit", "out/rows.xml", status=2)
        suite = ElementTree.parse(self.folder / "out/rows.xml").find("testsuite")
        for attribute, path, count in [("tests", "testcase", 6), ("failures", "*/failure", 2),
                                       ("errors", "*/error", 1), ("skipped", "*/skipped", 1)]:
            self.assertEqual((int(suite.get(attribute)), len(suite.findall(path))), (count, count))
        self.assertEqual(suite[4].get("name"), r'<&\x01"\xE9')
        self.assertIn("expected  ]]>", suite[4][0].text)

    def test_an_output_never_replaces_a_file_of_tests(self):
        for option in "--junit", "--write-known-failures":
            done = self.decadic(*ORACLE, option, "a.decTest", FIELD, status=2)
            self.assertIn("a.decTest names a file of tests", done.stderr)
        self.assertEqual((self.folder / "a.decTest").read_text(), SAMPLE)

    def test_an_output_that_cannot_be_written_is_an_error(self):
        done = self.decadic(*ORACLE, FIELD, "--junit", "a.decTest/rows.xml", status=2)
        self.assertIn("cannot write a.decTest/rows.xml: Not a directory", done.stderr)

    def test_an_output_may_be_a_link_or_a_stream(self):
        self.write("real.xml", "old")
        (self.folder / "real.xml").chmod(0o640)
        (self.folder / "link.xml").symlink_to("real.xml")
        self.decadic(*ORACLE, FIELD, "--junit", "link.xml")
        self.assertIn("<testsuites", (self.folder / "real.xml").read_text())
        self.assertEqual((self.folder / "real.xml").stat().st_mode & 0o777, 0o640)
        self.assertIn("<testsuites", self.decadic(*ORACLE, FIELD, "--junit", "/dev/stdout").stdout)

    def test_a_misspelt_name_fails_the_run_unless_it_is_private(self):
        for text, name, nearest in [("t ad 1 1 -> 2", "ad", "add"),
                                    ("t abs 1 -> 1 Inexct", "inexct", "Inexact"),
                                    ("rounding: halfup\nt abs 1 -> 1", "halfup", "half_up")]:
            self.write("b.decTest", "ok abs 1 -> 1\n" + text)
            done = self.decadic(*ORACLE, "b.decTest", status=2)
            self.assertRegex(done.stderr, f"b.decTest:2: unknown .* the nearest is {nearest},")
            allowed = self.json(*ORACLE, "b.decTest", "--private-names", f"other,{name}")
            self.assertEqual((allowed["passed"], allowed["unsupported"]), (1, 1))

    def test_junit_counts_unrun_rows_as_errors_and_keeps_to_the_schema(self):
        self.write("b.decTest", "t add 1 1 -> 2\nt add 901 1 -> 902\n" + "t add 1 1 -> 2\n" * 3)
        self.decadic("conform", "b.decTest", "--subject", starts_once(), "-j", 1,
                     "--junit", "rows.xml", status=1)
        root = ElementTree.parse(self.folder / "rows.xml").getroot()
        self.assertEqual((root.get("failures"), root.get("errors")), ("1", "3"))
        self.assertEqual(len(root.findall("*/*/error")), 3)
        totals = {"name", "tests", "failures", "errors"}
        allowed = {"testsuites": totals, "testsuite": totals | {"skipped"},
                   "testcase": {"name", "classname"}}
        for element in root.iter():
            self.assertLessEqual(set(element.attrib), allowed.get(element.tag, {"message"}))

    def test_the_deadline_holds_for_the_engine_and_the_oracle(self):
        self.write("b.decTest", "precision: 9999999\nslow ln 3 -> 1\nprecision: 9\nt abs 1 -> 1")
        for subject in "decadic", "oracle":
            summary = self.json("conform", "b.decTest", "--subject", subject, "--timeout", 0.5,
                                status=1)
            self.assertEqual([(row["id"], row["kind"]) for row in summary["failures"]],
                             [("slow", "timed out")])

    def test_long_text_is_abridged_around_its_first_difference(self):
        right = "142857" * 20_000
        wrong = right[:60_000] + "0" + right[60_001:]
        self.write("b.decTest", f"precision: 120000\nt divide 1 7 -> 0.{wrong} Inexact Rounded")
        text = self.decadic("conform", "b.decTest", "--junit", "rows.xml", status=1).stdout
        self.assertRegex(text, r"expected .*more}57142857042.*\n.*more}57142857142")
        self.assertLess(len(text) + (self.folder / "rows.xml").stat().st_size, 2000)

    def test_the_worst_causes_lead_and_the_rest_are_one_option_away(self):
        self.write("b.decTest", "".join(f"nan{n} add NaN{n} 1 -> NaN\n" for n in range(1, 30)) + """
            z multiply 0 -1 -> 0
            e abs 1 -> 1.0
            c abs 1 -> 1 Rounded
            p abs NaN1 -> NaN
            far add 1E+900 1E+900 -> 3E+900
            long subtract 1000000 1 -> 1
            precision: 3
            sum subtract 1 1 -> 1""")
        text = self.decadic(*ORACLE, "b.decTest", status=1).stdout
        self.assertRegex(text, r"^Wrong values.*\n\nsubtract: wrong value in 2 rows\n.*: sum: ")
        self.assertRegex(text, r"in everyday use:\n.*: long: ")
        self.assertNotIn("NaN", text)
        whole = self.decadic(*ORACLE, "b.decTest", "--all", status=1).stdout
        self.assertIn("add, abs: wrong NaN payload in 30 rows", whole)
        self.assertEqual(whole.count("  case  "), 36)
        self.assertEqual(
            [cause["name"] for cause in self.json(*ORACLE, "b.decTest", status=1)["causes"]],
            ["wrong-value.add", "wrong-value.range-edge", "wrong-exponent", "wrong-sign-of-zero",
             "wrong-conditions", "wrong-nan-payload"])


class KnownFailuresTest(SampleTest):
    LISTED = (*ORACLE, ".", "--known-failures", "known")

    def setUp(self):
        super().setUp()
        self.decadic(*ORACLE, "a.decTest", "--write-known-failures", "known", status=1)

    def test_only_listed_rows_may_fail(self):
        summary = self.json(*self.LISTED)
        self.assertEqual((summary["failed"], summary["known"]), (1, 1))
        self.write("b/a.decTest", SAMPLE)
        self.assertIn("b/a.decTest:5", self.decadic(*self.LISTED, status=1).stdout)

    def test_a_listed_row_that_passes_is_reported_and_dropped_on_writing(self):
        self.write("a.decTest", SAMPLE.replace("2.0", "2"))
        done = self.decadic(*self.LISTED, "--write-known-failures", "known")
        self.assertRegex(done.stdout, "sum2 .* now passes")
        self.assertNotIn("sum2", (self.folder / "known").read_text())

    def test_a_partial_or_broken_run_loses_no_entry(self):
        self.decadic(*self.LISTED, "--ops", "divide", "--write-known-failures", "known")
        self.decadic(*ORACLE, "gone", "--write-known-failures", "known", status=2)
        self.assertIn("a.decTest sum2\n", (self.folder / "known").read_text())

    def test_a_full_disk_leaves_the_old_list_whole(self):
        before = (self.folder / "known").read_text()
        self.write("b.decTest", "".join(f"row{n} abs 1 -> 2\n" for n in range(500)))
        done = subprocess.run(
            [DECADIC, *self.LISTED, "--write-known-failures", "known"], cwd=self.folder,
            capture_output=True, text=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)))
        self.assertEqual((done.returncode, done.stderr),
                         (2, "decadic: cannot write known: File too large\n"))
        self.assertEqual((self.folder / "known").read_text(), before)
        self.assertEqual(sorted(os.listdir(self.folder)), ["a.decTest", "b.decTest", "known"])

    def test_a_library_that_hangs_gets_a_baseline(self):
        self.write("b.decTest", "".join(f"h{n} add 902 {n} -> 0\nok{n} add 1 1 -> 2\n"
                                        for n in range(7)))
        run = ("conform", "b.decTest", "--subject", FLAWED, "--timeout", 0.6, "-j", 1)
        summary = self.json(*run, "--write-known-failures", "hangs", status=1)
        self.assertEqual((summary["passed"], summary["failed"] + summary["not_run"]), (7, 7))
        self.assertEqual((self.folder / "hangs").read_text().count("b.decTest h"), 7)
        self.assertEqual(self.json(*run, "--known-failures", "hangs")["passed"], 7)

    def test_a_bad_or_newer_list_is_refused(self):
        listed = (self.folder / "known").read_text()
        for text, cause in [(listed + "sum1", "known:3: "), (listed.replace("1", "7"), "format 7")]:
            self.write("known", text)
            self.assertIn(cause, self.decadic(*self.LISTED, status=2).stderr)


class MergeTest(SampleTest):
    def shard(self, name, shard, *options):
        command = [DECADIC, *ORACLE, "a.decTest", "--json", "--shard", shard, *options]
        with open(self.folder / name, "w") as output:
            subprocess.run(command, cwd=self.folder, stdout=output)
        return name

    def test_shards_run_by_gnu_parallel_add_up_to_the_serial_run(self):
        subprocess.run(
            ["parallel", "--will-cite", "-q", "--results", "{}.out", DECADIC, *ORACLE, FIELD,
             "a.decTest", "--json", "--shard", "{}/7", ":::", *"0123456"],
            cwd=self.folder, stdout=subprocess.DEVNULL,
        )
        merged = self.json("merge", *(f"{index}.out" for index in "3210456"), status=1)
        self.assertEqual(merged, self.json(*ORACLE, FIELD, "a.decTest", status=1))

    def test_writes_the_known_failures_of_all_shards(self):
        shards = self.shard("0", "0/2"), self.shard("1", "1/2")
        self.decadic("merge", *shards, "--write-known-failures", "known", status=1)
        self.decadic(*ORACLE, "a.decTest", "--known-failures", "known")

    def test_refuses_all_but_the_shards_of_one_run(self):
        first = self.shard("first", "0/2")
        text = (self.folder / self.shard("second", "1/2")).read_text()
        self.write("newer", text.replace('"format":2', '"format":9'))
        self.write("cut", text[:-20])
        self.write("edited", text.replace('"failed":1', '"failed":0'))
        self.write("empty", "")
        self.shard("of3", "1/3")
        self.shard("filtered", "1/2", "--only", "*1")
        self.write("a.decTest", SAMPLE.replace("3.50", "3.51"))
        self.shard("changed", "1/2")
        for others, cause in [
            ([], "shard 1/2 is missing"), (["second", first], "shard 0/2 is repeated"),
            (["of3"], "different runs"), (["filtered"], "different runs"),
            (["changed"], "different runs"), (["newer"], "format 9"), (["cut"], "--json"),
            (["edited"], "do not add up"), (["empty"], "is empty"), (["gone"], "cannot read gone"),
        ]:
            self.assertIn(cause, self.decadic("merge", first, *others, status=2).stderr)


class OfficialSuiteTest(CommandTest):
    def test_the_oracle_passes_every_extended_row_without_an_encoding(self):
        summary = self.json(*ORACLE, CORPUS, FIELD)
        self.assertGreater(summary["passed"], 63_000)
        skips = {skip["reason"]: skip["count"] for skip in summary["skips"]}
        self.assertEqual(skips["decNumber's limits on exp, ln, log10 and power"], 22)
        unsupported = {s["reason"] for s in summary["skips"] if s["disposition"] == "unsupported"}
        self.assertLessEqual(unsupported, {"not claimed: encodings", "not claimed: subset"})

    def test_the_engine_passes_every_row(self):
        summary = self.json("conform", "--strict", CORPUS, FIELD)
        self.assertGreater(summary["passed"], 64_000)
        for skip in summary["skips"]:
            self.assertRegex(skip["reason"], "null operand|limit on scaleb")
