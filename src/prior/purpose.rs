//! What an operand is for. Trees that make good walls seldom make good patterns, so selection
//! orders the operands for each purpose apart.

use arc_dsl::{Kind, Parameter, State};

/// What a step does with an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    /// Anything else, such as cells to keep or to add, and every key.
    General,
    /// A grid to go to, or to turn about.
    Landmark,
    /// A grid that bounds a movement.
    Room,
    /// A grid to copy, or to read colours from.
    Pattern,
}

/// The names of the parameters that have a purpose of their own.
const NAMES: [(Purpose, &[&str]); 3] = [
    (Purpose::Landmark, &["target", "from", "to", "axle", "about", "goals", "mirror"]),
    (Purpose::Room, &["walls", "medium", "vessel"]),
    (Purpose::Pattern, &["pattern", "block", "template", "legend", "source"]),
];

impl Purpose {
    pub const ALL: [Self; 4] = [Self::General, Self::Landmark, Self::Room, Self::Pattern];

    /// The purpose of the argument for `parameter`.
    pub fn of(parameter: &Parameter) -> Self {
        let is_grid = parameter.kind == Kind::Value(State::Grid);
        let named = NAMES.iter().find(|(_, names)| is_grid && names.contains(&parameter.name));
        named.map_or(Self::General, |&(purpose, _)| purpose)
    }

    /// The purposes that a value of type `state` can serve.
    pub fn served_by(state: State) -> &'static [Self] {
        if state == State::Grid { &Self::ALL } else { &[Self::General] }
    }
}

#[cfg(test)]
mod tests {
    use arc_dsl::operations;

    use super::*;

    #[test]
    fn every_name_is_that_of_a_grid_parameter() {
        let parameters = || operations().iter().flat_map(|it| &it.parameters);
        for (purpose, names) in NAMES {
            for name in names {
                let is_it = |it: &Parameter| it.name == *name && Purpose::of(it) == purpose;
                assert!(parameters().any(is_it), "no parameter is called {name}");
            }
        }
    }
}
