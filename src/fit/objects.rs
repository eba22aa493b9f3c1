//! The assembler for objects: given an action that suits some of a split's objects, it finds the
//! filter that picks them and the colour that they take. The result is an ordinary `each`.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use arc_dsl::{Colour, Grid, Layers, Origin, Palette, Pick, Size, Value, Walk};

use super::numbers;
use super::predicates::{Filter, Objects, Predicates};
use super::verdict::{Mode, Verdict};
use crate::goal::{Goal, Sheet};
use crate::store::{Pool, Tree};

/// The most colours that each get a filter of their own.
const MOST_COLOURS: usize = 4;

/// A way to split the scenes into objects. Each object is a site.
pub struct Split {
    /// The tree that gives the layers.
    pub tree: Arc<Tree>,
    /// Each example's sites.
    pub examples: Vec<Range<usize>>,
}

impl Split {
    /// The split that `tree` makes.
    pub fn new(tree: &Arc<Tree>) -> Self {
        let mut end = 0;
        let layers = tree.values.iter().flatten().filter_map(Value::as_layers);
        let examples = layers.map(|it| {
            end += it.items().len();
            end - it.items().len()..end
        });
        Self { examples: examples.collect(), tree: Arc::clone(tree) }
    }

    /// The number of objects in all examples.
    pub fn sites(&self) -> usize {
        self.examples.last().map_or(0, |sites| sites.end)
    }

    /// The objects of `example`.
    pub fn layers(&self, example: usize) -> &Layers {
        let layers = self.tree.values[example].as_ref().and_then(Value::as_layers);
        layers.expect("a split has layers in every example")
    }

    /// The object at `site`, which is in `example`.
    pub fn object(&self, example: usize, site: usize) -> &Grid {
        &self.layers(example).items()[site - self.examples[example].start]
    }

    /// Each training example's sites, with that example's index.
    pub fn training_sites<'a>(
        &'a self,
        goal: &Goal,
    ) -> impl Iterator<Item = (usize, usize)> + use<'a> {
        let examples = self.examples[..goal.targets.len()].iter().enumerate();
        examples.flat_map(|(example, sites)| sites.clone().map(move |site| (example, site)))
    }
}

/// `walk`, an object's own, as an argument of a later step of that object's action.
pub fn from_layer(walk: &Walk) -> Walk {
    Walk::from(Origin::Layer).chain(walk.steps()).expect("every origin is a grid")
}

/// `layers`, with `action` done to each.
pub(super) fn acted(layers: &Walk, action: &Walk) -> Walk {
    if action.last().is_some() { layers.step("each", [action.into()]) } else { layers.clone() }
}

/// Whether `grid`, enlarged some times, has the size of `target`. A single cell does not count.
fn scales_to(grid: &Grid, target: &Grid) -> bool {
    let factor = target.width() / grid.width();
    grid.size() != Size::CELL
        && Size::new(grid.width() * factor, grid.height() * factor) == Some(target.size())
}

/// What is known about one split's objects.
pub struct ObjectFitter<'a> {
    pub goal: &'a Goal,
    pub split: &'a Split,
    /// Actions and keys, with a value for each object.
    pub pool: &'a Pool,
    pub predicates: &'a Predicates,
    /// The trees that pick out some of the scene's cells, likeliest first.
    pub parts: &'a [Arc<Tree>],
    /// The steps that its scans of grids have taken.
    pub steps: AtomicU64,
}

