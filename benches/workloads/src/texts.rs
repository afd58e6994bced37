//! The inputs of `parse` and `print`: texts such as tensor and loop programs hold, from a seeded grammar.

use fastrand::Rng;
use std::collections::HashSet;

/// 1,200 distinct types.
pub fn types() -> Vec<String> {
    distinct("type", 1_200)
}

/// 2,800 distinct attributes.
pub fn attributes() -> Vec<String> {
    distinct("attribute", 2_800)
}

fn distinct(rule: &str, count: usize) -> Vec<String> {
    let (mut rng, mut seen) = (Rng::with_seed(1), HashSet::new());
    std::iter::repeat_with(|| expand(rule, &mut rng)).filter(|text| seen.insert(text.clone())).take(count).collect()
}

fn expand(rule: &str, rng: &mut Rng) -> String {
    match rule {
        "small" => rng.u32(1..17).to_string(),
        "medium" => rng.u32(1..500).to_string(),
        "large" => rng.u32(..2_000_000_000).to_string(),
        "power" => (1 << rng.u32(1..11)).to_string(),
        "decimal" => format!("{}.{}", rng.i32(-9..100), rng.u32(..1000)),
        "scientific" => format!("{}.{:06}e-0{}", rng.u32(1..10), rng.u32(..1_000_000), rng.u32(1..8)),
        "hex" => format!("{:016X}", rng.u64(..)),
        _ => {
            let templates = templates(rule);
            let pieces = templates[rng.usize(..templates.len())].split('$').enumerate();
            pieces.map(|(i, piece)| if i % 2 == 0 { piece.to_owned() } else { expand(piece, rng) }).collect()
        }
    }
}

