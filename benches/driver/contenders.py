"""Builds each contender's program."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from .shell import BENCHES, TARGET, BenchError, output, progress

MLIR_LIBRARIES = ["MLIRAsmParser", "MLIRIR", "MLIRSupport", "LLVMSupport", "LLVMDemangle", "z", ":libzstd.so.1"]


@dataclass(frozen=True)
class Contender:
    """A command that takes a workload's name and prints `name figure` lines. Several may share a name."""

    name: str
    command: tuple[str | Path, ...]

    def workloads(self) -> list[str]:
        return output(*self.command, "--list").split()

    def run(self, workload: str) -> dict[str, float]:
        lines = output(*self.command, workload).splitlines()
        return {name: float(figure) for name, figure in map(str.split, lines)}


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


def build_all(llvm: Path) -> list[Contender]:
    """Every contender, with MLIR once in each of its modes."""
    ours, pliron, floor = (
        Contender(name, (_build_rust(f"bench-{name}", f"bench-{name}"),)) for name in ("irkind", "pliron", "floor")
    )
    texts = TARGET / "texts.txt"
    texts.write_text(output(_build_rust("workloads", "texts")))
    mlir = _build_mlir(llvm)
    return [ours, *(Contender("MLIR", (mlir, mode, texts)) for mode in ("single", "shared")), pliron, floor]


def _build_rust(package: str, program: str) -> Path:
    # One package at a time, so that no contender turns on features in another's dependencies.
    progress(f"building {program}")
    output("cargo", "build", "--quiet", "--release", "--package", package, "--target-dir", TARGET)
    return TARGET / "release" / program


def _build_mlir(llvm: Path) -> Path:
    program, stamp, sources = TARGET / "bench-mlir", TARGET / "bench-mlir.stamp", BENCHES / "mlir"
    command = [f"{llvm}/bin/clang++", "-std=c++17", "-O3", "-DNDEBUG", "-pthread", f"-isystem{llvm}/include"]
    command += [f"{sources}/workloads.cpp", f"-o{program}", f"-L{llvm}/lib", *(f"-l{lib}" for lib in MLIR_LIBRARIES)]
    inputs = [*sorted(sources.iterdir()), llvm / "lib/libMLIRIR.a"]
    recipe = repr((command, [path.stat().st_mtime_ns for path in inputs]))
    if not (program.exists() and stamp.exists() and stamp.read_text() == recipe):
        progress("building bench-mlir")
        output(*command)
        stamp.write_text(recipe)
    return program
