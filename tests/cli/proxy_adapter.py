"""Stands before another adapter and alters its replies: proxy_adapter.py [OPTION...] PROGRAM."""

import argparse
import re
import subprocess
import sys
import time

parser = argparse.ArgumentParser()
parser.add_argument("--name", default="proxy")
parser.add_argument("--slower", type=float, default=0, help="spin for this share of each run")
parser.add_argument("--wrong-from", type=int, help="spoil results at this precision and above")
parser.add_argument("--crash-from", type=int, help="exit at this precision and above")
parser.add_argument("program")
options = parser.parse_args()
adapter = subprocess.Popen([options.program], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                           text=True)
precision = 0


def reaches(limit):
    return limit is not None and precision >= limit


def spin(nanoseconds):
    start = time.perf_counter_ns()
    while (spent := time.perf_counter_ns() - start) < nanoseconds:
        pass
    return spent


for line in sys.stdin:
    _, verb, *arguments = line.rstrip("\n").split("\t", 3)
    print(line, end="", file=adapter.stdin, flush=True)
    reply = adapter.stdout.readline().rstrip("\n").split("\t")
    if verb == "hello":
        reply = [f"name={options.name}" if field.startswith("name=") else field for field in reply]
    elif verb == "context":
        precision = int(arguments[0])
    elif verb == "run":
        reply[2] = str(int(reply[2]) + spin(int(reply[2]) * options.slower))
    elif verb == "eval" and reaches(options.crash_from):
        sys.exit(3)
    elif verb == "eval" and reaches(options.wrong_from):
        reply[2] = re.sub(r"\d", lambda digit: str(int(digit[0]) % 9 + 1), reply[2], count=1)
    print(*reply, sep="\t", flush=True)