impl ObjectFitter<'_> {
    pub(super) fn spend(&self, steps: u64) {
        self.steps.fetch_add(steps, Ordering::Relaxed);
    }

    /// Trees that draw `action`, in `mode`, for just the objects that it suits.
    pub fn drawings(&self, sheet: &Sheet, action: &Tree, mode: Mode) -> Vec<Walk> {
        let (mut good, mut bad) = (Vec::new(), Objects::default());
        for (example, site) in self.split.training_sites(self.goal) {
            match action.grid(site).map(|it| Verdict::on(it, mode, self.goal, sheet, example)) {
                Some(Verdict::Good(fixed, colour)) => good.push((site, fixed.count(), colour)),
                Some(Verdict::Bad) => bad.insert(site),
                _ => {}
            }
        }
        let filters = self.filters(&good, bad);
        let mut walks: Vec<_> = filters.iter().map(|it| self.drawn(it, &action.walk)).collect();
        if mode.own_colours && sheet.changed.count_in(&sheet.filled) > 0 {
            walks.extend(filters.iter().take(1).map(|it| self.replaced(it, action)));
        }
        let colours: Palette = good.iter().map(|object| object.2).collect();
        if mode.own_colours || colours.len() < 2 {
            return walks;
        }

        for filter in filters.iter().take(1) {
            let kept = good.iter().filter(|object| filter.keeps.contains(object.0));
            let labels: Vec<_> = kept.map(|&(site, _, colour)| (site, colour)).collect();
            walks.extend(self.dyed(filter, action, &labels));
            let labels: Vec<_> = labels.into_iter().map(|(site, it)| (site, it.into())).collect();
            let recoloured = |colour| self.drawn(filter, &action.walk.step("recolour", [colour]));
            walks.extend(self.colourings(&action.walk, &labels).into_iter().map(recoloured));
        }
        for colour in colours.iter().filter(|_| colours.len() <= MOST_COLOURS) {
            let (same, others): (Vec<_>, Vec<(usize, i32, Colour)>) =
                good.iter().partition(|object| object.2 == colour);
            let mut bad = bad;
            others.iter().for_each(|object| bad.insert(object.0));
            walks.extend(
                self.filters(&same, bad).iter().take(2).map(|it| self.drawn(it, &action.walk)),
            );
        }
        walks
    }

    fn filters(&self, good: &[(usize, i32, Colour)], bad: Objects) -> Vec<Filter> {
        let mut wanted = Objects::default();
        good.iter().for_each(|object| wanted.insert(object.0));
        let gain = |kept: Objects| {
            good.iter().filter(|it| kept.contains(it.0)).map(|it| it.1).sum::<i32>() as f32
        };
        let total = gain(wanted);
        if good.is_empty() {
            Vec::new()
        } else {
            self.predicates.separating(wanted, bad, &|it| gain(it) / total)
        }
    }

    pub(super) fn filtered(&self, filter: &Filter) -> Walk {
        self.split.tree.walk.chain(&filter.steps).expect("a filter is an L step")
    }

    fn drawn(&self, filter: &Filter, action: &Walk) -> Walk {
        acted(&self.filtered(filter), action).step("union", [])
    }

    /// The scene with the results of `action` instead of the objects of `filter`. Those for which
    /// it fails stay.
    fn replaced(&self, filter: &Filter, action: &Tree) -> Walk {
        let mut acting = self.filtered(filter);
        let fails = |site| filter.keeps.contains(site) && action.grid(site).is_none();
        if (0..self.split.sites()).any(fails) {
            let key = action.walk.step("area", []);
            acting = acting.step("filter", [key.into(), Pick::Defined.into()]);
        }
        let others = Walk::from(Origin::Scene).step("outside", [acting.step("union", []).into()]);
        others.step("add", [acted(&acting, &action.walk).step("union", []).into()])
    }

    /// Trees that make outputs of another size from the results of `action`.
    pub fn reshapings(&self, action: &Tree) -> Vec<Walk> {
        let mut walks = [self.selections(action, Grid::shows), self.listings(action)].concat();
        if action.walk.last().is_none() {
            walks.extend([self.summaries(), self.counts()].concat());
        } else {
            walks.extend(self.selections(action, |grid, target| grid.size() == target.size()));
            walks.extend(self.selections(action, scales_to));
        }
        walks
    }

    /// Trees that count some of the objects, and so give a number that the outputs show.
    fn counts(&self) -> Vec<Walk> {
        let train = &self.split.examples[..self.goal.targets.len()];
        let filters = numbers::shown(self.goal)
            .into_iter()
            .flat_map(|it| self.predicates.counting(train, &it));
        filters.map(|filter| self.filtered(&filter).step("count", [])).collect()
    }

    /// Trees that pick one object and give its `action`, where `suits` says that this is the output.
    fn selections(&self, action: &Tree, suits: fn(&Grid, &Grid) -> bool) -> Vec<Walk> {
        let (mut good, mut bad) = (Objects::default(), Objects::default());
        for (example, site) in self.split.training_sites(self.goal) {
            let suited = action.grid(site).is_some_and(|it| suits(it, &self.goal.targets[example]));
            if suited { good.insert(site) } else { bad.insert(site) }
        }
        let train = &self.split.examples[..self.goal.targets.len()];
        let served =
            |kept: Objects| train.iter().all(|sites| sites.clone().any(|it| kept.contains(it)));
        if !served(good) {
            return Vec::new();
        }
        let filters = self.predicates.separating(good, bad, &|kept| f32::from(served(kept)));
        let selected = |filter: &Filter| match action.walk.reads_layer() {
            true => self.filtered(filter).step("each", [(&action.walk).into()]).step("top", []),
            false => self
                .filtered(filter)
                .step("top", [])
                .chain(action.walk.steps())
                .expect("an action starts from a grid"),
        };
        filters.iter().filter(|filter| served(filter.keeps)).map(selected).collect()
    }
}
