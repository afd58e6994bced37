//! A contender's named workloads, and the command line that runs them.

use std::{
    env,
    process::{Command, ExitCode},
};

/// The workloads of one contender.
#[derive(Default)]
pub struct Suite {
    workloads: Vec<Workload>,
}

struct Workload {
    name: String,
    needs_fresh_process: bool,
    /// Measures, and prints the figures under the name that it is given.
    run: Box<dyn Fn(&str)>,
}

impl Suite {
    /// Adds a workload that returns nanoseconds per operation.
    pub fn add(&mut self, name: impl Into<String>, time: impl Fn() -> f64 + 'static) {
        let run = Box::new(move |name: &str| println!("{name} {:.3}", time()));
        self.workloads.push(Workload { name: name.into(), needs_fresh_process: false, run });
    }

    /// Adds a workload that returns figures, each with a suffix for its name. It runs in a process of its own,
    /// so that it reuses no page that another workload made resident.
    pub fn add_isolated<const N: usize>(
        &mut self,
        name: impl Into<String>,
        measure: impl Fn() -> [(&'static str, f64); N] + 'static,
    ) {
        let run = Box::new(move |name: &str| {
            for (suffix, figure) in measure() {
                println!("{name}{suffix} {figure:.3}");
            }
        });
        self.workloads.push(Workload { name: name.into(), needs_fresh_process: true, run });
    }

    /// Runs the workloads that the command line names, or all, and prints a `name figure` line for each figure.
    /// `--list` prints their names instead.
    pub fn main(&self) -> ExitCode {
        let names: Vec<String> = env::args().skip(1).collect();
        if names == ["--list"] {
            self.workloads.iter().for_each(|workload| println!("{}", workload.name));
            return ExitCode::SUCCESS;
        }
        if let Some(name) = names.iter().find(|&name| self.workloads.iter().all(|known| known.name != *name)) {
            eprintln!("no workload is called `{name}`: `--list` names them");
            return ExitCode::from(2);
        }
        for workload in self.workloads.iter().filter(|workload| names.is_empty() || names.contains(&workload.name)) {
            if names.len() == 1 || !workload.needs_fresh_process {
                (workload.run)(&workload.name);
                continue;
            }
            let status = env::current_exe().and_then(|program| Command::new(program).arg(&workload.name).status());
            if !status.expect("this program can start itself").success() {
                return ExitCode::FAILURE;
            }
        }
        ExitCode::SUCCESS
    }
}
