"""Arrow's C structures through ctypes, so that a test can spoil any field and count releases."""

import ctypes
from collections.abc import Callable
from ctypes import CFUNCTYPE, c_char_p, c_int, c_int64, c_void_p, py_object
from typing import Any

Release = CFUNCTYPE(None, c_void_p)
Supply = CFUNCTYPE(c_int, c_void_p, c_void_p)
new_capsule = ctypes.PYFUNCTYPE(py_object, c_void_p, c_char_p, c_void_p)(
    ("PyCapsule_New", ctypes.pythonapi))
capsule_pointer = ctypes.PYFUNCTYPE(c_void_p, py_object, c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi))


class Schema(ctypes.Structure):
    capsule_name = b"arrow_schema"
    _fields_ = [("format", c_char_p), ("name", c_char_p), ("metadata", c_char_p),
                ("flags", c_int64), ("n_children", c_int64), ("children", c_void_p),
                ("dictionary", c_void_p), ("release", Release), ("private_data", c_void_p)]


class Array(ctypes.Structure):
    capsule_name = b"arrow_array"
    _fields_ = [("length", c_int64), ("null_count", c_int64), ("offset", c_int64),
                ("n_buffers", c_int64), ("n_children", c_int64),
                ("buffers", ctypes.POINTER(c_void_p)), ("children", c_void_p),
                ("dictionary", c_void_p), ("release", Release), ("private_data", c_void_p)]


class Stream(ctypes.Structure):
    capsule_name = b"arrow_array_stream"
    _fields_ = [("get_schema", Supply), ("get_next", Supply), ("get_last_error", c_void_p),
                ("release", Release), ("private_data", c_void_p)]


def exported_address(column: Any) -> int:
    _, capsule = column.__arrow_c_array__()
    return int(Array.from_address(capsule_pointer(capsule, Array.capsule_name)).buffers[1])


class Hooked:
    """Another's array, with something to do when it is asked for."""

    def __init__(self, array: Any, action: Callable[[], object]) -> None:
        self.array, self.action = array, action

    def __arrow_c_array__(self, requested_schema: object = None) -> Any:
        self.action()
        return self.array.__arrow_c_array__()


class Producer:
    """Makes structures. `live` counts those that have not been released."""

    def __init__(self) -> None:
        self.live = 0
        self.kept: list[Any] = []

    def make(self, kind: Any, **fields: Any) -> Any:
        def release(address: int) -> None:
            self.live -= 1
            kind.from_address(address).release = Release()

        made = kind(**{"release": Release(release), **fields})
        self.live += bool(made.release)
        self.kept.append(made)
        return made

    def capsule(self, made: Any) -> Any:
        return new_capsule(ctypes.addressof(made), made.capsule_name, None)

    def array(self, data: list[bytes | None], **fields: Any) -> Any:
        buffers = ctypes.cast((c_char_p * len(data))(*data), ctypes.POINTER(c_void_p))
        return self.make(Array, **{"n_buffers": len(data), "buffers": buffers, **fields})

    def stream(self, spelling: bytes, steps: list[Callable[[], Any] | int]) -> Any:
        """Each step makes an array, or is the code of an error."""
        def get_schema(_: int, out: int) -> int:
            (Schema * 1).from_address(out)[0] = self.make(Schema, format=spelling)
            return 0

        def get_next(_: int, out: int) -> int:
            step = steps.pop(0) if steps else Array
            if isinstance(step, int):
                return step
            (Array * 1).from_address(out)[0] = step()
            return 0

        return self.make(Stream, get_schema=Supply(get_schema), get_next=Supply(get_next))
