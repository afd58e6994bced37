//! irkind's side of `compare.py`, which describes the tasks. Usage: `bench-exports TASK INPUT OUTPUT`.
//!
//! It prints the seconds of its fastest pass, and the bytes by which its first pass raised the peak memory.

use irkind::{Context, Replacer};
use irkind_builtin::DenseElementsAttr;
use irkind_bytecode::Reader;
use std::{
    env,
    error::Error,
    fs::{self, File},
    io::{BufWriter, Write},
    time::Instant,
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Does the task in a new context, and returns the seconds that it took.
fn timed_seconds(task: &str, input: &str, output: &str) -> Result<f64> {
    let ctx = Context::new();
    irkind_stablehlo::load(&ctx);
    let mut out = BufWriter::new(File::create(output)?);

    let start = Instant::now();
    #[expect(unsafe_code)]
    // SAFETY: nothing changes the input while the benchmark runs.
    let mut reader = Reader::new(&ctx, unsafe { memmap2::Mmap::map(&File::open(input)?)? })?;
    let double = |weights: DenseElementsAttr| weights.shape().len() == 2 && weights.values::<f32>().is_some();
    match task {
        "load" => {
            (0..reader.attribute_count()).try_for_each(|index| reader.attribute(index).map(drop))?;
            (0..reader.type_count()).try_for_each(|index| reader.ty(index).map(drop))?;
        }
        "rewrite" | "edit" => {
            let mut replacer = Replacer::new(&ctx).rule(|weights: DenseElementsAttr| {
                (task == "edit" && double(weights)).then(|| weights.map(weights.element_type(), |each: f32| each * 2.0))
            });
            reader.rewrite(&mut replacer, &mut out)?;
        }
        _ => return Err(format!("there is no task `{task}`").into()),
    }
    out.flush()?;
    Ok(start.elapsed().as_secs_f64())
}

fn peak_bytes() -> Result<u64> {
    let status = fs::read_to_string("/proc/self/status")?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("the peak memory is not told")?;
    Ok(line.trim_end_matches("kB").trim().parse::<u64>()? * 1024)
}

fn main() -> Result<()> {
    let [_, task, input, output] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bench-exports TASK INPUT OUTPUT".into());
    };
    let before = peak_bytes()?;
    let mut passes = vec![timed_seconds(task, input, output)?];
    let memory = peak_bytes()? - before;
    while passes.len() < 3 || passes.iter().sum::<f64>() < 0.5 {
        passes.push(timed_seconds(task, input, output)?);
    }
    println!("{} {memory}", passes.into_iter().fold(f64::INFINITY, f64::min));
    Ok(())
}
