//! Checks the example as a whole, and its folding against MLIR's.

use crate::{context, operation::Operation, optimize, read};
use fastrand::Rng;
use irkind_builtin::{FixedInt, FloatFormat, FloatValue};
use std::{
    fmt::Write as _,
    io::Write as _,
    process::{Command, Stdio},
};

fn run(passes: &[&str], text: &str) -> Result<String, String> {
    let mut out = Vec::new();
    optimize(text, passes, &mut out).map_err(|error| error.to_string())?;
    Ok(String::from_utf8(out).unwrap())
}

#[test]
fn a_module_keeps_its_aliases_and_resources() {
    let input = r#"
        #rows = affine_map<(d0) -> (d0 * 2)>
        "t.f"() ({
        ^bb0(%x: !gpu.tile<#rows> loc(#late)):  // a comment with a ( in it
          %p:2 = "t.pair"(%x)[^bb1] <{w = dense_resource<w> : tensor<1xi8>}> {unit} : (!gpu.tile<#rows>) -> (i1, i1)
        ^bb1:
          "t.use"(%p#1) : (i1) -> () loc(#late)
        }) : () -> ()
        #late = loc("a.c":1:2)
        {-# dialect_resources: { builtin: { w: "0x010000002A" } }, external_resources: { tool: { on: true } } #-}"#;
    let expected = r#"#map = affine_map<(d0) -> (d0 * 2)>
#loc = loc("a.c":1:2)
"t.f"() ({
^bb0(%x: !gpu.tile<#map> loc(#loc)):
  %p:2 = "t.pair"(%x)[^bb1] <{w = dense_resource<w> : tensor<1xi8>}> {unit} : (!gpu.tile<#map>) -> (i1, i1)
^bb1:
  "t.use"(%p#1) : (i1) -> () loc(#loc)
}) : () -> ()

{-#
  dialect_resources: {
    builtin: {
      w: "0x010000002A"
    }
  }
#-}
{-#
  external_resources: { tool: { on: true } }
#-}
"#;
    assert_eq!(run(&[], input).unwrap(), expected);
    assert_eq!(run(&[], &expected.replace('\n', "\r\n")).unwrap(), expected);
}

#[test]
fn passes_fold_and_convert() {
    let input = r#"
        %a = "arith.constant"() <{value = dense<[1, -2]> : vector<2xindex>}> : () -> vector<2xindex>
        %b = "arith.muli"(%a, %a) : (vector<2xindex>, vector<2xindex>) -> vector<2xindex>
        %z = "arith.constant"() <{value = 0 : index}> : () -> index
        %q = "arith.divsi"(%z, %z) : (index, index) -> index
        %w = "arith.index_cast"(%q) : (index) -> i64
        "t.use"(%b) : (vector<2xindex>) -> ()"#;
    let expected = r#"%b = "arith.constant"() <{value = dense<[1, 4]> : vector<2xi32>}> : () -> vector<2xi32>
%z = "arith.constant"() <{value = 0 : i32}> : () -> i32
%q = "arith.divsi"(%z, %z) : (i32, i32) -> i32
%w = "arith.extsi"(%q) : (i32) -> i64
"t.use"(%b) : (vector<2xi32>) -> ()
"#;
    assert_eq!(run(&["--fold", "--index-to-i32"], input).unwrap(), expected);
}

#[test]
fn bad_input_is_an_error() {
    let error = |passes: &[&str], text: &str| run(passes, text).unwrap_err();
    assert!(error(&[], "func.func @f()").contains("the generic form"));
    assert!(error(&[], r#""t.a"() : () -> () loc(#nowhere)"#).contains("no alias `#nowhere`"));
    assert!(error(&[], &r#""t.a"() ({"#.repeat(10_000)).contains("nests"));
    assert!(error(&["--index-to-i32"], r#""t.a"() {n = 5000000000 : index} : () -> ()"#).contains("5000000000"));
}

/// An element type, with its width.
type Element = (String, u32);

fn integer(rng: &mut Rng) -> Element {
    let width = if rng.bool() { rng.u32(1..=130) } else { [1, 2, 8, 32, 64, 65, 128, 200][rng.usize(..8)] };
    (format!("i{width}"), width)
}

fn float(rng: &mut Rng) -> Element {
    let known = FloatFormat::ALL.iter().map(|&format| (format.to_string(), format.width()));
    // MLIR 22 does not have the format that came after it.
    let known: Vec<_> = known.filter(|(name, _)| name != "f8E5M3FNU").collect();
    rng.choice(known).unwrap()
}

/// Random bits in hex, often with a short run of ones, which gives small numbers, extremes, infinities and NaNs.
fn literal(rng: &mut Rng, element: &Element, may_signal: bool) -> String {
    let &(ref name, width) = element;
    let ones = |count| FixedInt::all_ones(count).zero_resize(width);
    let mut bits = match rng.u8(..4) {
        0 => ones(rng.u32(1..=width.min(16))).shl(width - rng.u32(..=width.min(16))),
        1 => FixedInt::wrapping(width, rng.i64(-3..9)),
        _ => FixedInt::wrapping(width, rng.i128(..)).rotate_left(rng.u32(..width)),
    };
    if name == "index" {
        return bits.to_signed().to_string();
    }
    // MLIR changes the bits of an `f80` unless bit 63 says whether the exponent is above zero.
    if width == 80 {
        let (exponent, bit) = (bits.shl(1).logical_shr(65), FixedInt::wrapping(80, 1).shl(63));
        bits = bits.or(&bit).and_then(|set| if exponent.is_zero() { set.xor(&bit) } else { Ok(set) }).unwrap();
    }
    let float =
        FloatFormat::from_keyword(name).and_then(|format| FloatValue::from_bits(format, bits.to_unsigned().to_u128()?));
    if !may_signal && float.is_some_and(FloatValue::is_signaling) {
        return literal(rng, element, may_signal);
    }
    let nibbles = (0..width.div_ceil(4)).rev().map(|at| bits.logical_shr(4 * at).zero_resize(4).to_u64().unwrap());
    nibbles.fold("0x".into(), |text, nibble| format!("{text}{nibble:X}"))
}

/// An operation on random constants, with one use of its result. The names of its values end in `case`.
fn random_case(rng: &mut Rng, case: usize) -> String {
    let mut text = String::new();
    let mut pick = |names: &'static str| rng.choice(names.split(' ').collect::<Vec<_>>()).unwrap();
    let on_integers = pick(
        "addi subi muli divsi divui ceildivsi ceildivui floordivsi remsi remui andi ori xori shli shrsi shrui maxsi \
         maxui minsi minui",
    );
    let on_floats = pick("addf subf mulf divf remf maximumf minimumf maxnumf minnumf");
    let casts = [pick("extsi extui"), pick("sitofp uitofp"), pick("fptosi fptoui"), pick("index_cast index_castui")];
    let (i, j, f, g) = (integer(rng), integer(rng), float(rng), float(rng));
    let (bit, index, bits_of_f) = (("i1".to_owned(), 1), ("index".to_owned(), 64), (format!("i{}", f.1), f.1));
    let (name, operands, result, predicate) = match rng.u8(..20) {
        0..5 => (on_integers, vec![&i, &i], &i, None),
        5 => (on_integers, vec![&index, &index], &index, None),
        6..11 => (on_floats, vec![&f, &f], &f, None),
        11 => ("cmpi", vec![&i, &i], &bit, Some(rng.u8(..10))),
        12 => ("cmpf", vec![&f, &f], &bit, Some(rng.u8(..16))),
        13 if i.1 != j.1 => (if i.1 < j.1 { casts[0] } else { "trunci" }, vec![&i], &j, None),
        14 if f.1 != g.1 => (if f.1 < g.1 { "extf" } else { "truncf" }, vec![&f], &g, None),
        15 => (casts[1], vec![&i], &f, None),
        16 => (casts[2], vec![&f], &i, None),
        17 if rng.bool() => (casts[3], vec![&i], &index, None),
        17 => ("bitcast", vec![&bits_of_f], &f, None),
        18 => ("select", vec![&bit, &i, &i], &i, None),
        _ => ("negf", vec![&f], &f, None),
    };
    // What MLIR makes of a signaling NaN here depends on whether it is a splat.
    let may_signal = !["minnumf", "maxnumf", "extf"].contains(&name);
    // MLIR folds `cmpf` only on scalars.
    let lanes = if name == "cmpf" { 0 } else { rng.usize(..3).pow(2) };
    let ty = |(name, _): &Element| if lanes == 0 { name.clone() } else { format!("vector<{lanes}x{name}>") };
    for (position, &operand) in operands.iter().enumerate() {
        let elements: Vec<_> = (0..lanes.max(1)).map(|_| literal(rng, operand, may_signal)).collect();
        let (value, ty) =
            (if lanes == 0 { elements.concat() } else { format!("dense<[{}]>", elements.join(", ")) }, ty(operand));
        writeln!(text, r#"%c{case}_{position} = "arith.constant"() <{{value = {value} : {ty}}}> : () -> {ty}"#)
            .unwrap();
    }
    let names = (0..operands.len()).map(|position| format!("%c{case}_{position}")).collect::<Vec<_>>().join(", ");
    let (inputs, result) = (operands.into_iter().map(ty).collect::<Vec<_>>().join(", "), ty(result));
    let properties = predicate.map(|number| format!("<{{predicate = {number}}}>")).unwrap_or_default();
    writeln!(text, r#"%r{case} = "arith.{name}"({names}) {properties} : ({inputs}) -> {result}"#).unwrap();
    writeln!(text, r#""t.use"(%r{case}) : ({result}) -> ()"#).unwrap();
    text
}

/// The constant that each `t.use` is given, if it is given one.
fn results(text: &str) -> Vec<Option<String>> {
    let ctx = context();
    let module = read::module(&ctx, text).unwrap();
    let operations = module.operations.first().and_then(|op| op.regions.first());
    let operations = operations.map_or(&module.operations, |blocks| &blocks[0].operations);
    let value = |used: &Operation| {
        let source = operations.iter().find(|op| op.results == used.operands)?;
        source.lookup::<irkind::Attribute>("value").map(|value| value.to_string())
    };
    operations.iter().filter(|op| op.name.as_bytes() == b"t.use").map(value).collect()
}

fn canonicalized(text: &str) -> String {
    let mut child = Command::new("mlir-opt-22")
        .args(["--allow-unregistered-dialect", "--canonicalize", "--mlir-print-op-generic"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "mlir-opt fails on:\n{text}");
    String::from_utf8(output.stdout).unwrap()
}

fn folded(cases: &[String]) -> Vec<Option<String>> {
    results(&run(&["--fold"], &cases.concat()).unwrap())
}

/// Whether the case has a format with no NaN or no sign. A result may then be one that the format cannot hold. We leave
/// such an operation alone, and MLIR crashes or makes a constant that is not valid.
fn has_partial_format(case: &str) -> bool {
    let is_partial = |format: &&FloatFormat| !format.has_sign() || !format.has_nan();
    FloatFormat::ALL.iter().filter(is_partial).any(|format| case.contains(&format.to_string()))
}

#[test]
#[ignore = "needs mlir-opt-22, from Debian's mlir-22-tools"]
fn folding_agrees_with_mlir() {
    const CASES: usize = 6000;
    let mut rng = Rng::with_seed(15);
    let cases = Vec::from_iter((0..CASES).map(|case| random_case(&mut rng, case)));
    let (cases, ours): (Vec<_>, Vec<_>) = (cases.iter().cloned().zip(folded(&cases)))
        .filter(|(case, ours)| ours.is_some() || !has_partial_format(case))
        .unzip();
    let theirs = cases.chunks(200).flat_map(|batch| results(&canonicalized(&batch.concat())));

    let mut agreed = 0;
    for ((case, ours), theirs) in cases.iter().zip(ours).zip(theirs) {
        let is_excused = match (&ours, &theirs) {
            // MLIR gives up on the least integer, although the quotient fits.
            (Some(_), None) => case.contains("ceildivsi"),
            // The result is undefined, so any value is right. MLIR checks only a vector's last element, and takes the
            // -1 of an `i1` for 1.
            (None, Some(_)) => {
                ["arith.sh", "div"].iter().any(|name| case.contains(name))
                    && ["vector<4", "i1)", "i1>)"].iter().any(|ty| case.contains(ty))
            }
            _ => false,
        };
        assert!(ours == theirs || is_excused, "{case}gives {ours:?}, and in MLIR {theirs:?}");
        agreed += usize::from(ours.is_some() && ours == theirs);
    }
    assert!(agreed > CASES * 3 / 4, "only {agreed} were folded by both");
}
