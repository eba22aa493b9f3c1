//! The cheap features of a goal, and of a place in a tree, on which the odds of operations depend.

use arc_dsl::Grid;

/// The kind of change from the inputs to the outputs: a cheap feature on which the odds depend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    /// Only cells of the commonest colour change.
    Draws,
    /// Only the other cells change.
    Alters,
    /// Cells of both kinds change, and about as many of each.
    Moves,
    /// Anything else that keeps the size.
    Mixed,
    Smaller,
    Larger,
}

impl Change {
    pub const COUNT: usize = 6;

    /// The change from each input to its output.
    pub fn of<'a>(pairs: impl Iterator<Item = (&'a Grid, &'a Grid)> + Clone) -> Self {
        if pairs.clone().any(|(input, output)| input.size() != output.size()) {
            let growth = pairs.map(|(input, output)| output.size().area() - input.size().area());
            return if growth.sum::<i32>() > 0 { Self::Larger } else { Self::Smaller };
        }
        let (mut drawn, mut altered, mut erased) = (0, 0, 0);
        for (input, output) in pairs {
            let input = input.solid();
            let (plain, changed) =
                (input.commonest().unwrap_or_default(), !input.agreement(output));
            drawn += (input.plane(plain) & &changed).count();
            erased += (output.plane(plain) & &changed).count();
            altered += (changed - &input.plane(plain)).count();
        }
        match (drawn, altered) {
            (_, 0) => Self::Draws,
            (0, _) => Self::Alters,
            _ if 2 * drawn.min(erased) > drawn.max(erased) => Self::Moves,
            _ => Self::Mixed,
        }
    }

    /// Whether each output has its input's size.
    pub fn keeps_size(self) -> bool {
        !matches!(self, Self::Smaller | Self::Larger)
    }
}

/// Whether the size is kept, as the learned tables say it.
pub fn size_word(keeps_size: bool) -> &'static str {
    if keeps_size { "keeping" } else { "resizing" }
}

/// Whether a walk works on a whole scene or on one layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Scene,
    Layer,
}

/// What the odds depend on, besides the step before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    pub change: Change,
    pub place: Place,
}

impl Setting {
    pub(super) const COUNT: usize = 2 * Change::COUNT;

    pub(super) fn index(self) -> usize {
        self.change as usize * 2 + self.place as usize
    }

    /// The name of the counts of operations in all settings like this one.
    pub(super) fn broad_context(self) -> String {
        let size = size_word(self.change.keeps_size());
        format!("{size} {:?}", self.place).to_lowercase()
    }

    /// The name of the counts of operations in this setting.
    pub(super) fn context(self) -> String {
        format!("{:?} {:?}", self.change, self.place).to_lowercase()
    }
}
