"""Writes the type stubs of the dialects' modules, whose classes exist only at run time."""

import re
from enum import Enum
from importlib import import_module
from inspect import Parameter, Signature
from pathlib import Path
from textwrap import indent
from typing import Any

from . import _native
from ._schema import Record

# In a package that `export_package!` built, its sources by their paths. They are not on disk there.
EMBEDDED: dict[str, str] = {}

_HEAD = """\
# Written by `write_stubs`; do not edit.
# mypy: disable-error-code="assignment, misc, override, overload-cannot-match"

import builtins
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, overload

import {package} as ir
from {package} import _llvm, _quant, _schema
"""


def write_stubs(folder: str | Path) -> None:
    """Writes `dialects/NAME.pyi` under `folder` for each available dialect, so that type checkers know its classes.

    A package of your own also writes the stubs of all its other classes, which makes `folder` a typed package.
    """
    files = {}
    for path, source in EMBEDDED.items():
        files[f"{path}.pyi"] = "# mypy: ignore-errors\n" + re.sub(
            r"(?m)^(from|import) irkind", rf"\1 {__package__}", source
        )
    if EMBEDDED and not Path(folder, "__init__.py").exists():
        files |= {
            "__init__.py": f"from .{__package__} import *\nfrom .{__package__} import __all__, __doc__\n",
            "py.typed": "",
        }
    dialects = _native.available_dialects()
    files |= {f"dialects/{name}.pyi": _stub(name) for name in dialects}
    files["dialects/__init__.pyi"] = "".join(f"from . import {name} as {name}\n" for name in dialects)
    Path(folder, "dialects").mkdir(parents=True, exist_ok=True)
    for path, text in files.items():
        Path(folder, path).write_text(text, "utf-8")


def _stub(dialect: str) -> str:
    module = import_module(f"{__package__}.dialects.{dialect}")
    parts = []
    for name in module.__all__:
        spelling = _spelling(cls := getattr(module, name), module)
        parts.append(_class(cls, module) if spelling == name else f"{name} = {spelling}")
    text = "\n\n".join(parts)
    others = [name for name in _native.available_dialects() if re.search(rf"(?<![\w#!`]){name}\.[A-Z]", text)]
    imports = "".join(f"from {__package__}.dialects import {name}\n" for name in others)
    return f"{_HEAD.format(package=__package__)}{imports}\n{text}\n"


def _spelling(cls: type, module: Any) -> str:
    if vars(import_module(str(__package__))).get(cls.__name__) is cls:
        return f"ir.{cls.__name__}"
    # An interface that was made at run time belongs to each module whose kinds have it.
    if cls.__module__ in (module.__name__, __package__):
        return cls.__name__
    return f"{cls.__module__.rpartition('.')[2]}.{cls.__name__}"


def _doc(text: str | None) -> str:
    return (
        '"""{}"""'.format(text.replace("\\", "\\\\").replace('"""', r"\"\"\"") + " " * text.endswith('"'))
        if text
        else "..."
    )


def _class(cls: Any, module: Any) -> str:
    members, bases, lines = vars(cls), [_spelling(base, module) for base in cls.__bases__], [_doc(cls.__doc__)]
    if issubclass(cls, Enum):
        bases = ["StrEnum"]
        lines += [f"{member.name} = {member.value!r}" for member in cls]
        lines += [
            _class(each, module) for each in members.values() if isinstance(each, type) and issubclass(each, Record)
        ]
    hints = members.get("__annotations__", {})
    # A member such as `bytes` hides the built-in class of that name from the annotations around it.
    hidden = "|".join(hints.keys() & {"bool", "bytes", "float", "int", "list", "str"}) or "(?!)"

    def qualified(hint: str) -> str:
        return re.sub(rf"(?<![\w.])({hidden})\b", r"builtins.\1", hint)

    def function(head: str, signature: Signature, result: str, doc: str | None) -> list[str]:
        """Where an optional argument comes before a required one, a second overload takes them all by position."""
        params = [*signature.parameters.values()]
        forms = [params]
        if any(param.kind == param.KEYWORD_ONLY and param.name != "context" for param in params):
            last = max(at for at, param in enumerate(params) if param.default is param.empty)
            required = [Parameter(each.name, each.POSITIONAL_OR_KEYWORD, annotation=each.annotation) for each in params]
            forms.append(required[: last + 1] + params[last + 1 :])
        texts = []
        for form in forms:
            items = [
                f"{each.name}: {qualified(each.annotation)}{' = ...' * (each.default is not each.empty)}"
                for each in form
            ]
            if keyword_only := [at for at, each in enumerate(form) if each.kind == each.KEYWORD_ONLY]:
                items.insert(keyword_only[0], "*")
            body = indent(_doc(doc), "    ")
            texts.append("@overload\n" * (len(forms) > 1) + f"{head}{', '.join(items)}) -> {result}:\n{body}")
        return texts

    if "__match_args__" in members:
        lines.append(f"__match_args__ = {cls.__match_args__!r}")
    for name, hint in hints.items():
        lines.append(
            f"@property\ndef {name}(self) -> {qualified(hint)}:\n{indent(_doc(members[name].__doc__), '    ')}"
        )
    if issubclass(cls, Record):
        lines += function("def __init__(self, ", cls.__signature__, "None", None)
    elif "get" in members:
        lines += function("@staticmethod\ndef get(", cls.get.__signature__, cls.__name__, cls.get.__doc__)
    return f"class {cls.__name__}({', '.join(bases)}):\n" + indent("\n".join(lines), "    ")
