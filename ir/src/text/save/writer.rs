//! Writes alias definitions, each after those that it uses.
//!
//! A definition is printed as a draft first. If it asks for sub-elements that have no definition yet, those are
//! written and it is printed again. If it does not read back, it is tried in safer forms: with its cycle declared
//! first, then with an alias for every sub-element. So the error, if one remains, is about the kind at fault.

use super::{
    plan::{Attempt, Plan, SHORT, State},
    read_back::{ReadBack, refusal},
};
use crate::{
    context::Context,
    error::Result,
    handle::AnyHandle,
    storage::body::has_body,
    text::{
        parse::{
            MAX_NESTING,
            definitions::{AliasMap, DECLARE, DEFINE},
        },
        printer::{Printer, References},
    },
};
use std::{borrow::Cow, collections::VecDeque, mem};

struct Writer<'w, 'a> {
    printer: &'w mut Printer<'a>,
    /// The names that the user chose.
    given: Option<&'a AliasMap<'a>>,
    /// How many of `given` have been written.
    written: usize,
    /// Absent for text that is only displayed.
    read_back: Option<ReadBack<'a>>,
    work: Vec<Task>,
    /// Declared values, whose bodies wait until `work` is empty. No definition is then half written.
    bodies: VecDeque<Task>,
    /// The text of the last attempt.
    text: String,
    /// How many definitions have been written.
    count: usize,
}

#[derive(Clone, Copy)]
struct Task {
    /// The value's index in the plan's graph.
    node: usize,
    goal: Goal,
    names_all: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    /// Define it, unless it is short and needs no name.
    Define,
    /// Define its name alone.
    Declare,
    /// Give it its body, now that it is declared.
    Body,
    /// Define what a host needs in order to print it in its own text, and read that text back if `is_checked`.
    Use { is_checked: bool },
}

impl Task {
    fn new(node: usize, goal: Goal) -> Self {
        Self { node, goal, names_all: false }
    }
}

/// Writes the definitions of `given`, and those that a host needs to print each of `uses` afterwards.
pub(crate) fn write_definitions<'a>(
    ctx: &'a Context,
    given: &'a AliasMap<'a>,
    uses: &[AnyHandle<'a>],
    printer: &mut Printer<'a>,
) -> Result<()> {
    let mut plan = Plan::with_capacity(3 * given.len() + uses.len());
    let named: Vec<usize> = given.values().map(|&value| plan.graph.add(value)).collect();
    for (index, &node) in named.iter().enumerate() {
        let decision = &mut plan.graph.nodes[node].data;
        decision.needs_name = true;
        decision.given.get_or_insert(index as u32);
    }
    let mut used: Vec<usize> = uses.iter().map(|&value| plan.graph.add(value)).collect();
    used.sort_unstable();
    used.dedup();
    plan.explore(ctx.state().syntaxes.get(), !uses.is_empty());
    (printer.references, printer.saving) = (References::Planned(Box::new(plan)), Some(Default::default()));
    printer.spells_out = true;

    let mut writer = Writer { given: Some(given), read_back: Some(ReadBack::new()), ..Writer::new(printer) };
    for (name, node) in given.keys().zip(named) {
        writer.run(Task::new(node, Goal::Define))?;
        if let Some(first) = writer.plan().name(node).filter(|first| first != name).map(str::to_owned) {
            writeln!(writer.printer, "{name} = {first}");
        }
        writer.written += 1;
    }
    // A new definition changes the text of earlier uses, so they are checked in a round that adds none.
    for round in 0.. {
        let count = writer.count;
        used.iter().try_for_each(|&node| writer.run(Task::new(node, Goal::Use { is_checked: round > 0 })))?;
        if round > 0 && writer.count == count {
            break;
        }
    }
    writer.check_bodies()
}

