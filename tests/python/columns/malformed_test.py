"""What a faulty producer gives gets a clear error, and each structure is released once."""

import errno
import struct
import unittest
from types import SimpleNamespace
from typing import Any

import decadic.columns as dc
from producer import Hooked, Producer, Release, Schema, Supply

SEVENS = [None, struct.pack("=2q", 7, 7)]


def parse(strings: Any) -> Any:
    return dc.parse(strings, 5, 0)


def giving(*capsules: Any) -> Any:
    return SimpleNamespace(__arrow_c_array__=lambda: capsules)


class Malformed(unittest.TestCase):
    def setUp(self) -> None:
        self.producer = Producer()

    def column(self, spelling: bytes | None = b"l", data: list[Any] = SEVENS,
               schema: dict[str, Any] = {}, **fields: Any) -> Any:
        made = (self.producer.make(Schema, format=spelling, **schema),
                self.producer.array(data, **{"length": 2, **fields}))
        return giving(*map(self.producer.capsule, made))

    def stream(self, *steps: Any, spelling: bytes = b"l", **fields: Any) -> Any:
        made = self.producer.stream(spelling, list(steps))
        for name, value in fields.items():
            setattr(made, name, value)
        return SimpleNamespace(__arrow_c_stream__=lambda: self.producer.capsule(made))

    def sevens(self) -> Any:
        return self.producer.array(SEVENS, length=2)

    def refuses(self, column: Any, message: str, kind: Any = ValueError,
                function: Any = dc.sum) -> None:
        with self.subTest(message):
            self.assertRaisesRegex(kind, message, function, column)
            self.assertEqual(self.producer.live, 0)

    def test_sound_ones(self) -> None:
        self.assertEqual(dc.dot(self.column(null_count=-1), self.stream(self.sevens)), 98)
        self.assertEqual(dc.sum(self.column(data=[b"\x02", SEVENS[1]], null_count=-1)), 7)
        self.assertIsNone(dc.sum(self.column(data=[None, None], length=0)))
        self.assertEqual(len(parse(self.column(b"u", [None] * 3, length=0))), 0)
        self.assertEqual(self.producer.live, 0)

    def test_arrays(self) -> None:
        for fields, message in [
            ({"release": Release()}, "array has been released"),
            ({"schema": {"release": Release()}}, "schema has been released"),
            ({"schema": {"metadata": struct.pack("=2i", 1, -1)}}, "metadata"),
            ({"length": -1}, "length"), ({"length": 2 ** 62}, "length"),
            ({"offset": -1}, "offset"), ({"offset": 2 ** 63 - 1}, "offset"),
            ({"null_count": 3}, "count of nulls"), ({"null_count": -2}, "count of nulls"),
            ({"null_count": 1}, "no bitmap"), ({"buffers": None}, "no buffers"),
            ({"n_buffers": 0}, "no buffers"), ({"n_buffers": 1}, "two buffers"),
            ({"data": [None, None]}, "no values"), ({"n_children": 1}, "children"),
            ({"dictionary": 8}, "dictionary"),
        ]:
            self.refuses(self.column(**fields), message)

    def test_formats(self) -> None:
        for spelling in (None, b"d:", b"d:5", b"d:5,", b"d:5,2,", b"d:5,2,48", b"d:5,2,512",
                         b"d:5,2,-128", b"d:5,2,64,0", b"d:5,2 ", b"d:99999999999,2", b"d:\xff"):
            self.refuses(self.column(spelling), "malformed")
        for spelling in b"d:0,0", b"d:39,0", b"d:10,0,32", b"d:-5,0":
            self.refuses(self.column(spelling), "precision")
        self.refuses(self.column(b"d:5,-2147483648"), "scale")
        self.refuses(self.column(b"+s", schema={"n_children": 1}), "no column")
        for spelling in b"", b"ll", b"?":
            self.refuses(self.column(spelling), "Arrow format", TypeError)

    def test_text(self) -> None:
        def offsets(*places: int) -> bytes:
            return struct.pack("=3i", *places)

        def view(size: int, buffer: int, start: int) -> list[Any]:
            return [None, struct.pack("=i4s2i", size, b"0000", buffer, start) * 2, b"0" * 20,
                    struct.pack("=q", 20)]

        self.assertEqual(dc.sum(parse(self.column(b"vu", view(13, 0, 7)))), 0)
        for spelling, data in [
            (b"u", [None, offsets(0, 1, 2)]), (b"u", [None, offsets(0, 1, 2), None]),
            (b"u", [None, offsets(0, 1, -2), b"12"]), (b"u", [None, offsets(0, 900, 2), b"12"]),
            (b"u", [None, offsets(-9, 1, 2), b"12"]), (b"u", [None, offsets(2, 1, 2), b"12"]),
            (b"vu", view(13, 0, 8)), (b"vu", view(13, 1, 0)), (b"vu", view(13, -1, 0)),
            (b"vu", view(-1, 0, 0)), (b"vu", view(13, 0, -1)), (b"vu", view(13, 0, 0)[:2]),
            (b"vu", view(13, 0, 0)[:3] + [None]),
        ]:
            self.refuses(self.column(spelling, data), "malformed|outside", function=parse)

    def test_streams(self) -> None:
        self.refuses(self.stream(self.sevens, errno.EIO), "failed: Input/output", RuntimeError)
        self.refuses(self.stream(get_schema=Supply(lambda *_: errno.EIO)), "failed", RuntimeError)
        self.refuses(self.stream(get_next=Supply()), "lacks a callback")
        self.refuses(self.stream(self.sevens, spelling=b"g"), "float64", TypeError)
        self.refuses(self.stream(self.sevens, lambda: self.producer.array([], length=1)), "buffers")

    def test_capsules_used_twice(self) -> None:
        for once in self.column, lambda: self.stream(self.sevens):
            column = once()
            self.assertEqual(dc.sum(column), 14)
            self.refuses(column, "has been released")

    def test_what_is_no_capsule(self) -> None:
        schema = self.producer.capsule(self.producer.make(Schema, release=Release()))
        self.refuses(giving(), "two capsules", TypeError)
        self.refuses(giving(1, 2), "arrow_schema", TypeError)
        self.refuses(giving(schema, schema), "arrow_array", TypeError)
        self.refuses(SimpleNamespace(__arrow_c_stream__=lambda: schema), "stream", TypeError)

    def test_the_first_operand_is_released_when_the_call_fails(self) -> None:
        for other, kind in [(1.5, TypeError), ("?", ValueError), (0, dc.RowError),
                            (Hooked(None, lambda: {}[0]), KeyError)]:
            for first in self.column, lambda: self.stream(self.sevens, self.sevens):
                self.refuses(first(), "", kind, lambda a: dc.divide(a, other, scale=0))


if __name__ == "__main__":
    unittest.main()
