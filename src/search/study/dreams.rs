//! Dreams: tasks that random programs make from real scenes. Right programs are too few to show
//! what each operation's work looks like, but dreams can be had in any number.

use std::sync::Arc;

use arc_dsl::{Colour, Grid, Origin, State, Walk};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::omens::omens;
use crate::prior::{Lead, Place, odds};
use crate::search::beginnings;
use crate::search::breed::Breeder;
use crate::search::evaluate::Sites;
use crate::search::nursery::Nursery;
use crate::search::quest::{Quest, SCENES};
use crate::search::turn::Turn;
use crate::signs::leaning::{Omen, is_leaned};
use crate::store::Tree;
use crate::task::OFFICIAL_SIDE;

/// How many dreams are tried on each stage's scenes.
const TRIES: usize = 800;

/// The most steps that a dream adds, and how often it looks for one that does something.
const MOST_STEPS: usize = 3;
const TRIES_A_STEP: usize = 4;

/// How many of a population's first selections, and of its most fertile trees, dreams start from.
const LIKELY_PARENTS: usize = 20;

/// The chances that a dream has more steps, that it takes them for each object, and that it is drawn
/// over the real target, as if it were one rule of several.
const LONGER: f64 = 0.4;
const PER_OBJECT: f64 = 0.3;
const CROWDED: f64 = 0.3;

const SPLITS: [&str; 4] = ["objects(plain)", "objects(plain)", "objects(mixed)", "split_colours"];

/// How a dream's grid becomes its target.
#[derive(Clone, Copy)]
enum Finish {
    Cropped,
    Alone,
    InPlaceOfParent,
    OnTop,
    RecolouredOnTop,
    Behind,
    RecolouredBehind,
}

const FINISHES: [(Finish, u32); 7] = [
    (Finish::Cropped, 2),
    (Finish::Alone, 2),
    (Finish::InPlaceOfParent, 2),
    (Finish::OnTop, 2),
    (Finish::RecolouredOnTop, 2),
    (Finish::Behind, 5),
    (Finish::RecolouredBehind, 5),
];

impl Finish {
    /// The target that `grid`, made from `parent`, gives with `ground`.
    fn target(self, grid: &Grid, parent: &Grid, ground: &Grid, colour: Colour) -> Option<Grid> {
        let recoloured = grid.filled(&grid.mask(), colour);
        Some(match self {
            _ if grid.frame() != ground.frame() => grid.clone(),
            Self::Cropped => grid.cropped()?,
            Self::Alone => grid.clone(),
            Self::InPlaceOfParent => ground.masked(&!parent.mask_on(ground)).under(grid),
            Self::OnTop => ground.under(grid),
            Self::Behind if !ground.mask().covers(&grid.mask()) => grid.under(ground),
            Self::RecolouredBehind if !ground.mask().covers(&grid.mask()) => {
                recoloured.under(ground)
            }
            _ => ground.under(&recoloured),
        })
    }
}

/// Dreams on one quest's scenes.
struct Dreamer<'a> {
    quest: &'a Quest,
    sites: Sites<'a>,
    nursery: Nursery<'a>,
    rng: ChaCha8Rng,
}