/// Prints the recursive `value` as `!{ definitions in name }`, which takes room in proportion to the values in it. The
/// names hold for the rest of the text. It prints nothing, and returns `false`, if there is only one body to print.
pub(crate) fn print_with_definitions<'a>(value: AnyHandle<'a>, printer: &mut Printer<'a>) -> bool {
    let mut plan = match mem::replace(&mut printer.references, References::Inline) {
        References::Planned(plan) => plan,
        _ => Box::new(Plan::with_capacity(0)),
    };
    let node = plan.graph.add(value);
    plan.explore(value.context().state().syntaxes.get(), false);
    if plan.graph.recursive.len() < 2 {
        return false;
    }
    plan.graph.nodes[node].data.needs_name = true;
    printer.references = References::Planned(plan);
    writeln!(printer, "{}{{", value.root().sigil());
    let depth = mem::take(&mut printer.depth);
    let outcome = Writer::new(printer).run(Task::new(node, Goal::Define));
    printer.depth = depth;
    printer.stopped |= outcome.is_err();
    printer.write("in ");
    printer.print_as(value, Printer::print_whole);
    printer.write("}");
    true
}

fn plan_of<'p, 'a>(references: &'p mut References<'a>) -> &'p mut Plan<'a> {
    let References::Planned(plan) = references else { unreachable!("a writer's printer has a plan") };
    plan
}

impl<'w, 'a> Writer<'w, 'a> {
    fn new(printer: &'w mut Printer<'a>) -> Self {
        let (work, bodies, text) = Default::default();
        Self { printer, given: None, written: 0, read_back: None, work, bodies, text, count: 0 }
    }

