//! The registry: every operation, gathered from the file of its family.

mod colours;
mod combine;
mod figures;
mod frames;
mod joins;
mod keys;
mod layers;
mod lines;
mod motion;
mod patterns;
mod relations;
mod scaling;
mod shapes;
mod splits;
mod stages;
mod templates;
mod tracks;

use std::sync::LazyLock;

pub use layers::{Comparison, Order, Passing, Pick, Placement};
use rustc_hash::FxHashMap;
pub use templates::Freedom;

use crate::operation::Operation;

/// Every operation, family by family.
pub fn operations() -> &'static [Operation] {
    static OPERATIONS: LazyLock<Vec<Operation>> = LazyLock::new(|| {
        let families = [
            colours::family(),
            combine::family(),
            frames::family(),
            scaling::family(),
            shapes::family(),
            lines::family(),
            tracks::family(),
            motion::family(),
            patterns::family(),
            figures::family(),
            templates::family(),
            relations::family(),
            stages::family(),
            splits::family(),
            layers::family(),
            joins::family(),
            keys::family(),
        ];
        let declared = families.into_iter().flatten().enumerate();
        declared.map(|(index, operation)| Operation { index, ..operation }).collect()
    });
    &OPERATIONS
}

/// The operation called `name`.
pub fn operation(name: &str) -> Option<&'static Operation> {
    static BY_NAME: LazyLock<FxHashMap<&str, &Operation>> = LazyLock::new(|| {
        operations().iter().map(|operation| (operation.name, operation)).collect()
    });
    BY_NAME.get(name).copied()
}
