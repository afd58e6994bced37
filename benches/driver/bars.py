"""The figures that irkind is held to."""

from dataclasses import dataclass

from .measure import Figures


@dataclass(frozen=True)
class Workload:
    """A workload that is compared with MLIR. `bar` is the least that MLIR's figure divided by ours may be."""

    name: str
    bar: float
    operation: str

    def ratio(self, figures: Figures) -> float:
        return figures["MLIR", self.name] / figures["irkind", self.name]

    def holds(self, figures: Figures) -> bool:
        return self.ratio(figures) >= self.bar


WORKLOADS = [
    Workload("string_hit", 2.5, "get one of 10,000 existing strings"),
    Workload("integer_hit", 2.5, "get `i64`, then one of 10,000 existing integers"),
    Workload("tensor_hit", 2.2, "get `f32`, then one of 10,000 existing rank-4 tensor types"),
    Workload("array_hit", 2.2, "get an existing array of 8 attributes"),
    Workload("dictionary_hit", 2.5, "get an existing dictionary from 4 unsorted entries"),
    Workload("string_miss", 2.5, "make one of 1,000,000 new strings"),
    Workload("integer_miss", 2.5, "the same, integers 4,096 apart"),
    Workload("tensor_miss", 2.5, "the same, tensor types"),
    Workload("string_hit_2threads", 3.0, "`string_hit` on two threads, wall time"),
    Workload("string_miss_2threads", 3.0, "`string_miss` on two threads, wall time"),
    Workload("string_bytes", 1.2, "resident memory per value after `string_miss`"),
    Workload("integer_bytes", 1.0, "the same after `integer_miss`"),
    Workload("tensor_bytes", 1.1, "the same after `tensor_miss`"),
    Workload("context_new", 10.0, "make a context, get `i32`, drop it"),
    Workload("isa_hot", 1.2, "`isa` over 1,024 mixed attributes"),
    Workload("isa_cold", 5.0, "`isa` over 1,000,000 shuffled attributes"),
    Workload("dyn_cast_hot", 1.0, "`dyn_cast` to a string and read its length"),
    Workload("interface_call", 2.5, "`dyn_cast` to `ShapedType` and read the shape, four kinds mixed"),
    Workload("replace", 2.5, "replace `f32` by `f16` in one of 10,000 function types"),
    Workload("parse", 3.0, "parse one of 4,000 texts into a fresh context"),
    Workload("print", 3.0, "print one of them"),
]

MAX_AWKWARD_RATIO = 1.5
"""The most that awkward keys may cost, as a multiple of ordinary ones."""

MAX_CRATES = 20
"""The most crates that `irkind` and `irkind-builtin` may pull into a build, besides the project's own."""
