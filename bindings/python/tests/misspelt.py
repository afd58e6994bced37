"""Mistakes that a type checker must find. `mypy --strict` fails if one of these comments silences nothing."""

import irkind as ir
from irkind.dialects import llvm


@ir.define("!toy.vector")
class Vector(ir.Type):
    size: int


def mistakes(tensor: ir.RankedTensorType, array: llvm.ArrayType) -> None:
    print(tensor.shaep)  # type: ignore[attr-defined]
    print(array.element_tpye)  # type: ignore[attr-defined]
    print(Vector(4).sise)  # type: ignore[attr-defined]
    print(ir.F32Type.get().widht)  # type: ignore[attr-defined]
    llvm.PointerType.get(address_space="1")  # type: ignore[arg-type]
    llvm.LinkageAttr.get(llvm.Linkage.INTERNL)  # type: ignore[attr-defined]
    Vector("four")  # type: ignore[arg-type]
    ir.ArrayAttr.get([tensor])  # type: ignore[list-item]
    ir.StringAttr.get("a").value + 1  # type: ignore[operator]
