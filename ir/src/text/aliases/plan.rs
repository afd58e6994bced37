//! Chooses which values an alias file defines, and in what order.

use super::{AliasMap, saving::Saving};
use crate::{
    handle::AnyHandle,
    text::printer::{Printer, References},
};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::{fmt, mem};

/// A shared value with no more text than this is repeated and not named.
const SHORT: usize = 48;
/// A value this many levels high is named, shared or not.
const HIGH: usize = 32;
/// No invented alias is longer.
const NAME: usize = 24;

pub(crate) struct Plan<'c> {
    /// Each comes after those that it uses, cycles aside.
    pub(crate) definitions: Vec<AnyHandle<'c>>,
    /// More than the text takes, the repetition that cycles force aside.
    pub(crate) size_bound: usize,
    pub(crate) saving: Saving,
}

#[derive(Default)]
struct Node {
    /// The sub-elements that its text could hold as aliases, with repeats.
    children: Vec<usize>,
    /// The named values that its text mentions as it stands.
    mentions: Vec<usize>,
    uses: usize,
    /// The length of its own text. Once it is planned, what a use of it takes.
    size: usize,
    /// The levels of its own text. Once it is planned, those that a use of it takes.
    height: usize,
    named: bool,
}

type Graph<'c> = IndexMap<AnyHandle<'c>, Node, FxBuildHasher>;

pub(crate) fn plan<'c>(named: &AliasMap<'c>) -> Plan<'c> {
    let mut graph: Graph<'c> = named.values().map(|&value| (value, Node { named: true, ..Node::default() })).collect();
    let (mut next, mut saving, mut mentioned) = (0, Saving::default(), Vec::new());
    while let Some((&value, _)) = graph.get_index(next) {
        let (text, children) = own_text(value, &mut saving);
        graph[next].mentions =
            saving.recent.iter().filter_map(|name| graph.get_index_of(named.get(&**name)?)).collect();
        mentioned.append(&mut saving.recent);
        (graph[next].size, graph[next].height) = (text.len, text.height);
        graph[next].named |= text.has_comparison;
        for (child, needs_name) in children {
            let entry = graph.entry(child);
            let index = entry.index();
            let node = entry.or_default();
            node.uses += 1;
            node.named |= needs_name || text.height >= HIGH;
            graph[next].children.push(index);
        }
        next += 1;
    }

    saving.mentioned.extend(mentioned);

    // No order can honour a mention of what holds the value, and it must not pass for a real cycle.
    let component_of: FxHashMap<_, _> = components_first(&graph).into_iter().collect();
    for (index, node) in graph.values_mut().enumerate() {
        node.mentions.retain(|mention| component_of[mention] != component_of[&index]);
    }

    let mut plan = Plan { definitions: Vec::new(), size_bound: 0, saving };
    for (index, _) in components_first(&graph) {
        let children = graph[index].children.iter().map(|&child| &graph[child]);
        let size = children.clone().fold(graph[index].size, |size, child| size.saturating_add(child.size));
        let height = graph[index].height + children.map(|child| child.height).max().unwrap_or(0);
        let (&value, node) = graph.get_index_mut(index).expect("the index is the graph's own");
        (node.size, node.height) = (size, height);
        if node.named || height >= HIGH || (node.uses > 1 && size > SHORT) {
            (node.size, node.height) = (NAME, 0);
            plan.definitions.push(value);
            plan.size_bound = plan.size_bound.saturating_add(size.saturating_add(NAME).saturating_mul(4));
        }
    }
    plan
}

/// What the plan needs to know of a text.
#[derive(Default)]
struct Summary {
    len: usize,
    height: usize,
    /// Whether it has a `>=`. Within a dialect's brackets MLIR takes that for a closing one, so it needs a name.
    has_comparison: bool,
}

impl fmt::Write for Summary {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.len += text.len();
        self.has_comparison |= text.contains(">=");
        Ok(())
    }
}

/// A value's text with its sub-elements left out, and those sub-elements, each with whether it needs a name.
fn own_text<'c>(value: AnyHandle<'c>, saving: &mut Saving) -> (Summary, Vec<(AnyHandle<'c>, bool)>) {
    let mut summary = Summary::default();
    let mut printer = Printer::new(&mut summary);
    printer.references = References::Listed(Vec::new());
    printer.saving = Some(mem::take(saving));
    printer.print_inline(value, Printer::print_whole);
    printer.flush();
    *saving = printer.saving.take().unwrap_or_default();
    let References::Listed(children) = &printer.references else { unreachable!("it was set above") };
    // The printer has shortened their lifetime. One of another context can only be written out in place.
    let children =
        children.iter().filter_map(|&(child, flag)| Some((value.context().adopt(child).ok()?, flag))).collect();
    let height = printer.deepest;
    drop(printer);
    (Summary { height, ..summary }, children)
}

/// Every node with its cycle's entry, after all that it reaches outside its own cycle. A cycle's entry comes first in it: its
/// definition must spell out the whole cycle, and the others can then refer to it.
fn components_first(graph: &Graph<'_>) -> Vec<(usize, usize)> {
    // Gabow's path-based search for strongly connected components.
    const UNSEEN: usize = usize::MAX;
    const EMITTED: usize = usize::MAX - 1;
    let mut place = vec![UNSEEN; graph.len()];
    let (mut order, mut open, mut boundaries) = (Vec::new(), Vec::new(), Vec::new());
    let mut work: Vec<(usize, bool)> = (0..graph.len()).rev().map(|node| (node, false)).collect();
    while let Some((node, leaving)) = work.pop() {
        match place[node] {
            UNSEEN => {
                place[node] = open.len();
                boundaries.push(open.len());
                open.push(node);
                work.push((node, true));
                work.extend(
                    graph[node].children.iter().chain(&graph[node].mentions).rev().map(|&child| (child, false)),
                );
            }
            EMITTED => {}
            start if !leaving => boundaries.truncate(boundaries.partition_point(|&boundary| boundary <= start)),
            start if boundaries.pop_if(|boundary| *boundary == start).is_some() => {
                open[start + 1..].reverse();
                order.extend(
                    open.drain(start..).inspect(|&member| place[member] = EMITTED).map(|member| (member, node)),
                );
            }
            _ => {}
        }
    }
    order
}
