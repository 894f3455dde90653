"""Builds and runs each program here, and looks for every line that it prints in docs/findings.md.

The programs call their libraries and no part of decadic. Needs `scripts/setup ci`. Arguments choose
libraries.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
SOURCE = HERE.parents[1]
sys.path.append(str(SOURCE / "adapters/sql"))

GO = 'cd "$SOURCE/adapters/go" && go run -trimpath "$HERE/go.go"'
RUST = 'cd "$SOURCE/adapters/rust" && cargo run --quiet --release --frozen --example findings'
SCRIPTS = {
    "libmpdec": 'cc "$HERE/libmpdec.c" -I"$CONDA/include" -L"$CONDA/lib" -Wl,-rpath,"$CONDA/lib"'
                ' -lmpdec && ./a.out',
    "Python": 'python3 "$HERE/python_decimal.py"',
    "decNumber": 'cc "$HERE/decnumber.c" $(pkg-config --cflags --libs libdecnumber) && ./a.out',
    "Intel": 'cc "$HERE/intel.c" -lbidgcc000 -lm && ./a.out',
    "Boost.Decimal": 'c++ -std=c++20 -Wno-psabi "$HERE/boost.cpp" -I"$CONDA/include" && ./a.out',
    "Java": 'java "$HERE/Findings.java"',
    "decimal.js": 'node "$HERE/decimaljs.js"',
    "apd": GO,
    "shopspring": GO + " shopspring",
    "rust_decimal": RUST,
    "bigdecimal": RUST + " bigdecimal",
    "DuckDB": 'python3 "$HERE/duckdb_decimal.py"',
    "PyArrow": 'python3 "$HERE/pyarrow_decimal.py"',
    "Polars": 'python3 "$HERE/polars_decimal.py"',
    "PostgreSQL": 'psql --no-psqlrc --tuples-only --no-align < "$HERE/postgres.sql" 2>&1',
}


def main():
    from postgres_server import private_server

    peers = SOURCE / "build/peers"
    folders = {
        "HERE": HERE, "SOURCE": SOURCE, "CONDA": peers / "conda", "PYTHONPATH": peers / "sql",
        "NODE_PATH": peers / "npm/node_modules", "GOMODCACHE": peers / "go/modules",
        "GOCACHE": peers / "go/cache", "CARGO_HOME": peers / "rust/home",
        "CARGO_TARGET_DIR": peers / "rust/target"}
    sections = (SOURCE / "docs/findings.md").read_text().split("\n## ")[1:]
    missing = 0
    with private_server() as server, tempfile.TemporaryDirectory() as folder:
        for library in sys.argv[1:] or SCRIPTS:
            section = "".join(text for text in sections if library in text.partition("\n")[0])
            output = subprocess.check_output(SCRIPTS[library], shell=True, text=True, cwd=folder,
                                             env=os.environ | folders | server)
            for line in output.splitlines():
                listed = f"| `{line}` |" in section
                missing += not listed
                print(f"{library}: {line}" + ("" if listed else "  (not in docs/findings.md)"))
    return missing > 0


if __name__ == "__main__":
    sys.exit(main())
