//! Writes a file's definitions, each after those that it uses. The comment in `mod.rs` gives the method.

use super::names::{Names, stem};
use super::plan::{Attempt, Plan, State};
use super::read_back::{ReadBack, refusal};
use crate::{AnyHandle, Budget, Context, Error, Printer, Result, has_body, text::parse::definitions::AliasMap};
use std::{borrow::Cow, cell::RefCell, rc::Rc};

/// A shared value with no more text than this is repeated, and gets no alias.
const SHORT: usize = 48;

struct Writer<'w, 'a> {
    printer: &'w mut Printer<'a>,
    /// The printer shares this, as its `Aliaser`.
    plan: Rc<RefCell<Plan<'a>>>,
    names: Names<'a>,
    read_back: ReadBack<'a>,
    /// What is still to be done, the next step last.
    tasks: Vec<Task>,
    /// How many definitions have been written.
    count: usize,
}

#[derive(Clone, Copy)]
struct Task {
    /// The value's index in the graph.
    node: usize,
    goal: Goal,
    aliases_all: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    /// Write `name = text`, unless the text is short and needs no alias.
    Define,
    /// Write `name = declare ...`, which leaves the body out.
    Declare,
    /// Write `name = define ...`, which gives a declared value its body.
    DefineBody,
    /// Define what a host needs in order to print the value in its own text. Read that text back if `is_checked`.
    Use { is_checked: bool },
}

/// What an attempt has found.
enum Outcome {
    /// Some sub-elements must be defined first.
    Missing,
    /// The text is short enough to repeat, and needs no definition.
    Short,
    Ready,
    Failed(Error),
}

impl Task {
    fn new(node: usize, goal: Goal) -> Self {
        Self { node, goal, aliases_all: false }
    }
}

