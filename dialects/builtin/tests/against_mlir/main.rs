//! Compares arithmetic, layouts and affine maps with LLVM's and MLIR's own, on seeded random inputs.
//!
//! The tests build `oracle.cpp` with `c++` against MLIR 22, which `llvm-config-22` or `MLIR_PREFIX` locates. Run them
//! with `cargo test -p irkind-builtin --test against_mlir -- --ignored`.

mod floats;
mod integers;
mod shapes;

use std::{
    env,
    fmt::{Display, Write},
    fs::{self, File},
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
    process::Command,
    sync::OnceLock,
};

/// A question for the oracle, and our own answer in the oracle's format.
struct Case {
    question: String,
    answer: String,
}

impl Case {
    fn new(fields: &[&dyn Display]) -> Self {
        let question = fields.iter().map(ToString::to_string).collect::<Vec<_>>().join("\t");
        Self { question, answer: String::new() }
    }

    fn put(&mut self, name: &str, value: impl Display) {
        write!(self.answer, "{name}={value}\t").unwrap();
    }
}

#[track_caller]
fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}: {}", output.status, String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The oracle's program, which is built once for each version of its source.
fn oracle() -> &'static Path {
    static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
    PROGRAM.get_or_init(|| {
        let (source, mut hasher) =
            (concat!(env!("CARGO_MANIFEST_DIR"), "/tests/against_mlir/oracle.cpp"), DefaultHasher::new());
        fs::read(source).unwrap().hash(&mut hasher);
        let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("oracle-{:x}", hasher.finish()));
        if !program.exists() {
            let prefix =
                env::var("MLIR_PREFIX").unwrap_or_else(|_| output_of(Command::new("llvm-config-22").arg("--prefix")));
            let paths = ["-I{}/include", "-L{}/lib", "-Wl,-rpath,{}/lib"].map(|flag| flag.replace("{}", prefix.trim()));
            let flags = ["-std=c++17", "-DNDEBUG", "-w", source, "-lMLIR", "-lLLVM", "-o"];
            output_of(Command::new("c++").args(paths).args(flags).arg(&program));
        }
        program
    })
}

/// Asks the oracle all questions, and checks that `agree(question, ours, theirs)` for each `name=value` of its answers.
fn check(topic: &str, cases: &[Case], agree: impl Fn(&str, &str, &str) -> bool) {
    let input = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{topic}.txt"));
    fs::write(&input, cases.iter().map(|case| format!("{topic}\t{}\n", case.question)).collect::<String>()).unwrap();
    let answers = output_of(Command::new(oracle()).stdin(File::open(input).unwrap()));
    assert_eq!(answers.lines().count(), cases.len());

    let mut differences = Vec::new();
    for (Case { question, answer }, theirs) in cases.iter().zip(answers.lines()) {
        // Each answer ends with an empty field, so a missing one shows as a difference too.
        let mut fields = answer.split('\t').zip(theirs.split('\t'));
        if let Some((ours, theirs)) = fields.find(|(ours, theirs)| ours != theirs && !agree(question, ours, theirs)) {
            differences.push(format!("{question}\n    ours {ours}\n    MLIR {theirs}"));
        }
    }
    let shown = differences[..differences.len().min(20)].join("\n");
    assert!(differences.is_empty(), "{} of {} cases differ:\n{shown}", differences.len(), cases.len());
}
