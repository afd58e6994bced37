"""What depending on irkind or on pliron adds to a build."""

import json
import shutil
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from .shell import BENCHES, ROOT, output, progress


@dataclass(frozen=True)
class Footprint:
    """The crates that are compiled, macros and build scripts' included, and how long a cold release build takes."""

    crates: int
    dependencies: int
    """Those of the crates that are not the project's own."""
    seconds: float | None


def footprints(timed: bool) -> dict[str, Footprint]:
    """The footprints of `irkind` with `irkind-builtin`, and of `pliron`."""
    ours = [_by_path("irkind", ROOT / "ir"), _by_path("irkind-builtin", ROOT / "dialects/builtin")]
    return {"irkind": _footprint("irkind", ours, timed), "pliron": _footprint("pliron", ['pliron = "*"'], timed)}


def _by_path(crate: str, path: Path) -> str:
    return f"{crate} = {{ path = {json.dumps(str(path), ensure_ascii=False)} }}"


def _footprint(name: str, dependencies: list[str], timed: bool) -> Footprint:
    """Measures an empty library with these dependencies, at the versions in the benchmark's lock file."""
    with tempfile.TemporaryDirectory() as directory:
        probe = Path(directory)
        manifest = ["[workspace]", "[package]", 'name = "probe"', 'edition = "2024"', "[lib]", 'path = "lib.rs"']
        (probe / "Cargo.toml").write_text("\n".join([*manifest, "[dependencies]", *dependencies]))
        (probe / "lib.rs").touch()
        shutil.copy(BENCHES / "Cargo.lock", probe)

        tree = output("cargo", "tree", "--quiet", "--edges=normal,build", "--prefix=none", cwd=probe)
        crates = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}
        pulled_in = sum(not crate[0].startswith(name) for crate in crates)
        if not timed:
            return Footprint(len(crates), pulled_in, None)
        progress(f"timing a cold build of {name}")
        start = time.monotonic()
        output("cargo", "build", "--quiet", "--release", "--offline", "--target-dir=target", cwd=probe)
        return Footprint(len(crates), pulled_in, time.monotonic() - start)