/// What a rule may become, where `$name$` stands for another rule. A template that is repeated is more common.
fn templates(rule: &str) -> &'static [&'static str] {
    match rule {
        "type" => &[
            "$scalar$",
            "$tensor$",
            "$tensor$",
            "$memref$",
            "$memref$",
            "$vector$",
            "$function$",
            "$function$",
            "$function$",
            "tuple<$operands$>",
            "$foreign_type$",
        ],
        "integer_type" => &["i1", "i8", "i16", "i32", "i32", "i64", "index", "ui8", "si32"],
        "float_type" => &["f32", "f32", "f32", "f16", "bf16", "f64", "f8E4M3FN"],
        "scalar" => &["$integer_type$", "$float_type$"],
        "size" => &["$power$", "$power$", "$small$", "$medium$", "?"],
        "shape" => &["$size$x", "$size$x$size$x", "$size$x$size$x$size$x", "$small$x$size$x$size$x$power$x"],
        "tensor" => &[
            "tensor<$shape$$scalar$>",
            "tensor<$shape$$float_type$>",
            "tensor<$shape$$float_type$>",
            "tensor<$shape$complex<f32>>",
            "tensor<*x$scalar$>",
        ],
        "memref" => &[
            "memref<$shape$$scalar$>",
            "memref<$shape$$scalar$>",
            "memref<$shape$$scalar$, $small$>",
            "memref<$size$x$size$x$float_type$, $strided$>",
            "memref<$size$x$size$x$float_type$, affine_map<(d0, d1) -> (d1, d0)>>",
        ],
        "vector" => &["vector<$power$x$scalar$>", "vector<$small$x$power$x$scalar$>", "vector<[$power$]x$scalar$>"],
        "foreign_type" => &["!accel.token", "!accel.buffer<$shape$$scalar$>", "!accel.stream<$scalar$, $power$>"],
        "operand" => &["$scalar$", "$scalar$", "$scalar$", "$tensor$", "$tensor$", "$memref$", "$vector$"],
        "operands" => &["$operand$", "$operand$, $operand$", "$operand$, $operand$, $scalar$"],
        "function" => &["($operands$) -> $operand$", "($operands$) -> ()", "($operands$) -> ($scalar$, $operand$)"],

        "attribute" => &[
            "$integer$",
            "$integer$",
            "$float$",
            "$string$",
            "$symbol$",
            "$array$",
            "$dictionary$",
            "$dictionary$",
            "$dictionary$",
            "$elements$",
            "$elements$",
            "$dense_array$",
            "$affine$",
            "loc($location$)",
            "$foreign_attribute$",
            "$strided$",
            "$function$",
        ],
        "integer" => &["$medium$", "$medium$ : i32", "-$medium$ : i64", "$power$ : index", "$large$ : i64"],
        "float" => &["$decimal$ : f32", "$scientific$ : f32", "$decimal$ : f16", "$decimal$", "$scientific$ : f64"],
        "word" => &["conv", "matmul", "relu", "softmax", "encoder", "attention", "bias", "weight", "pool", "main"],
        "name" => &["$word$", "$word$_$medium$", "$word$_$word$_$small$"],
        "string" => &[r#""$name$""#, r#""model/$name$/$name$""#, r#""$word$ failed: %d\0A""#],
        "symbol" => &["@$name$", "@$name$", "@$name$::@$name$"],
        "array" => &[
            "[$small$, $small$, $medium$]",
            "[$string$, $string$]",
            "[$symbol$, $symbol$]",
            "[[$small$, $small$], [$small$]]",
            "[{$first_entry$}, {}]",
        ],
        "dictionary" => &["{$first_entry$}", "{$first_entry$, $entry$}", "{$first_entry$, $entry$, $last_entry$}"],
        "first_entry" => &["sym_name = $string$", "callee = $symbol$", "value = $integer$", "epsilon = $float$"],
        "entry" => {
            &["alignment = $power$ : i64", "strides = $dense_array$", "element_type = $scalar$", "axis = $small$"]
        }
        "last_entry" => &["inbounds", "transpose = true", "accel.pinned = false", r#"visibility = "private""#],
        "four_integers" => &["$medium$, $small$, -$small$, $medium$"],
        "four_floats" => &["$decimal$, $decimal$, $scientific$, $decimal$"],
        "elements" => &[
            "dense<$medium$> : tensor<$power$x$power$xi32>",
            "dense<$decimal$> : vector<$power$xf32>",
            "dense<[$four_integers$]> : tensor<4xi64>",
            "dense<[$four_floats$]> : tensor<4xf32>",
            "dense<[[$four_integers$], [$four_integers$]]> : tensor<2x4xi32>",
            "dense<[true, false, false, true]> : vector<4xi1>",
            r#"dense<"0x$hex$$hex$"> : tensor<16xi8>"#,
            "sparse<[[0, $small$], [$small$, 0]], [$decimal$, $decimal$]> : tensor<32x32xf32>",
        ],
        "dense_array" => &["array<i64: $small$, $small$>", "array<i32: $four_integers$>", "array<f32: $four_floats$>"],
        "strided" => &["strided<[$size$, 1]>", "strided<[$size$, $small$], offset: $size$>"],
        "dimension" => &["d0", "d1", "d2"],
        "index" => &["$dimension$", "$dimension$", "d0 * $power$ + d1", "d2 floordiv $power$", "d1 mod $power$"],
        "affine" => &[
            "affine_map<(d0, d1, d2) -> ($index$, $index$)>",
            "affine_map<(d0, d1, d2) -> ($index$, $index$, $index$)>",
            "affine_map<(d0)[s0] -> (-d0 + s0, $medium$)>",
            "affine_map<()[s0, s1] -> (s0 * $medium$ + s1 ceildiv $power$)>",
            "affine_set<(d0, d1)[s0] : (d0 - $small$ >= 0, -d1 + s0 - $small$ >= 0)>",
        ],
        "position" => &[r#""src/$word$.py":$medium$:$small$"#],
        "location" => &[
            "$position$",
            "$position$",
            r#""$name$"($position$)"#,
            "callsite($position$ at $position$)",
            "fused[$position$, $position$]",
        ],
        "foreign_attribute" => &["#accel.tile<$power$, $power$>", "#accel.target<name = $string$, cores = $small$>"],
        _ => panic!("no rule is called `{rule}`"),
    }
}
