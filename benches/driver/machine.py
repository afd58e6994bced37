"""Names the hardware and the versions that were measured."""

import os
import platform
import re
from pathlib import Path

from .contenders import PYTHON
from .shell import output


def describe(llvm: Path, with_python: bool) -> str:
    """One sentence, for the head of the report."""
    model = re.search(r"^model name\s*: (.*)$", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    gibibytes = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    hardware = (
        f"{model[1] if model else 'unknown processor'}, {len(os.sched_getaffinity(0))} cores, {gibibytes:.0f} GiB"
    )
    versions = [
        f"rustc {output('rustc', '--version').split()[1]}",
        f"MLIR {output(llvm / 'bin/llvm-config', '--version').strip()} (static, Clang `-O3`)",
        *(f"{crate} {_locked_version(crate)}" for crate in ("irkind", "pliron", "internity")),
    ]
    if with_python:
        jaxlib = output(PYTHON, "-c", "from jaxlib.version import __version__; print(__version__)")
        versions += [output(PYTHON, "--version").strip(), f"jaxlib {jaxlib.strip()}"]
    return f"{hardware}, {platform.system()} on {platform.machine()}; {', '.join(versions)}."


def _locked_version(crate: str) -> str:
    return re.split("[@#]", output("cargo", "pkgid", "--quiet", crate).strip())[-1]
