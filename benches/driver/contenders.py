"""Builds the programs of each part of the benchmark."""

import os
import shutil
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from .basics import PEERS
from .shell import BENCHES, ROOT, TARGET, BenchError, output, progress

MLIR_LIBRARIES = [
    *("libMLIRCAPIIR.a", "libMLIRLLVMDialect.a", "libMLIR*Interface*.a", "libMLIRDialect.a", "libMLIRPass.a"),
    "libMLIRDLTIDialect.a",
    *("libMLIRAnalysis.a", "libMLIR*Parser.a", "libMLIRBytecode*er.a", "libMLIRIR.a", "libMLIRSupport.a"),
    *("libLLVMAsmParser.a", "libLLVMBit*.a", "libLLVMCore.a", "libLLVMRemarks.a", "libLLVMBinaryFormat.a"),
    *("libLLVMTargetParser.a", "libLLVMSupport.a", "libLLVMDemangle.a"),
]
MLIR_MODES = ("single", "shared")
"""MLIR with its locking off, and on."""
WARM_HEAP = {"MALLOC_TRIM_THRESHOLD_": str(2**30), "MALLOC_MMAP_THRESHOLD_": str(2**25)}
"""Has glibc keep the memory that is freed, so that a pass after the first waits for no page fault."""


@dataclass(frozen=True)
class Contender:
    """A command that runs a workload and prints `name figure [checksum [description]]` lines.

    Several may share a name, and then the best of their figures counts.
    """

    name: str
    command: tuple[str | Path, ...]
    runs_all_at_once: bool = False
    """Whether it takes so long to start that one process runs all its workloads."""

    def workloads(self) -> list[str]:
        return ["all"] if self.runs_all_at_once else output(*self.command, "--list").split()

    def run(self, workload: str) -> list[list[str]]:
        """The fields of each line that it prints."""
        arguments = [] if self.runs_all_at_once else [workload]
        lines = output(*self.command, *arguments, variables=WARM_HEAP if workload == "replace" else {}).splitlines()
        return [line.split(maxsplit=3) for line in lines]


def find_llvm() -> Path:
    """The directory that holds MLIR's headers and static libraries, and Clang."""
    prefix = os.environ.get("MLIR_PREFIX")
    if not prefix and shutil.which("llvm-config-22"):
        prefix = output("llvm-config-22", "--prefix").strip()
    needed = ["include/mlir", "lib/libMLIRIR.a", "bin/clang++", "bin/llvm-config"]
    if not prefix or not all(Path(prefix, part).exists() for part in needed):
        raise BenchError(
            "MLIR 22 is missing: run `apt-get install libmlir-22-dev llvm-22-dev clang-22`, "
            "or set MLIR_PREFIX to an installation of all three"
        )
    return Path(prefix).resolve()


def _basics(llvm: Path) -> list[Contender]:
    ours, *others = (Contender(name, (_build_rust(f"bench-{name}"),)) for name in ("irkind", *PEERS))
    texts = TARGET / "texts.txt"
    texts.write_text(output(_build_rust("workloads", "texts")))
    mlir = _build_mlir(llvm, "bench-mlir", BENCHES / "mlir/workloads.cpp")
    return [ours, *(Contender("MLIR", (mlir, mode, texts)) for mode in MLIR_MODES), *others]


def _operations(llvm: Path) -> list[Contender]:
    ours = _build_rust("bench-operations")
    mlir = _build_mlir(llvm, "bench-mlir-operations", BENCHES / "operations/mlir/main.cpp")
    return [Contender("irkind", (ours,)), Contender("MLIR", (mlir,))]


def _c(llvm: Path) -> list[Contender]:
    progress("building irkind-c")
    output("cargo", "build", "--quiet", "--release", "--package=irkind-c", "--target-dir", TARGET, cwd=ROOT)
    library, headers = TARGET / "release/libirkind_c.a", ROOT / "bindings/c/include"
    ours = _compile(llvm, "bench-c", BENCHES / "bindings/irkind.c", headers, [library])
    mlir = _build_mlir(llvm, "bench-mlir-c", BENCHES / "bindings/mlir.c")
    return [Contender("irkind", (ours,)), *(Contender("MLIR", (mlir, mode)) for mode in MLIR_MODES)]


def _python(_: Path) -> list[Contender]:
    progress("installing irkind and jaxlib in target/venv")
    if not PYTHON.exists():
        output(sys.executable, "-m", "venv", PYTHON.parent.parent)
    output(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", ROOT, "numpy", "jaxlib")
    script = BENCHES / "bindings/python.py"
    return [Contender(name, (PYTHON, script, name.lower()), runs_all_at_once=True) for name in ("irkind", "MLIR")]


PYTHON = TARGET / "venv/bin/python"
"""The interpreter that has both packages, once the part `python` is built."""

PARTS: dict[str, Callable[[Path], list[Contender]]] = {
    "basics": _basics,
    "operations": _operations,
    "c": _c,
    "python": _python,
}
"""What builds the contenders of each part, given the result of `find_llvm`."""


def _build_rust(package: str, program: str | None = None) -> Path:
    # One package at a time, so that no contender turns on features in another's dependencies.
    progress(f"building {package}")
    output("cargo", "build", "--quiet", "--release", "--package", package, "--target-dir", TARGET)
    return TARGET / "release" / (program or package)


def _build_mlir(llvm: Path, program: str, source: Path) -> Path:
    libraries = [path for pattern in MLIR_LIBRARIES for path in sorted((llvm / "lib").glob(pattern))]
    return _compile(llvm, program, source, llvm / "include", libraries)


def _compile(llvm: Path, name: str, source: Path, headers: Path, libraries: Sequence[Path]) -> Path:
    """Builds a C or C++ program, unless its command and its inputs are those of the last time."""
    program, stamp = TARGET / name, TARGET / f"{name}.stamp"
    language = ["-xc"] if source.suffix == ".c" else ["-std=c++17"]
    command = [f"{llvm}/bin/clang++", "-O3", "-DNDEBUG", "-pthread", f"-isystem{headers}", f"-o{program}"]
    command += [*language, str(source), "-xnone", "-Wl,--gc-sections,--start-group", *map(str, libraries)]
    command += ["-Wl,--end-group", "-lz", "-l:libzstd.so.1"]
    inputs = [source, *sorted(source.parent.glob("*.h")), BENCHES / "mlir/harness.h", *libraries]
    recipe = repr((command, [path.stat().st_mtime_ns for path in inputs]))
    if not (program.exists() and stamp.exists() and stamp.read_text() == recipe):
        progress(f"building {name}")
        output(*command)
        stamp.write_text(recipe)
    return program
