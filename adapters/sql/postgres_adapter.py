"""PostgreSQL's numeric, on a private server."""

import sys

from postgres_server import private_server
from sql_adapter import STANDARD, Adapter, Expressions, Question

EXPRESSIONS: Expressions = {
    **STANDARD, "divide": "{0} / {1}", "divideint": "div({0}, {1})", "reduce": "trim_scale({0})",
    "squareroot": "sqrt({0})", "exp": "exp({0})", "ln": "ln({0})", "log10": "log10({0})",
    "power": "power({0}, {1})",
}
CLAIMS = [
    "name=postgres", "length=exact", "scales=0 16383", "max_exponent=131071",
    "multiply.length=longest", "divide,squareroot,exp,ln,log10,power.length=returned",
    # Elsewhere its NaN sorts above every number, and what IEEE 754 makes infinite is an error.
    "abs,minus,add,subtract,multiply.features=infinities nans",
]


def main() -> None:
    import pg8000.native  # type: ignore[import]

    with private_server() as server, pg8000.native.Connection(
            server["PGUSER"], unix_sock=f"{server['PGHOST']}/.s.PGSQL.{server['PGPORT']}") as sql:

        class Postgres(Adapter[str]):
            def evaluate(self, question: Question, numbers: list[str]) -> str:
                # Bound parameters would cost three round trips where this costs one.
                literals = [f"{pg8000.native.literal(text)}::numeric" for text in numbers]
                result = self.expression_for(question).format(*literals, places=question.places)
                try:
                    [[text]] = sql.run(f"SELECT ({result})::text")
                    return str(text)
                except pg8000.native.DatabaseError as error:
                    raise ArithmeticError(error.args[0]["M"]) from error
                except pg8000.native.InterfaceError:
                    sys.exit("the server closed the connection")

        version, _, build = sql.run("SHOW server_version")[0][0].partition(" ")
        Postgres([*CLAIMS, f"version={version}", f"build={build.strip('()')}"], EXPRESSIONS).serve()


if __name__ == "__main__":
    try:
        main()
    except (OSError, RuntimeError) as error:
        sys.exit(str(error))
