"""A class in C whose operators do nothing, so that a statement on it times the interpreter."""

import ctypes

ADD, MULTIPLY, COMPARE = 7, 29, 67  # The numbers of these slots in CPython's stable ABI.


class Slot(ctypes.Structure):
    _fields_ = [("number", ctypes.c_int), ("function", ctypes.c_void_p)]


class Spec(ctypes.Structure):
    _fields_ = [("name", ctypes.c_char_p), ("size", ctypes.c_int), ("item_size", ctypes.c_int),
                ("flags", ctypes.c_uint), ("slots", ctypes.POINTER(Slot))]


def new_object() -> object:
    """Each operator is PyBool_FromLong, which gives True, as no operand's address is zero."""
    true = ctypes.cast(ctypes.pythonapi.PyBool_FromLong, ctypes.c_void_p)
    slots = (Slot * 4)(Slot(ADD, true), Slot(MULTIPLY, true), Slot(COMPARE, true))
    ctypes.pythonapi.PyType_FromSpec.restype = ctypes.py_object
    return ctypes.pythonapi.PyType_FromSpec(ctypes.byref(Spec(b"idle.Idle", slots=slots)))()
