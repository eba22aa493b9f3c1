//! The automaton whose states are the types and whose edges are the operations.
//! It is derived from the declarations, and every step of every walk is checked against it.

use std::fmt::Write;
use std::sync::LazyLock;

use petgraph::algo::dijkstra;
use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};
use petgraph::visit::Reversed;

use crate::operation::Operation;
use crate::ops::operations;
use crate::value::State;

/// The graph of states and operations. Edge `i` is operation `i`.
pub struct Automaton {
    graph: DiGraph<State, &'static Operation>,
    /// `distances[to][from]`: the fewest steps between two states.
    distances: [[Option<u32>; State::ALL.len()]; State::ALL.len()],
}

/// The language's automaton.
pub fn automaton() -> &'static Automaton {
    static AUTOMATON: LazyLock<Automaton> = LazyLock::new(Automaton::derive);
    &AUTOMATON
}

fn node(state: State) -> NodeIndex {
    NodeIndex::new(state as usize)
}

impl Automaton {
    fn derive() -> Self {
        let mut graph = DiGraph::new();
        for state in State::ALL {
            graph.add_node(state);
        }
        for operation in operations() {
            graph.add_edge(node(operation.input), node(operation.output), operation);
        }
        let distances = State::ALL.map(|to| {
            let reached = dijkstra(Reversed(&graph), node(to), None, |_| 1);
            State::ALL.map(|from| reached.get(&node(from)).copied())
        });
        Self { graph, distances }
    }

    /// The state that `operation` leads to from `state`; none if it is no edge from there.
    pub fn follow(&self, state: State, operation: &Operation) -> Option<State> {
        let (from, to) = self.graph.edge_endpoints(EdgeIndex::new(operation.index))?;
        (from == node(state)).then(|| self.graph[to])
    }

    /// The operations that can be applied in `state`.
    pub fn edges(&self, state: State) -> impl Iterator<Item = &'static Operation> + '_ {
        self.graph.edges(node(state)).map(|edge| *edge.weight())
    }

    /// The fewest steps that lead from `from` to `to`; none if no walk does.
    pub fn distance(&self, from: State, to: State) -> Option<u32> {
        self.distances[to as usize][from as usize]
    }

    /// The automaton in Graphviz's DOT, with the operations between two states on one edge.
    pub fn dot(&self) -> String {
        const NAMES_A_LINE: usize = 6;
        let mut dot = String::from("digraph automaton {\n  rankdir=LR;\n  Grid [peripheries=2];\n");
        for (from, to) in State::ALL.into_iter().flat_map(|from| State::ALL.map(|to| (from, to))) {
            let edges = self.graph.edges_connecting(node(from), node(to));
            let mut between: Vec<_> = edges.map(|edge| *edge.weight()).collect();
            between.sort_by_key(|operation| operation.index());
            let Some(class) = between.first().map(|operation| operation.class()) else { continue };
            let names: Vec<_> = between.iter().map(|operation| operation.name).collect();
            let lines: Vec<_> = names.chunks(NAMES_A_LINE).map(|line| line.join(", ")).collect();
            writeln!(dot, "  {from:?} -> {to:?} [label=\"{class}\\n{}\"];", lines.join("\\n"))
                .expect("writing to a string cannot fail");
        }
        dot + "}\n"
    }
}
