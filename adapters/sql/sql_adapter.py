"""The protocol for an engine of SQL's decimal types, whose operations are expressions."""

import sys
from collections.abc import Mapping
from pathlib import Path
from types import TracebackType
from typing import Generic, NamedTuple, TypeVar

# In a build tree, this is where scripts/setup has put the engines' packages.
sys.path.append(str(Path(__file__).with_name("packages")))


def explain(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """A missing package gets one line, which decadic shows as the way to get the subject."""
    if isinstance(error, ImportError):
        print(f"{error}: install it with pip", file=sys.stderr)
    else:
        sys.__excepthook__(kind, error, trace)


sys.excepthook = explain

# An expression in SQL names its numbers {0} and {1}, and its count of places {places}. An operation
# that obeys the rounding mode has one for each.
Expression = TypeVar("Expression")
Expressions = Mapping[str, str | dict[str, str]]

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


class Question(NamedTuple):
    operation: str
    rounding: str
    places: int  # 0 unless the operation takes a count of them.


class Adapter(Generic[Expression]):
    """Each method in `VERBS` answers the request of its name with the fields after `ok`."""

    VERBS = {"hello", "context", "eval"}

    def __init__(self, claims: list[str],
                 expressions: Mapping[str, Expression | dict[str, Expression]]) -> None:
        self.claims, self.expressions, self.rounding = claims, expressions, "half_up"

    def evaluate(self, question: Question, numbers: list[str]) -> str:
        raise NotImplementedError

    def expression_for(self, question: Question) -> Expression:
        entry = self.expressions[question.operation]
        return entry[question.rounding] if isinstance(entry, dict) else entry

    def question_of(self, operation: str, operands: list[str]) -> Question:
        """Takes a count of places off the end of `operands`."""
        places = int(operands.pop()) if operation.endswith("places") else 0
        return Question(operation, self.rounding, places)

    def hello(self) -> list[str]:
        modes = [f"{operation}.roundings=-all {' '.join(by_mode)}"
                 for operation, by_mode in self.expressions.items() if isinstance(by_mode, dict)]
        # A call costs far more than one number's arithmetic, so that is not timed.
        return ["protocol=1", "scopes=-all", f"operations={' '.join(self.expressions)}",
                "roundings=half_up", *modes, *self.claims]

    def context(self, _precision: str, rounding: str, *_: str) -> list[str]:
        self.rounding = rounding
        return []

    def eval(self, operation: str, *operands: str) -> list[str]:
        numbers = list(operands)
        return [self.evaluate(self.question_of(operation, numbers), numbers)]

    def serve(self) -> None:
        """Answers requests until standard input ends."""
        for line in sys.stdin.buffer:
            tag, verb, *fields = line.decode(errors="replace").rstrip("\n").split("\t")
            try:
                if verb not in self.VERBS:
                    raise Unsupported("the engine is not timed so")
                reply = ["ok", *getattr(self, verb)(*fields)]
            except Unsupported as reason:
                reply = ["unsupported", str(reason)]
            except MemoryError:
                reply = ["error", "memory"]
            except Exception as error:
                reply = ["error", "threw", str(error).partition("\n")[0]]
            sys.stdout.write("\t".join([tag, *reply]) + "\n")
            sys.stdout.flush()
