"""The protocol for an engine that works on whole columns."""

import time
from collections.abc import Callable
from typing import Any

import arrow_columns
from arrow_columns import Type
from sql_adapter import Adapter, Expression, Question

import pyarrow

Pass = Callable[[], Any]
# Enough for an engine's vector loop and the tail after it.
ROWS_FOR_ONE_CASE = 35


class ColumnAdapter(Adapter[Expression]):
    VERBS = Adapter.VERBS | {"fill", "run", "dump"}

    def prepare(self, question: Question, types: list[Type], columns: list[Any]) -> Pass:
        """Takes Arrow arrays into the engine. For `apply` they are strings, to become `types`."""
        raise NotImplementedError

    def to_arrow(self, result: Any) -> Any:
        return pyarrow.chunked_array(result).combine_chunks()

    def pass_over(self, question: Question, types: list[Type], texts: list[list[str]],
                  rows: int) -> Pass:
        columns = [arrow_columns.strings_in(own) if question.operation == "apply"
                   else arrow_columns.numbers_in(kind, own) for kind, own in zip(types, texts)]
        return self.prepare(question, types,
                            [arrow_columns.repeated(column, rows) for column in columns])

    def results_in(self, result: Any, cases: int, rows: int) -> list[str]:
        column = self.to_arrow(result)
        if len(column) != rows:
            raise ValueError(f"the result has {len(column)} rows, not {rows}")
        return arrow_columns.distinct_results(column, cases)

    def evaluate_as(self, types: list[Type], question: Question, numbers: list[str]) -> str:
        one_pass = self.pass_over(question, types, [[text] for text in numbers], ROWS_FOR_ONE_CASE)
        [result] = self.results_in(one_pass(), 1, ROWS_FOR_ONE_CASE)
        if " " in result:
            raise ValueError(f"equal rows gave {result}")
        return result

    def hello(self) -> list[str]:
        return [*super().hello(), "columns=1", "length=exact"]

    def fill(self, operation: str, rows: str, names: str, arity: str, *operands: str) -> list[str]:
        types, step = list(map(arrow_columns.type_named, names.split())), int(arity)
        self.cases, self.rows = len(operands) // step, int(rows)
        self.one_pass = self.pass_over(
            self.question_of(operation, list(operands[:step])), types,
            [list(operands[place::step]) for place in range(len(types))], self.rows)
        self.result = self.one_pass()  # The first pass pays for fresh pages, so it is not timed.
        return []

    def run(self, passes: str) -> list[str]:
        start = time.perf_counter_ns()
        for _ in range(int(passes)):
            self.result = None
            self.result = self.one_pass()
        return [str(time.perf_counter_ns() - start)]

    def dump(self) -> list[str]:
        del self.one_pass
        results = self.results_in(self.result, self.cases, self.rows)
        self.result = None
        self.release()
        return results

    def release(self) -> None:
        """Gives memory back, as a benchmark keeps dozens of these processes."""
        pyarrow.default_memory_pool().release_unused()
