//! Compares the layouts of seeded random types with those that MLIR's `DataLayout` gives.

use crate::context;
use crate::layout::{I386, X86_64, target};
use fastrand::Rng;
use irkind::{Context, Order, Type, Walk};
use irkind_builtin::{ComplexType, FloatFormat, FloatType, IndexType, IntegerType, Signedness, VectorType};
use irkind_dlti::DataLayout;
use irkind_llvm::{ArrayType, IdentifiedStructType, LiteralStructType, PointerType, PpcFp128Type, StructType};
use std::{fmt::Write, fs, path::Path, process::Command};

const TYPES_PER_TARGET: usize = 2000;

/// A made-up target with the sorts of entry that the real ones lack.
const ODD: &str = "#dlti.dl_spec<
    index = 24, si48 = dense<[16, 128]> : vector<2xi64>, i48 = dense<32> : vector<1xi64>,
    i16 = dense<[8, 32]> : vector<2xi64>, f32 = dense<[16, 64]> : vector<2xi64>,
    !llvm.ppc_fp128 = dense<64> : vector<1xi64>, !llvm.ptr<3> = dense<[48, 16, 64, 20]> : vector<4xi64>,
    !llvm.ptr<270> = dense<[16, 8, 16]> : vector<3xi64>, !llvm.struct<()> = dense<[32, 64]> : vector<2xi64>>";

fn number<'c>(ctx: &'c Context, rng: &mut Rng) -> Type<'c> {
    let signedness = rng.choice([Signedness::Signless, Signedness::Signed, Signedness::Unsigned]).unwrap();
    match rng.u8(..6) {
        0..2 => IntegerType::get(ctx, 1 << rng.u32(..9)).into(),
        2 => IntegerType::get_with(ctx, rng.u32(1..200), signedness).into(),
        3 if rng.bool() => PpcFp128Type::get(ctx).into(),
        _ => {
            let known_to_mlir = FloatFormat::ALL.iter().filter(|&&format| format != FloatFormat::F8E5M3FNU);
            FloatType::get(ctx, *rng.choice(known_to_mlir.collect::<Vec<_>>()).unwrap()).into()
        }
    }
}

fn scalar<'c>(ctx: &'c Context, rng: &mut Rng) -> Type<'c> {
    match rng.u8(..6) {
        0 => IndexType::get(ctx).into(),
        1 => PointerType::get_with(ctx, rng.choice([0, 3, 270, 272]).unwrap()).into(),
        _ => number(ctx, rng),
    }
}

fn random_type<'c>(ctx: &'c Context, rng: &mut Rng, depth: u32) -> Type<'c> {
    let fields = |rng: &mut Rng| (0..rng.usize(..6)).map(|_| random_type(ctx, rng, depth + 1)).collect::<Vec<_>>();
    match rng.u8(..if depth < 3 { 10 } else { 5 }) {
        0..3 => scalar(ctx, rng),
        3 => ComplexType::get(ctx, number(ctx, rng)).into(),
        4 => {
            let shape: Vec<_> = (0..rng.usize(1..4)).map(|_| rng.i64(1..10)).collect();
            // MLIR cannot put a scalable vector in an array.
            let scalable: Vec<_> = shape.iter().map(|_| depth == 0 && rng.bool()).collect();
            VectorType::get_with(ctx, &shape, scalar(ctx, rng), &scalable).into()
        }
        5..7 => ArrayType::get(ctx, rng.u64(..9), random_type(ctx, rng, depth + 1)).into(),
        7..9 => LiteralStructType::get_with(ctx, &fields(rng), rng.bool()).into(),
        _ => {
            let named = IdentifiedStructType::get(ctx, &rng.u64(..).to_string());
            named.set_fields(&fields(rng)).unwrap();
            named.into()
        }
    }
}

/// Whether MLIR 22 lays `ty` out as a machine does. It gives a field its size and not its stride, and mostly ignores
/// the entry for a complex number's element.
fn mlir_is_right<'c>(target: &DataLayout<'c>, ty: Type<'c>) -> bool {
    let is_padded = |&field: &Type<'c>| target.of(field).is_ok_and(|layout| layout.size() != layout.stride());
    let walk = ty.walk(Order::Pre, |part| {
        let fields = part.dyn_cast().and_then(StructType::fields).unwrap_or_default();
        if part.isa::<ComplexType>() || fields.iter().any(is_padded) { Walk::Stop } else { Walk::Advance }
    });
    walk != Walk::Stop
}

/// The line that `layout_oracle.cpp` prints for a type.
fn answer<'c>(target: &DataLayout<'c>, ty: Type<'c>) -> String {
    let layout = target.of(ty).unwrap();
    let (size, abi, preferred) = (layout.size(), layout.abi_alignment, layout.preferred_alignment);
    let (bits, scalable, index) = (layout.size_in_bits, u8::from(layout.is_scalable), layout.index_width.unwrap_or(0));
    let offsets = target.field_offsets(ty).unwrap_or_default();
    let line = format!("bits {bits} size {size} scalable {scalable} abi {abi} preferred {preferred} index {index}");
    offsets.iter().fold(line, |line, offset| format!("{line} @{offset}"))
}

#[track_caller]
fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Builds the oracle, unless it is newer than its source.
fn build_oracle(binary: &Path) {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/api/layout_oracle.cpp");
    let modified = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if modified(binary) < modified(&source) {
        let llvm = run(Command::new("llvm-config-22").arg("--prefix"));
        let llvm = llvm.trim();
        let paths = [format!("-I{llvm}/include"), format!("-L{llvm}/lib"), format!("-Wl,-rpath,{llvm}/lib")];
        let flags = ["-std=c++17", "-DNDEBUG", "-w", "-lMLIR", "-lLLVM", "-o"];
        run(Command::new("c++").arg(source).args(paths).args(flags).arg(binary));
    }
}

#[test]
#[ignore = "needs a C++ compiler, and Debian's libmlir-22-dev and llvm-22-dev"]
fn layouts_are_mlirs() {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (oracle, questions) = (scratch.join("layout_oracle"), scratch.join("layout_questions"));
    build_oracle(&oracle);
    for (seed, spec) in (0..).zip(["#dlti.dl_spec<>", X86_64, I386, ODD]) {
        let (ctx, mut rng) = (context(), Rng::with_seed(seed));
        let target = target(&ctx, spec);
        let types = std::iter::repeat_with(|| random_type(&ctx, &mut rng, 0));
        let types: Vec<_> = types.filter(|&ty| mlir_is_right(&target, ty)).take(TYPES_PER_TARGET).collect();
        let mut text = format!("{}\n", target.spec());
        types.iter().for_each(|ty| writeln!(text, "{ty}").unwrap());
        fs::write(&questions, text).unwrap();

        let answers = run(Command::new(&oracle).stdin(fs::File::open(&questions).unwrap()));
        assert_eq!(answers.lines().count(), types.len());
        let differences = types.iter().zip(answers.lines()).filter(|&(&ty, mlir)| answer(&target, ty) != mlir);
        if let Some((&ty, mlir)) = differences.min_by_key(|(ty, _)| ty.to_string().len()) {
            panic!("{ty} under {spec}\nours: {}\nMLIR: {mlir}", answer(&target, ty));
        }
    }
}
