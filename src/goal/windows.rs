//! Goals in which each object is an example of its own: cut out, or alone in the scene's frame.

use arc_dsl::{Grid, Layers, Mask, Point, Walk};
use rustc_hash::FxHashSet;

use super::links::Link;
use super::{Example, Goal, territories};
use crate::prior::Bits;

/// The most objects to learn from, and to tell trees apart on: cut out, and in whole frames.
const MOST_WINDOWS: [usize; 2] = [14, 6];
const MOST_ALONE: [usize; 2] = [8, 3];

impl Goal {
    /// The goal whose examples are `windows`, one list for each example here, if nothing changes
    /// outside them. They are what `cut` makes of each layer of `split`.
    pub fn within(
        &self,
        split: &Walk,
        cut: &Walk,
        windows: &[Vec<Grid>],
        bits: Bits,
    ) -> Option<Self> {
        let changes = &self.sheet.as_ref()?.changed_masks;
        let mut pairs = Vec::new();
        for (((scene, target), changed), windows) in self.pairs().zip(changes).zip(windows) {
            let uncovered = |left: Mask, window: &Grid| left - &window.solid().mask_on(scene);
            if !windows.iter().fold(changed.clone(), uncovered).is_empty() {
                return None;
            }
            let target = target.moved_to(scene.frame().origin);
            let pair =
                |it: &Grid| (it.moved_to(Point::ZERO), target.reframed(it.frame()).flattened());
            pairs.extend(windows.iter().map(pair));
        }
        let tests = windows[self.targets.len()..].iter().flatten();
        let link = Link::Each { split: split.clone(), cut: cut.clone() };
        self.of_objects(link, bits, pairs, tests.map(|it| it.moved_to(Point::ZERO)), MOST_WINDOWS)
    }

    /// The goal whose examples are the `layers` of `split`, each alone, if most changes belong to
    /// one of them. That suits what objects draw beyond their own boxes.
    pub fn alone(&self, split: &Walk, layers: &[&Layers], bits: Bits) -> Option<Self> {
        let is_whole = |(layers, example): (&&Layers, &Example)| {
            layers.items().iter().all(|object| object.frame() == example.scene.frame())
        };
        layers.iter().zip(&self.examples).all(is_whole).then_some(())?;
        let (train, tests) = layers.split_at(self.targets.len());
        let examples = train.iter().zip(&self.targets).zip(&self.sheet.as_ref()?.changed_masks);
        let pairs: Vec<_> = examples
            .flat_map(|((layers, target), changed)| {
                territories::pairs(layers.items(), target, changed)
            })
            .collect();
        let changing = pairs.iter().filter(|(scene, target)| !scene.shows(target)).count();
        let objects: usize = train.iter().map(|layers| layers.items().len()).sum();
        (changing > train.len() && 3 * pairs.len() >= 2 * objects).then_some(())?;
        let tests = tests.iter().flat_map(|layers| layers.items()).cloned();
        self.of_objects(Link::Alone(split.clone()), bits, pairs, tests, MOST_ALONE)
    }

    fn of_objects(
        &self,
        link: Link,
        bits: Bits,
        pairs: Vec<(Grid, Grid)>,
        tests: impl Iterator<Item = Grid>,
        [most_pairs, most_tests]: [usize; 2],
    ) -> Option<Self> {
        let (scenes, targets): (Vec<_>, Vec<_>) = most_telling(pairs, most_pairs).unzip();
        let scenes = scenes.into_iter().chain(tests.take(most_tests));
        let examples = scenes.map(|scene| Example { earlier: scene.clone(), scene });
        (!targets.is_empty()).then(|| self.linked(link, bits, examples.collect(), targets))
    }
}

/// Up to `most` distinct pairs. Those that change say more than those that do not, but both are needed.
fn most_telling(mut pairs: Vec<(Grid, Grid)>, most: usize) -> impl Iterator<Item = (Grid, Grid)> {
    let mut seen = FxHashSet::default();
    pairs.retain(|pair| seen.insert(pair.clone()));
    let (still, mut changing): (Vec<_>, Vec<_>) =
        pairs.into_iter().partition(|(scene, target)| scene.shows(target));
    changing.truncate(most - still.len().min(most / 3));
    changing.into_iter().chain(still).take(most)
}
