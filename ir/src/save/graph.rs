//! The values that a file holds: how often each is used, and which of them lie on one cycle.

use super::plan::Decision;
use crate::{AnyHandle, Handles, has_body};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

/// Every value that the added ones reach, numbered in the order in which they were found.
#[derive(Default)]
pub(super) struct Graph<'c> {
    pub(super) nodes: IndexMap<AnyHandle<'c>, Node, FxBuildHasher>,
    /// The indices in `nodes` of the values that have a body, grouped by component.
    pub(super) with_bodies: Vec<usize>,
    /// The node that [`find`](Self::find) expects to be asked for next.
    expected: usize,
}

#[derive(Default)]
pub(super) struct Node {
    pub(super) is_shared: bool,
    pub(super) has_sub_elements: bool,
    /// The index of the node that stands for its strongly connected component. Two different nodes have the same
    /// `component` exactly if each reaches the other.
    pub(super) component: usize,
    pub(super) decision: Decision,
}

impl<'c> Graph<'c> {
    /// Counts one more use of `value`, and returns its index.
    pub(super) fn add(&mut self, value: AnyHandle<'c>) -> usize {
        let entry = self.nodes.entry(value);
        let index = entry.index();
        entry.and_modify(|node| node.is_shared = true).or_insert_with(|| Node { component: index, ..Node::default() });
        index
    }

    /// The index of `value`.
    ///
    /// Printers mostly ask for unshared values in the order in which they were added. Trying the next node first
    /// avoids the table's cache misses, which are a fifth of the time to save a large file.
    pub(super) fn find(&mut self, value: AnyHandle<'c>) -> Option<usize> {
        let is_expected = self.nodes.get_index(self.expected).is_some_and(|(&key, _)| key == value);
        let index = if is_expected { self.expected } else { self.nodes.get_index_of(&value)? };
        if is_expected || !self.nodes[index].is_shared {
            self.expected = index + 1;
        }
        Some(index)
    }

    /// Adds all that the values added so far reach, and calls `found` once for each value.
    pub(super) fn explore(&mut self, mut found: impl FnMut(AnyHandle<'c>, &mut Decision)) {
        let (mut next, mut parts) = (0, Handles::new());
        while let Some((&value, node)) = self.nodes.get_index_mut(next) {
            found(value, &mut node.decision);
            self.with_bodies.extend(has_body(value).then_some(next));
            value.push_params(&mut parts);
            value.push_body(&mut parts);
            node.has_sub_elements = !parts.is_empty();
            parts.drain(..).for_each(|part| _ = self.add(part));
            next += 1;
        }
        self.find_components();
        self.with_bodies.sort_by_key(|&node| self.nodes[node].component);
    }

    /// The values of `component` that have a body.
    pub(super) fn bodies_in(&self, component: usize) -> &[usize] {
        let start = self.with_bodies.partition_point(|&node| self.nodes[node].component < component);
        let end = self.with_bodies.partition_point(|&node| self.nodes[node].component <= component);
        &self.with_bodies[start..end]
    }

    /// Gabow's path-based search for strongly connected components. Parameters form no cycle, so it is enough to start
    /// from the values that have a body.
    fn find_components(&mut self) {
        const UNSEEN: usize = usize::MAX;
        const DONE: usize = usize::MAX - 1;
        // `open` has the nodes whose component is not known yet, and `place` each one's position in it. `boundaries`
        // has the positions at which a component may start; an edge back into `open` merges those after its target.
        let (mut open, mut boundaries) = (Vec::new(), Vec::new());
        let mut place = FxHashMap::default();
        let mut work: Vec<(usize, bool)> = self.with_bodies.iter().map(|&node| (node, false)).collect();
        while let Some((node, is_leaving)) = work.pop() {
            match place.get(&node).copied().unwrap_or(UNSEEN) {
                UNSEEN => {
                    place.insert(node, open.len());
                    boundaries.push(open.len());
                    open.push(node);
                    work.push((node, true));
                    let parts = self.nodes.keys()[node].sub_elements();
                    work.extend(parts.iter().filter_map(|part| Some((self.nodes.get_index_of(part)?, false))));
                }
                DONE => {}
                start if !is_leaving => boundaries.truncate(boundaries.partition_point(|&boundary| boundary <= start)),
                start if boundaries.pop_if(|boundary| *boundary == start).is_some() => {
                    for member in open.drain(start..) {
                        place.insert(member, DONE);
                        self.nodes[member].component = node;
                    }
                }
                _ => {}
            }
        }
    }
}
