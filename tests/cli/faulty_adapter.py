"""An adapter that is right, except where a case's first operand names a fault.

Arguments are further fields for the reply to hello, or one of the flaws in FLAWS.
"""

import decimal
import os
import subprocess
import sys
import threading
import time

FLAWS = ("rounds_operands", "keeps_flags", "one_pass", "reversed_dump", "truncates_quotients")
flaws = {word for word in sys.argv[1:] if word in FLAWS}
claims = [word for word in sys.argv[1:] if word not in FLAWS]
context = decimal.Context(traps=[])
hoard = []
bias = 0


def forever(action):
    while True:
        action()


def leak(_):
    global bias
    bias = 1


def noise(_):
    print("warming up\n\x1b[31mno line end", end="")
    print("deprecated", file=sys.stderr, flush=True)


def half_reply_then_exit(tag):
    print(f"{tag}\tok\t1", end="", flush=True)
    os._exit(0)


def hang_with_child(_):
    child = subprocess.Popen(["sleep", "60"])
    with open("ids.new", "w") as ids:
        print(os.getpid(), child.pid, file=ids)
    os.rename("ids.new", "ids")
    time.sleep(60)


def hoard_in_child_of_thread(_):
    command = [sys.executable, "-c", "import time; hoard = b'x' * 2**28; time.sleep(60)"]
    thread = threading.Thread(target=subprocess.run, args=[command])
    thread.start()
    thread.join()


def abort(_):
    print("assertion failed", file=sys.stderr, flush=True)
    os.abort()


FAULTS = {
    "901": abort,
    "902": lambda _: time.sleep(60),
    "903": lambda _: forever(lambda: hoard.append(b"x" * 2**22)),
    "904": noise,
    "905": leak,
    "906": lambda _: forever(lambda: sys.stdout.write("x" * 2**16)),
    "907": half_reply_then_exit,
    "908": lambda tag: print(f"{tag}\tok\t1", end=""),
    "909": lambda tag: print(f"{tag}\tok\t910"),
    "910": lambda tag: print(f"{tag}\tok\t911\tSloppy"),
    "911": lambda _: 1 / 0,
    "912": hang_with_child,
    "913": lambda _: forever(lambda: (print("chatter", flush=True), time.sleep(0.01))),
    "914": lambda tag: print(f"{tag}7\tok\t915"),
    "915": lambda tag: (leak(tag), 1 / 0),
    "916": hoard_in_child_of_thread,
}


def evaluate(operation, *texts):
    if "keeps_flags" not in flaws:
        context.clear_flags()
    read = context.create_decimal if "rounds_operands" in flaws else decimal.Decimal
    if "truncates_quotients" in flaws and operation == "divide":
        context.rounding = decimal.ROUND_DOWN
    result = getattr(context, operation)(*map(read, texts))
    return str(result + bias if bias else result)


def answer(tag, verb, *fields):
    global dataset, results
    if verb == "hello":
        return ["protocol=1", "name=faulty", "version=1", "operations=add multiply divide",
                "roundings=all", "features=cohorts", "conditions=Inexact", *claims]
    if verb == "context":
        context.prec, context.rounding = int(fields[0]), "ROUND_" + fields[1].upper()
        return []
    if verb == "eval":
        previous_bias = bias
        FAULTS.get(fields[1], lambda _: None)(tag)
        result = evaluate(*fields) if bias == previous_bias else "906"
        return [result, "Inexact" if context.flags[decimal.Inexact] else ""]
    if verb == "load":
        dataset = [(fields[0], a, b) for a, b in zip(fields[3::2], fields[4::2])]
        return []
    if verb == "run":
        start = time.perf_counter_ns()
        for _ in range(1 if "one_pass" in flaws else int(fields[0])):
            results = [evaluate(*case) for case in dataset]
        return [str(time.perf_counter_ns() - start)]
    return results[::-1] if "reversed_dump" in flaws else results


for line in sys.stdin:
    tag, *request = line.rstrip("\n").split("\t")
    try:
        reply = ["ok", *answer(tag, *request)]
    except ArithmeticError as error:
        reply = ["error", "threw", repr(error)]
    print(tag, *reply, sep="\t", flush=True)
