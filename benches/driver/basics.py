"""The workloads of the main table and the chart."""

BASICS = {
    "string_hit": "get one of 10,000 existing strings",
    "string_hit_random": "the same, of 100,000 in a random order",
    "integer_hit": "get `i64`, then one of 10,000 existing integers",
    "tensor_hit": "get `f32`, then one of 10,000 existing rank-4 tensor types",
    "array_hit": "get an existing array of 8 attributes",
    "dictionary_hit": "get an existing dictionary from 4 unsorted entries",
    "string_miss": "make one of 1,000,000 new strings",
    "integer_miss": "the same, integers 4,096 apart",
    "tensor_miss": "the same, tensor types",
    "string_hit_2threads": "`string_hit` on two threads, wall time",
    "string_miss_2threads": "`string_miss` on two threads, wall time",
    "string_bytes": "resident memory per value after `string_miss`",
    "integer_bytes": "the same after `integer_miss`",
    "tensor_bytes": "the same after `tensor_miss`",
    "context_new": "make a context, get `i32`, drop it",
    "isa_hot": "`isa` over 1,024 mixed attributes",
    "isa_cold": "`isa` over 1,000,000 shuffled attributes",
    "dyn_cast_hot": "`dyn_cast` to a string and read its length",
    "interface_call": "`dyn_cast` to `ShapedType` and read the shape, four kinds mixed, through `inline_for`",
    "interface_table": "the same, through an interface's table",
    "replace": "replace `f32` by `f16` in one of 10,000 function types, on a warm heap",
    "parse": "parse one of 4,000 texts into a fresh context",
    "print": "print one of them",
}
"""What one operation of each is."""

PEERS = ("pliron", "internity", "floor")
"""The contenders in Rust that stand beside irkind."""