    fn plan(&mut self) -> &mut Plan<'a> {
        plan_of(&mut self.printer.references)
    }

    fn run(&mut self, task: Task) -> Result<()> {
        self.work.push(task);
        while let Some(task) = self.work.pop().or_else(|| self.bodies.pop_front()) {
            if !self.printer.stopped {
                self.attempt(task)?;
            }
        }
        Ok(())
    }

    fn attempt(&mut self, mut task: Task) -> Result<()> {
        let plan = self.plan();
        let (&value, node) = plan.graph.nodes.get_index_mut(task.node).expect("the index is the graph's own");
        let (component, needs_name) = (node.component, node.data.needs_name);
        let is_declared = !plan.declared.is_empty() && plan.declared.contains(&component);
        match (task.goal, node.data.state) {
            (Goal::Define | Goal::Declare, State::Named(_)) => return Ok(()),
            (Goal::Define, State::Short) if !needs_name => return Ok(()),
            (Goal::Define, _) if is_declared && has_body(value) => task.goal = Goal::Declare,
            _ => {}
        }
        if matches!(task.goal, Goal::Define | Goal::Declare) {
            node.data.state = State::Waiting;
        }

        let cycle = (task.goal == Goal::Define && !is_declared).then_some(component);
        let (attempt, is_whole, levels) = self.print(value, task, cycle)?;
        let is_ready = is_whole && attempt.missing.is_empty();
        let is_cyclic = attempt.repeats || !attempt.spelled_out.is_empty();
        let is_short = task.goal == Goal::Define && !needs_name && self.text.len() <= SHORT;
        let outcome = match is_ready {
            _ if !is_whole => Err(refusal(value, "its printer failed")),
            // A cycle that is too deep is declared even if the text is only displayed, and so is not read back.
            _ if levels + 1 >= MAX_NESTING && is_cyclic => Err(refusal(value, "it nests too deep")),
            true if !is_short => self.check(value, task.goal),
            _ => Ok(()),
        };
        let (len, is_kept) = (self.text.len(), is_ready && !is_short && outcome.is_ok());
        self.plan().settle(&attempt, len, is_kept);

        match outcome {
            Ok(()) if !is_ready => {
                self.work.push(task);
                self.work.extend(attempt.missing.iter().rev().map(|&node| Task::new(node, Goal::Define)));
            }
            Ok(()) if is_short => self.plan().graph.nodes[task.node].data.state = State::Short,
            Ok(()) => self.write(value, task),
            Err(_) if is_cyclic => {
                self.plan().declared.insert(component);
                self.work.push(task);
            }
            Err(_) if !task.names_all => self.work.push(Task { names_all: true, ..task }),
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Prints the right side of a definition into `self.text`. It also says whether that was printed to its end, and
    /// how many levels it nests.
    fn print(&mut self, value: AnyHandle<'a>, task: Task, cycle: Option<usize>) -> Result<(Attempt, bool, usize)> {
        let start = self.printer.flushed;
        self.plan().attempt = Some(Attempt { start, cycle, names_all: task.names_all, ..Attempt::default() });
        self.text.clear();
        mem::swap(&mut self.text, &mut self.printer.buffer);
        let draft = self.printer.draft(usize::MAX, |printer| match task.goal {
            Goal::Define => printer.print_inline(value, Printer::print_whole),
            Goal::Declare => print_declaration(value, printer),
            Goal::Body => {
                write!(printer, "{DEFINE} ");
                printer.print_inline(value, Printer::print_whole);
            }
            Goal::Use { .. } => printer.print_as(value, Printer::print_whole),
        });
        mem::swap(&mut self.text, &mut self.printer.buffer);
        let attempt = self.plan().attempt.take().unwrap_or_default();
        let refusal = self.printer.saving().and_then(|saving| saving.refusal.take());
        refusal.map_or(Ok((attempt, draft.is_whole, draft.levels)), Err)
    }

    fn check(&mut self, value: AnyHandle<'a>, goal: Goal) -> Result<()> {
        let Some(read_back) = self.read_back.as_mut().filter(|_| goal != Goal::Use { is_checked: false }) else {
            return Ok(());
        };
        let (plan, given, written) = (&*plan_of(&mut self.printer.references), self.given, self.written);
        // The parser must see only the names that the file has defined by now.
        let defined = |name: &str| match given.and_then(|given| given.get_full(name)) {
            Some((index, _, &value)) => {
                let is_defined = index < written || plan.name(plan.graph.nodes.get_index_of(&value)?) == Some(name);
                is_defined.then_some(value)
            }
            None => plan.invented.get(name).copied(),
        };
        read_back.check(value, &self.text, &defined, &mut self.printer.states)
    }

    /// Writes out the definition whose right side is `self.text`.
    fn write(&mut self, value: AnyHandle<'a>, task: Task) {
        let (given, plan) = (self.given, plan_of(&mut self.printer.references));
        let name = match (task.goal, given.zip(plan.graph.nodes[task.node].data.given)) {
            (Goal::Use { .. }, _) => return,
            (Goal::Body, _) => Cow::Owned(plan.name(task.node).expect("it was declared").to_owned()),
            (_, Some((given, index))) => {
                Cow::Borrowed(&**given.get_index(index as usize).expect("it is their index").0)
            }
            // `Display` starts its names with `$`, so that they do not clash if the text is pasted into a file.
            (_, None) if given.is_none() => plan.invent(value, "$", |_| false).into(),
            (_, None) => plan.invent(value, "", |name| given.is_some_and(|given| given.contains_key(name))).into(),
        };
        [&name, " = ", &self.text, "\n"].into_iter().for_each(|piece| self.printer.write(piece));
        self.count += 1;
        if task.goal != Goal::Body {
            self.plan().define(task.node, name);
        }
        self.bodies.extend((task.goal == Goal::Declare).then(|| Task::new(task.node, Goal::Body)));
    }

    fn check_bodies(&mut self) -> Result<()> {
        let (Some(read_back), false) = (&self.read_back, self.printer.stopped) else { return Ok(()) };
        let graph = &plan_of(&mut self.printer.references).graph;
        graph.recursive.iter().try_for_each(|&node| read_back.check_body(graph.nodes.keys()[node]))
    }
}

/// Prints `declare` and the name alone of the recursive `value`, as its kind prints it inside its own body.
pub(super) fn print_declaration<'a>(value: AnyHandle<'a>, printer: &mut Printer<'a>) {
    write!(printer, "{DECLARE} ");
    printer.print_inline(value, |value, printer| {
        printer.enter(value);
        Printer::print_whole(value, printer);
    });
}