impl Dreamer<'_> {
    /// The omens of a dream that adds a few steps to `parent`, on the scene or on each object.
    fn dream(&mut self, parent: &Walk) -> Option<Vec<Omen>> {
        let split = if self.rng.random_bool(PER_OBJECT) { self.split(parent) } else { None };
        let (place, mut walk) = match split {
            Some(_) => (Place::Layer, Walk::from(Origin::This)),
            None => (Place::Scene, parent.clone()),
        };
        let on_scenes = |walk: &Walk| {
            let joined = split.as_ref().map(|it| it.step("each", [walk.into()]).step("union", []));
            joined.unwrap_or_else(|| walk.clone())
        };
        let sites = self.sites;
        let result = |walk: &Walk| Some(sites.anywhere(on_scenes(walk))?.training);
        let mut results = vec![result(&walk)?];
        while results.len() == 1 || results.len() <= MOST_STEPS && self.rng.random_bool(LONGER) {
            walk = (0..TRIES_A_STEP).find_map(|_| {
                let longer = self.extended(&walk, place)?;
                results.push(result(&longer).filter(|it| !results.contains(it))?);
                Some(longer)
            })?;
        }
        let walk = on_scenes(&walk);
        let targets =
            self.targets(&sites.anywhere(walk.clone())?, &sites.anywhere(parent.clone())?)?;
        Some(omens(&self.quest.goal.with_targets(targets), &sites, &walk))
    }

    fn breeder(&mut self, place: Place) -> Breeder<'_> {
        let (goal, leaning) = (&self.quest.goal, &self.quest.guide().leaning);
        let (setting, vocabulary) = (goal.setting(place), goal.vocabulary(place));
        Breeder { rng: &mut self.rng, lender: &self.nursery, leaning, setting, vocabulary }
    }

    /// A split of the scene, or of `part`.
    fn split(&mut self, part: &Walk) -> Option<Walk> {
        let whole = if self.rng.random() { &Walk::from(Origin::Scene) } else { part };
        whole.chain(SPLITS.choose(&mut self.rng)?.parse::<Walk>().ok()?.steps()).ok()
    }

    /// `walk` with one more step. Rare operations need dreams most, so the odds are flattened.
    fn extended(&mut self, walk: &Walk, place: Place) -> Option<Walk> {
        let setting = self.quest.goal.setting(place);
        let usable: Vec<_> =
            odds(Lead::of(walk), setting).chances().filter(|it| is_leaned(it.1)).collect();
        let (_, operation) = usable.choose_weighted(&mut self.rng, |it| it.0.sqrt()).ok()?;
        walk.then(self.breeder(place).dish(operation)?).ok()
    }

    /// The training targets that `tree` gives, if each differs from its scene.
    fn targets(&mut self, tree: &Tree, parent: &Tree) -> Option<Vec<Grid>> {
        let goal = &self.quest.goal;
        let (finish, _) = FINISHES.choose_weighted(&mut self.rng, |it| it.1).ok()?;
        let is_crowded = goal.sheet.is_some() && self.rng.random_bool(CROWDED);
        let colour = Colour::new(self.rng.random_range(1..Colour::COUNT as u8))?;
        let target = |((grid, parent), (scene, real)): ((&Grid, &Grid), (&Grid, &Grid))| {
            let real = real.masked(&!real.plane(scene.backdrop())).with_backdrop(scene.backdrop());
            let ground = if is_crowded { &real.moved_to(scene.frame().origin) } else { scene };
            let target = finish.target(grid, parent, ground, colour)?.flattened();
            let is_likely = !grid.is_empty() && target.size().longer_side() <= OFFICIAL_SIDE;
            (is_likely && !scene.shows(&target)).then_some(target)
        };
        tree.grids().zip(parent.grids()).zip(goal.pairs()).map(target).collect()
    }
}

impl Quest {
    /// The omens of dreams that start from `stage`, which is right here, or from the likeliest trees.
    pub(super) fn dreams(&self, turn: &mut Turn<'_>, stage: &Walk) -> Vec<Omen> {
        let (scenes, mut parts) = (&self.populations[SCENES], beginnings([stage]));
        parts.retain(|part| part.state() == State::Grid && !part.uses("paint"));
        let walk = |tree: &Arc<Tree>| tree.walk.clone();
        let selections = scenes.selections.iter().take(LIKELY_PARENTS).map(walk).collect();
        let fertile = scenes.fertile.trees().take(LIKELY_PARENTS).map(walk).collect();
        let mut dreamer = Dreamer {
            quest: self,
            sites: scenes.sites(&self.goal, &scenes.pool, turn.budget),
            nursery: Nursery::new(turn.settings, turn.budget, self, SCENES),
            rng: turn.stream(),
        };
        let mut omens = Vec::new();
        for parents in [&parts, &selections, &fertile].into_iter().cycle().take(TRIES) {
            omens.extend(parents.choose(&mut dreamer.rng).and_then(|it| dreamer.dream(it)));
        }
        omens.into_iter().flatten().collect()
    }
}
