"""The protocol for a SQL engine, whose operations are expressions."""

import sys
from collections.abc import Callable, Mapping
from pathlib import Path

# In a build tree, this is where scripts/setup has put the engines' packages.
sys.path.append(str(Path(__file__).with_name("packages")))

# An expression names its numbers {0} and {1}, and its count of places {places}. An operation that
# obeys the rounding mode has one for each.
Expressions = Mapping[str, str | Mapping[str, str]]
# Takes an expression, its numbers and its places, and returns the result as text.
Evaluate = Callable[[str, list[str], int], str]

TO_PLACES = {"half_up": "round({0}, {places})", "down": "trunc({0}, {places})"}
STANDARD: Expressions = {
    "apply": "{0}", "abs": "abs({0})", "minus": "-{0}",
    "add": "{0} + {1}", "subtract": "{0} - {1}", "multiply": "{0} * {1}", "remainder": "{0} % {1}",
    "less": "{0} < {1}", "max": "greatest({0}, {1})", "min": "least({0}, {1})",
    "tointegral": {"half_up": "round({0})", "down": "trunc({0})", "ceiling": "ceil({0})",
                   "floor": "floor({0})"},
    "roundplaces": TO_PLACES,
}


class Unsupported(Exception):
    """The engine cannot be asked this."""


def hello(claims: list[str], expressions: Expressions) -> list[str]:
    modes = [f"{operation}.roundings=-all {' '.join(by_mode)}"
             for operation, by_mode in expressions.items() if not isinstance(by_mode, str)]
    # A query costs far more than its arithmetic, so there is nothing fair to time.
    return ["protocol=1", "scopes=-all", f"operations={' '.join(expressions)}",
            "roundings=half_up", *modes, *claims]


def serve(claims: list[str], expressions: Expressions, evaluate: Evaluate) -> None:
    """Answers requests until standard input ends."""
    rounding = "half_up"

    def result_of(operation: str, *operands: str) -> str:
        numbers = list(operands)
        places = int(numbers.pop()) if operation.endswith("places") else 0
        entry = expressions[operation]
        return evaluate(entry if isinstance(entry, str) else entry[rounding], numbers, places)

    for line in sys.stdin.buffer:
        tag, verb, *fields = line.decode(errors="replace").rstrip("\n").split("\t")
        try:
            if verb == "hello":
                reply = ["ok", *hello(claims, expressions)]
            elif verb == "context":
                rounding, reply = fields[1], ["ok"]
            elif verb == "eval":
                reply = ["ok", result_of(*fields)]
            else:
                raise Unsupported("the engine is not timed")
        except Unsupported as reason:
            reply = ["unsupported", str(reason)]
        except Exception as error:
            reply = ["error", "threw", str(error).partition("\n")[0]]
        sys.stdout.write("\t".join([tag, *reply]) + "\n")
        sys.stdout.flush()