/// Writes the definitions of `given` and those that `uses` need, then what `print_items` prints, then the resources.
pub(super) fn write_file<'a>(
    ctx: &'a Context,
    given: &'a AliasMap<'a>,
    uses: &[AnyHandle<'a>],
    print_items: impl FnOnce(&mut Printer<'a>),
    printer: &mut Printer<'a>,
) -> Result<()> {
    let (mut plan, mut names) = (Plan::default(), Names::new(given));
    let graph = &mut plan.graph;
    graph.nodes.reserve(3 * given.len() + uses.len());
    let named: Vec<usize> = given.values().map(|&value| graph.add(value)).collect();
    for (index, &node) in named.iter().enumerate() {
        let decision = &mut graph.nodes[node].decision;
        decision.needs_alias = true;
        decision.user_alias.get_or_insert(index as u32);
    }
    let mut used: Vec<usize> = uses.iter().map(|&value| graph.add(value)).collect();
    used.sort_unstable();
    used.dedup();
    let mut read_back = ReadBack::new(ctx, Budget::for_input(0), true);
    let syntaxes = ctx.state().syntaxes.get();
    graph.explore(|value, decision| {
        // In a host's file, as in MLIR's, a value whose kind has a stem gets an alias even if it is used only once.
        decision.needs_alias |= !uses.is_empty() && stem(value).is_some();
        read_back.reads_bodies |= value.reads_bodies();
        names.reserved.extend(syntaxes.iter().find_map(|syntax| syntax.undefined_alias(value)));
    });

    let plan = Rc::new(RefCell::new(plan));
    printer.start_saving(plan.clone());
    let mut writer = Writer { printer, plan, names, read_back, tasks: Vec::new(), count: 0 };
    writer.define_given(&named)?;
    writer.define_used(&used)?;
    let Writer { plan, names, mut read_back, .. } = writer;
    if !printer.is_stopped() {
        let graph = &plan.borrow().graph;
        graph.with_bodies.iter().try_for_each(|&node| read_back.check_body(graph.nodes.keys()[node]))?;
    }
    print_items(printer);
    printer.write_resources(ctx, Some((&mut read_back, &|name| names.defined(name))))?;
    printer.take_refusal()
}

impl<'a> Writer<'_, 'a> {
    /// Defines the user's aliases, whose values are at `nodes`.
    fn define_given(&mut self, nodes: &[usize]) -> Result<()> {
        for (index, (name, &node)) in self.names.given.keys().zip(nodes).enumerate() {
            self.run(Task::new(node, Goal::Define))?;
            if let Some(first) = self.plan.borrow().alias(node).filter(|_| !self.names.is_written[index]) {
                writeln!(self.printer, "{name} = {first}");
                self.names.is_written[index] = true;
            }
        }
        Ok(())
    }

    /// Defines what the host needs to print the values at `nodes`. A new definition changes the text of earlier uses,
    /// so the uses are checked in a round that adds none.
    fn define_used(&mut self, nodes: &[usize]) -> Result<()> {
        let mut is_checked = false;
        loop {
            let count = self.count;
            nodes.iter().try_for_each(|&node| self.run(Task::new(node, Goal::Use { is_checked })))?;
            if is_checked && self.count == count {
                return Ok(());
            }
            is_checked = true;
        }
    }

    /// Does `task`, and all that it turns out to need.
    fn run(&mut self, task: Task) -> Result<()> {
        self.tasks.push(task);
        while let Some(task) = self.tasks.pop() {
            if let Some((task, value)) = self.prepare(task).filter(|_| !self.printer.is_stopped()) {
                self.attempt(task, value)?;
            }
        }
        Ok(())
    }

    /// Starts an attempt at `task`, and returns the task as it now stands. It returns `None` if the task is done
    /// already, or has been put back behind another.
    fn prepare(&mut self, mut task: Task) -> Option<(Task, AnyHandle<'a>)> {
        let plan = &mut *self.plan.borrow_mut();
        let (&value, node) = plan.graph.nodes.get_index_mut(task.node).expect("the index is the graph's own");
        let is_declared = plan.declared.contains(&node.component);
        match (task.goal, node.decision.state) {
            (Goal::Define | Goal::Declare, State::Named(_)) => return None,
            (Goal::Define, _) if is_declared && value.descriptor().is_recursive => task.goal = Goal::Declare,
            (Goal::Define, State::Short) if !node.decision.needs_alias => return None,
            (Goal::DefineBody, State::Named(_)) if !node.decision.awaits_body => return None,
            (Goal::DefineBody, State::Undecided | State::Waiting | State::Short) => {
                self.tasks.extend([task, Task::new(task.node, Goal::Declare)]);
                return None;
            }
            _ => {}
        }
        if matches!(task.goal, Goal::Define | Goal::Declare) {
            node.decision.state = State::Waiting;
        }
        let cycle = (task.goal == Goal::Define && !is_declared).then_some(node.component);
        let start = self.printer.out.position();
        plan.attempt = Some(Attempt { start, cycle, aliases_all: task.aliases_all, ..Attempt::default() });
        Some((task, value))
    }

    /// Prints the text of `task` as a draft. It either writes that text, or pushes the tasks to try next.
    fn attempt(&mut self, task: Task, value: AnyHandle<'a>) -> Result<()> {
        let (start, is_complete) = self.printer.draft(usize::MAX, |printer| match task.goal {
            Goal::Define => printer.print_inline(value, Printer::print_whole),
            Goal::Declare => printer.print_inline(value, Printer::print_declaration),
            Goal::DefineBody => printer.print_inline(value, Printer::print_definition),
            Goal::Use { .. } => printer.print_as(value, Printer::print_whole),
        });
        self.printer.take_refusal()?;
        let attempt = self.plan.borrow_mut().attempt.take().unwrap_or_default();
        let outcome = if is_complete {
            self.judge(task, value, &attempt, start)
        } else {
            Outcome::Failed(refusal(value, "its printer failed"))
        };
        let len = self.printer.out.buffer.len() - start;
        self.plan.borrow_mut().end_attempt(&attempt, len, matches!(outcome, Outcome::Ready));

        match outcome {
            Outcome::Ready if !matches!(task.goal, Goal::Use { .. }) => {
                self.write(task, value, start);
                return Ok(());
            }
            Outcome::Ready => {}
            Outcome::Short => self.plan.borrow_mut().graph.nodes[task.node].decision.state = State::Short,
            Outcome::Missing => {
                self.tasks.push(task);
                self.tasks.extend(attempt.missing.iter().rev().map(|&node| Task::new(node, Goal::Define)));
            }
            Outcome::Failed(error) => self.retry(task, &attempt).then_some(()).ok_or(error)?,
        }
        self.printer.discard(start);
        Ok(())
    }

    /// What is to become of the complete draft that starts at `start` in the printer's buffer.
    fn judge(&mut self, task: Task, value: AnyHandle<'a>, attempt: &Attempt, start: usize) -> Outcome {
        let (text, needs_alias) =
            (&self.printer.out.buffer[start..], self.plan.borrow().graph.nodes[task.node].decision.needs_alias);
        match task.goal {
            _ if !attempt.missing.is_empty() => Outcome::Missing,
            Goal::Define if !needs_alias && text.len() <= SHORT => Outcome::Short,
            Goal::Use { is_checked: false } => Outcome::Ready,
            _ => {
                let check =
                    self.read_back.check(value, text, &|name| self.names.defined(name), &mut self.printer.states);
                check.map_or_else(Outcome::Failed, |()| Outcome::Ready)
            }
        }
    }

    /// Has `task` tried again in a safer form, if there is one.
    fn retry(&mut self, task: Task, attempt: &Attempt) -> bool {
        let mut components: Vec<usize> = {
            let plan = self.plan.borrow();
            let bodiless = self.read_back.unexpected_bodies.drain(..).filter_map(|value| plan.graph.nodes.get(&value));
            let cycle = attempt.cycle.filter(|_| attempt.repeats || !attempt.spelled_out.is_empty());
            bodiless.map(|node| node.component).chain(cycle).collect()
        };
        components.retain(|component| !self.plan.borrow().declared.contains(component));
        if components.is_empty() && task.aliases_all {
            return false;
        }
        let mut plan = self.plan.borrow_mut();
        if plan.graph.nodes[task.node].decision.state == State::Waiting {
            plan.graph.nodes[task.node].decision.state = State::Undecided;
        }
        self.tasks.push(Task { aliases_all: task.aliases_all || components.is_empty(), ..task });
        // All the bodies of a declared component are defined next, so that whatever holds one of its values comes after
        // them. If a kind reads bodies, it may need them in the order in which they were set.
        for component in components {
            let mut bodies = plan.graph.bodies_in(component).to_vec();
            if self.read_back.reads_bodies {
                bodies.sort_by_key(|&node| plan.graph.nodes.keys()[node].body_order());
            }
            plan.declared.insert(component);
            self.tasks.extend(bodies.into_iter().rev().map(|node| Task::new(node, Goal::DefineBody)));
        }
        true
    }

    /// Makes a definition of the draft that starts at `start` in the printer's buffer.
    fn write(&mut self, task: Task, value: AnyHandle<'a>, start: usize) {
        let plan = &mut *self.plan.borrow_mut();
        if task.goal != Goal::DefineBody {
            let (given, index) = (self.names.given, plan.graph.nodes[task.node].decision.user_alias);
            let name = match index.map(|index| index as usize) {
                Some(index) => {
                    self.names.is_written[index] = true;
                    Cow::Borrowed(&**given.get_index(index).expect("it is the index of a given name").0)
                }
                None => self.names.invent(value).into(),
            };
            plan.set_alias(task.node, name);
        }
        plan.graph.nodes[task.node].decision.awaits_body = task.goal == Goal::Declare && has_body(value);
        self.printer.out.buffer.insert_str(start, " = ");
        self.printer.out.buffer.insert_str(start, plan.alias(task.node).expect("it has been given a name"));
        self.printer.write("\n");
        self.count += 1;
    }
}
