"""The examples and the manual's programs, against the installed library and the package."""
import os
import re
import subprocess
import sys
from pathlib import Path

from consumer import EXAMPLES, SOURCE, ConsumerTest, expected_output, run

BUILD = Path(os.environ.get("DECADIC_BUILD", SOURCE / "build/release"))
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Werror"]
PROGRAM_AND_OUTPUT = re.compile(r"```(cpp|c)\n(#include[^`]*)```\s+```text\n([^`]*)```")


class InstalledTest(ConsumerTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        run("cmake", "--install", BUILD, "--component", "engine", "--prefix", cls.folder / "first")
        cls.prefix = (cls.folder / "first").rename(cls.folder / "moved")

    def compile_and_run(self, source, *flags, package="decadic", prefix=None):
        libraries = (prefix or self.prefix) / "lib"
        found = run("pkg-config", "--cflags", "--libs", package,
                    PKG_CONFIG_PATH=str(libraries / "pkgconfig"))
        compiler = ["cc", "-std=c99"] if source.suffix == ".c" else ["c++", "-std=c++20"]
        run(*compiler, *STRICT, source, *found.split(), *flags, "-o", self.folder / "program")
        return run(self.folder / "program", LD_LIBRARY_PATH=str(libraries))

    def test_examples_by_find_package(self):
        build = self.build(EXAMPLES, f"-DCMAKE_PREFIX_PATH={self.prefix}")
        for name in ["invoice", "loan", "pi", "json", "till"]:
            self.assertEqual(run(build / name), expected_output(name))

        run("localedef", "-i", "de_DE", "-f", "UTF-8", self.folder / "de_DE.UTF-8")
        self.assertEqual(run(build / "json", LOCPATH=str(self.folder), LC_ALL="de_DE.UTF-8"),
                         expected_output("json"))

        for style in ["english", "german"]:
            printed = run(sys.executable, "-B", SOURCE / "tests/engine/postgres/with_server.py",
                          build / "statement", style, EXAMPLES / f"statements/{style}.csv")
            self.assertEqual(printed, expected_output("statement"))

    def compiler_errors(self, *command, source):
        return subprocess.run([*command, f"-I{self.prefix}/include", "-c", "-o", os.devnull, "-"],
                              input=source, capture_output=True, text=True).stderr

    def test_mistakes_get_one_message(self):
        errors = self.compiler_errors("c++", "-xc++", "-std=c++17",
                                      source="#include <decadic/decadic.hpp>")
        self.assertEqual(re.findall("error: .*(C..20)|error: ", errors), ["C++20"])
        errors = self.compiler_errors("c++", "-xc++", "-std=c++20", source="""
            #include <decadic/decimal.hpp>
            decadic::Decimal x{NULL};""")
        self.assertIn("passing NULL", errors)
        errors = self.compiler_errors("cc", "-xc", source="""
            #include <decadic/decadic.h>
            void f(decadic_decimal* x) { decadic_floor(x, x); decadic_subtract(x, x, x, 0); }""")
        self.assertEqual(errors.count("ignoring return value"), 2)

    def test_a_project_in_c_alone(self):
        project = self.project("plain", "C", f"""
            find_package(decadic 0.2 REQUIRED)
            foreach(library decadic c)
              add_executable(with_${{library}} {EXAMPLES}/till.c)
              target_link_libraries(with_${{library}} decadic::${{library}})
            endforeach()""")
        build = self.build(project, f"-DCMAKE_PREFIX_PATH={self.prefix}")
        for name in ["with_decadic", "with_c"]:
            self.assertEqual(run(build / name), expected_output("till"))

    def test_pkg_config(self):
        self.assertEqual(self.compile_and_run(EXAMPLES / "pi.cpp", "-fno-exceptions", "-fno-rtti"),
                         expected_output("pi"))
        self.assertEqual(self.compile_and_run(EXAMPLES / "till.c", package="decadic-c"),
                         expected_output("till"))

    def test_the_shared_library_exports_the_header_and_no_more(self):
        symbols = run("nm", "-D", "--defined-only", "-j", self.prefix / "lib/libdecadic_c.so")
        header = "".join(path.read_text() for path in self.prefix.glob("include/decadic/*.h"))
        forms = re.findall(r"typedef \w+ (decadic_\w+)\(", header)
        lists = re.findall(rf"\b(?:{'|'.join(forms)})\s([^;]*);", header)
        declared = {*re.findall(r"\b(decadic_\w+)\(", header), *re.findall(r"\w+", " ".join(lists))}
        self.assertEqual(set(symbols.split()), declared - set(forms))

    def test_the_manuals_programs(self):
        pages = [*SOURCE.glob("*.md"), *SOURCE.glob("docs/*.md")]
        programs = [found for page in pages
                    for found in PROGRAM_AND_OUTPUT.findall(page.read_text())]
        self.assertGreaterEqual(len(programs), 3)
        for language, program, output in programs:
            source = self.folder / f"program.{language}"
            source.write_text(program)
            self.assertEqual(self.compile_and_run(source, "-lfmt"), output)

    def test_the_debian_package(self):
        run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder / "package")
        [package] = self.folder.glob("package/*.deb")
        self.assertIn("libstdc++", run("dpkg-deb", "--field", package, "Depends"))
        root = self.folder / "root"
        run("dpkg-deb", "--extract", package, root)
        self.assertEqual(self.compile_and_run(EXAMPLES / "till.c", prefix=root / "usr"),
                         expected_output("till"))
