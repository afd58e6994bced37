"""Times irkind beside jaxlib on models that JAX exports, and prints a Markdown table. It needs Linux and `jax`.

| Task | irkind | jaxlib |
|---|---|---|
| load | Maps the file and reads every attribute and type | `Module.parseFile`, which also builds the operations |
| rewrite | Loads, and writes a file through a rule that changes nothing | Loads, and calls `write_bytecode` |
| edit | The same, doubling each `f32` matrix | Deserializes, doubles them with NumPy, and serializes |

Each figure comes from a process of its own: the fastest of at least three passes, each in a new context whose dialects
are loaded already, and the rise in peak memory during the first, mapped pages included. The models are made once and
kept in `benches/target/exports`.
"""

import argparse
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import jax
import numpy as np
from jax._src.interpreters.mlir import make_ir_context
from jaxlib.mlir import ir
from jaxlib.mlir.dialects import stablehlo

BENCHES = Path(__file__).resolve().parent.parent
FILES = BENCHES / "target/exports"
TASKS = "load", "rewrite", "edit"
# The width of each model, its layers with a weight matrix, and its layers of four operations with none.
MODELS = {"1MB": (128, 16, 0), "1GB": (2048, 64, 0), "100k-operations": (8, 1, 25_000)}


def export(width: int, dense_layers: int, light_layers: int) -> bytes:
    """A portable artifact in which each layer has a scope of its own, and so has its own locations."""
    weights = np.random.default_rng(0).random((dense_layers, width, width), np.float32)

    def model(values: jax.Array) -> jax.Array:
        for index in range(dense_layers + light_layers):
            with jax.named_scope(f"layer{index}"):
                if index < dense_layers:
                    values = jax.lax.tanh(values @ weights[index])
                else:
                    values = jax.lax.add(jax.lax.mul(jax.lax.tanh(values), jax.lax.sin(values)), values)
        return values

    return bytes(jax.export.export(jax.jit(model))(np.ones((1, width), np.float32)).mlir_module_serialized)


def double_matrix(operation: ir.Operation) -> ir.WalkResult:
    if operation.name == "stablehlo.constant":
        weights = np.asarray(ir.DenseElementsAttr(operation.attributes["value"]))
        if weights.ndim == 2 and weights.dtype == np.float32:
            operation.attributes["value"] = ir.DenseElementsAttr.get(weights * 2)
    return ir.WalkResult.ADVANCE


def jaxlib_seconds(task: str, source: Path, target: Path) -> float:
    with make_ir_context() as ctx, target.open("wb") as out:
        start = time.perf_counter()
        if task == "edit":
            module = stablehlo.deserialize_portable_artifact(ctx, source.read_bytes())
            module.operation.walk(double_matrix)
            out.write(stablehlo.serialize_portable_artifact(module, stablehlo.get_current_version(), True))
        else:
            module = ir.Module.parseFile(str(source))
            if task == "rewrite":
                module.operation.write_bytecode(out)
        out.flush()
        return time.perf_counter() - start


def peak_bytes() -> int:
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024


def measure(run: Callable[[], float]) -> None:
    """Prints the same two figures as `src/main.rs`."""
    before = peak_bytes()
    passes = [run()]
    memory = peak_bytes() - before
    while len(passes) < 3 or sum(passes) < 0.5:
        passes.append(run())
    print(min(passes), memory)


def compare(names: list[str]) -> None:
    subprocess.run(["cargo", "build", "--quiet", "--release", "-p", "bench-exports"], cwd=BENCHES, check=True)
    programs = [str(BENCHES / "target/release/bench-exports")], [sys.executable, __file__, "--jaxlib"]
    FILES.mkdir(parents=True, exist_ok=True)
    print("| Model | File | Task | irkind | jaxlib | Speed | irkind's memory | jaxlib's memory |\n" + "|---" * 8 + "|")
    for name in names:
        source, target = FILES / f"{name}.mlirbc", FILES / "output.mlirbc"
        if not source.exists():
            target.write_bytes(export(*MODELS[name]))
            target.rename(source)
        for task in TASKS:
            outputs = (subprocess.check_output([*program, task, str(source), str(target)]) for program in programs)
            (ours, our_bytes), (theirs, their_bytes) = (map(float, output.split()) for output in outputs)
            times = f"{ours * 1e3:.2f} ms | {theirs * 1e3:.2f} ms | {theirs / ours:.1f}x"
            size, *memory = (f"{count / 1e6:.1f} MB" for count in (source.stat().st_size, our_bytes, their_bytes))
            print(f"| {name} | {size} | {task} | {times} | {' | '.join(memory)} |", flush=True)
        target.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", nargs="+", choices=MODELS, default=list(MODELS), help="run only these models")
    parser.add_argument("--jaxlib", nargs=3, metavar=("TASK", "INPUT", "OUTPUT"), help="measure jaxlib on one file")
    args = parser.parse_args()
    if args.jaxlib:
        task, source, target = args.jaxlib
        measure(lambda: jaxlib_seconds(task, Path(source), Path(target)))
    else:
        compare(args.only)


if __name__ == "__main__":
    main()
