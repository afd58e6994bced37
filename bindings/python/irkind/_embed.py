"""Runs the package's sources inside an extension module that `export_package!` defined. Only Rust runs this file."""

import linecache
import sys
from types import ModuleType


def embed(extension: ModuleType, native: ModuleType, sources: list[tuple[str, str]], native_stub: str) -> None:
    # maturin puts the extension `toy.toy` in a package `toy` that takes all of its names.
    package = extension.__name__.rpartition(".")[0] or extension.__name__
    sys.modules.setdefault(package, extension)
    sys.modules[f"{package}._native"] = native
    for file, source in sources:
        name, path = f"{package}.{file.removesuffix('/__init__')}", f"<{package}>/{file}.py"
        module = ModuleType(package) if file == "__init__" else sys.modules.setdefault(name, ModuleType(name))
        module.__package__ = name if file.endswith("/__init__") else package
        linecache.cache[path] = len(source), None, source.splitlines(keepends=True), path
        exec(compile(source, path, "exec"), vars(module))
    sys.modules[f"{package}._stubs"].EMBEDDED.update(sources, _native=native_stub)
    vars(extension).update({name: getattr(module, name) for name in (*module.__all__, "__all__", "__doc__")})
