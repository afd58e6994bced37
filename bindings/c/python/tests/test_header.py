"""The ctypes declarations say what the header says."""

import ctypes
import re
import unittest
from pathlib import Path
from typing import Any

from irkind import Status
from irkind import _abi as abi

HEADER = re.sub(r"//.*", "", (Path(__file__).parents[2] / "include/irkind.h").read_text())
PLAIN = {
    "void": None,
    "char": ctypes.c_char,
    "bool": ctypes.c_bool,
    "double": ctypes.c_double,
    "size_t": ctypes.c_size_t,
}


def ctype(declaration: str) -> Any:
    """The type in a declaration such as `const IrkRef *data`, or of a function pointer."""
    if pointer := re.fullmatch(r"\s*(\w+) \(\*\w+\)\((.*)\)", declaration, re.DOTALL):
        return ctypes.CFUNCTYPE(ctype(pointer[1]), *map(ctype, pointer[2].split(",")))
    name = next(word for word in declaration.split() if word not in ("const", "struct"))
    found: Any
    if name in PLAIN:
        found = PLAIN[name]
    else:
        found = getattr(abi, name[3:]) if name.startswith("Irk") else getattr(ctypes, f"c_{name[:-2]}")
    for _ in range(declaration.count("*")):
        found = ctypes.POINTER(found) if found else ctypes.c_void_p
    return found


def constants(pattern: str) -> dict[str, int]:
    return {name: int(value) for name, value in re.findall(pattern, HEADER)}


class Header(unittest.TestCase):
    def test_constants(self) -> None:
        self.assertEqual(constants(r"IRK_STATUS_(\w+) = (\d+)"), Status.__members__)
        self.assertEqual(constants(r"IRK_TAG_(\w+) = (\d+)"), abi.Tag.__members__)
        ours = {name: value for name, value in vars(abi).items() if isinstance(value, int)}
        self.assertEqual(constants(r"#define IRK_(\w+) (\d+)"), ours)

    def test_structures(self) -> None:
        structures = re.findall(r"typedef struct Irk(\w+) \{(.*?)\}", HEADER, re.DOTALL)
        self.assertGreater(len(structures), 10)
        for name, body in structures:
            fields = [(re.findall(r"(\w+)(?:\)\(|$)", field)[0], ctype(field)) for field in body.split(";")[:-1]]
            self.assertEqual(list(getattr(abi, name)._fields_), fields, name)

    def test_functions(self) -> None:
        declared = dict(re.findall(r"IrkStatus irk_(\w+)\((.*?)\);", HEADER, re.DOTALL))
        for name, (args, out) in abi.FUNCTIONS.items():
            ours = [*args, ctypes.POINTER(out)] if out else list(args)
            self.assertEqual(ours, [ctype(arg) for arg in declared[name].split(",")], name)
