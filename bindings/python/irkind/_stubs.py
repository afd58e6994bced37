"""Writes the type stubs of the dialects' modules, whose classes exist only at run time."""

import importlib
import keyword
from pathlib import Path

from . import _native
from ._values import Value

_HEAD = """\
# Written by `write_stubs`; do not edit.
# mypy: disable-error-code="assignment, misc, override"

from typing import Any

import irkind
from irkind._native import Parameter
"""


def write_stubs(folder: str | Path) -> None:
    """Writes `dialects/NAME.pyi` under `folder` for each available dialect, so that type checkers know its classes."""
    (target := Path(folder, "dialects")).mkdir(parents=True, exist_ok=True)
    for dialect in _native.available_dialects():
        (target / f"{dialect}.pyi").write_text(_stub(dialect))


def _stub(dialect: str) -> str:
    module = importlib.import_module(f"{__package__}.dialects.{dialect}")
    public = vars(importlib.import_module(f"{__package__}"))
    classes: list[type[Value]] = [getattr(module, name) for name in module.__all__]

    def spelling(cls: type) -> str:
        return f"irkind.{cls.__name__}" if public.get(cls.__name__) is cls else cls.__name__

    lines = [_HEAD, "__all__ = [", *(f'    "{name}",' for name in module.__all__), "]", ""]
    for cls in classes:
        if spelling(cls) != cls.__name__:
            lines += [f"{cls.__name__} = {spelling(cls)}"]
            continue
        bases = [base for base in cls.__bases__ if base in classes or spelling(base) != base.__name__]
        root = "irkind.Type" if issubclass(cls, public["Type"]) else "irkind.Attribute"
        lines += ["", f"class {cls.__name__}({', '.join(map(spelling, bases)) or root}):", "    __slots__ = ()"]
        for name, member in vars(cls).items():
            if isinstance(member, _native.Parameter) and not keyword.iskeyword(name):
                lines += [f"    {name}: Parameter[Any]"]
        if "get" in vars(cls):
            lines += ["    @staticmethod", f"    def get(*args: Any, **kwargs: Any) -> {cls.__name__}: ..."]
    return "\n".join(lines) + "\n"
