//! Cases: the separate ways in which a tree can earn fitness for a part of the output.
//! Every score runs from 0, for nothing, to 1.

use arc_dsl::{Grid, Mask, State};
use smallvec::{SmallVec, smallvec};

use super::likeness;
use crate::fit::objects::Split;
use crate::fit::paint::Painting;
use crate::fit::verdict::{Mode, Verdict};
use crate::goal::{Goal, Sheet};
use crate::store::{CellSet, Footprint, Tree};

/// The most output colours, and the most examples, that get a case of their own.
const MOST_OF_A_KIND: usize = 4;

/// A tree's score in each case.
pub type Scores = SmallVec<[f32; 24]>;

/// Some cells to cover, and others to keep off.
pub struct CellCase {
    want: CellSet,
    wanted: u32,
    avoid: CellSet,
    /// Whether a cell counts only in the output's colour, and is to be kept off only in another.
    own_colours: bool,
}

impl CellCase {
    fn new(want: CellSet, avoid: CellSet, own_colours: bool) -> Option<Self> {
        let wanted = want.count();
        (wanted > 0).then_some(Self { want, wanted, avoid, own_colours })
    }

    /// Recall times the square root of precision.
    fn score(&self, Footprint { has, right, .. }: &Footprint) -> f32 {
        let hits = if self.own_colours { right } else { has }.count_in(&self.want) as f32;
        if hits == 0.0 {
            return 0.0;
        }
        let harmless = if self.own_colours { right.count_in(&self.avoid) } else { 0 };
        let errors = (has.count_in(&self.avoid) - harmless) as f32;
        hits / self.wanted as f32 * (hits / (hits + errors)).sqrt()
    }

    /// The cases for a condition that would rid the likeliest of `elites` of the cells it should not have.
    fn for_narrowing<'a>(
        sheet: &Sheet,
        best: &Painting,
        elites: impl Iterator<Item = &'a Footprint>,
    ) -> Vec<Self> {
        let on_empty = best.wrong.count_in(&sheet.filled) == 0;
        let spared = if on_empty { best.open.minus(&sheet.filled) } else { best.open.clone() }
            .minus(&best.wrong);
        let merit = |has: &CellSet| {
            let (hits, errors) = (has.count_in(&best.wrong) as f32, has.count_in(&spared) as f32);
            if errors == 0.0 { 0.0 } else { hits.powi(3) * (hits / (hits + errors)).sqrt() }
        };
        let Some(has) = elites.map(|it| &it.has).max_by(|a, b| merit(a).total_cmp(&merit(b)))
        else {
            return Vec::new();
        };
        let (good, bad) = (has.and(&best.wrong), has.and(&spared));
        if good.is_empty() || bad.is_empty() {
            return Vec::new();
        }
        [Self::new(good.clone(), bad.clone(), false), Self::new(bad, good, false)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// The cases for fixing `wrong` while breaking nothing that is `open`.
    fn for_fixing(sheet: &Sheet, wrong: &CellSet, open: &CellSet) -> Vec<Self> {
        let mut cases = Vec::new();
        let zones = [open.minus(&sheet.filled), open.and(&sheet.filled)];
        for zone in &zones {
            cases.extend(Self::new(wrong.and(zone), zone.clone(), true));
            cases.extend(Self::new(wrong.and(zone), zone.minus(wrong), false));
        }
        if cases.len() > 2 {
            cases.extend(Self::new(wrong.clone(), open.clone(), true));
        }
        let mut colours: Vec<_> =
            sheet.colours.iter().filter(|it| it.count_in(wrong) > 0).collect();
        colours.sort_by_key(|cells| std::cmp::Reverse(cells.count_in(wrong)));
        for cells in colours.iter().take(MOST_OF_A_KIND).filter(|_| colours.len() > 1) {
            let want = cells.and(wrong);
            let zone =
                zones.iter().find(|zone| zone.count_in(&want) == want.count()).unwrap_or(open);
            cases.extend(Self::new(want, zone.minus(cells), false));
        }
        cases
    }
}

/// The cases of one population.
pub enum Cases {
    /// For trees on a scene that keeps its size. The first `lasting` never change.
    Cells { cases: Vec<CellCase>, lasting: usize },
    /// For trees on a scene that changes size.
    Likeness,
    /// For actions on objects, in each [`Mode`]: the changed cells, then those still `missed`.
    Drawing { missed: Option<Vec<Mask>> },
    /// For actions on objects, where the output may be one of them.
    Selection,
    /// The paper's one case: the share of cells that a whole program gets right.
    Closeness,
}

impl Cases {
    /// The cases for trees on `goal`'s scenes, or for actions on the objects of a split.
    pub fn new(goal: &Goal, on_objects: bool) -> Self {
        match (&goal.sheet, on_objects) {
            (Some(sheet), false) => {
                let drawn = sheet.all.minus(&sheet.background);
                let mut cases: Vec<_> =
                    CellCase::new(drawn, sheet.all.clone(), true).into_iter().collect();
                cases.extend(CellCase::for_fixing(sheet, &sheet.changed, &sheet.all));
                for example in sheet.examples.iter().take(MOST_OF_A_KIND) {
                    cases.extend(CellCase::new(sheet.changed.and(example), example.clone(), true));
                }

                for clue in goal.clues(sheet) {
                    let others = sheet.all.minus(&clue);
                    cases.extend(CellCase::new(clue, others, false));
                }
                Self::Cells { lasting: cases.len(), cases }
            }
            (Some(_), true) => Self::Drawing { missed: None },
            (None, false) => Self::Likeness,
            (None, true) => Self::Selection,
        }
    }

    /// Turns what `best` misses into cases, in place of the last such. Gives the first that changed.
    pub fn follow<'a>(
        &mut self,
        goal: &Goal,
        sheet: &Sheet,
        best: &Painting,
        elites: impl Iterator<Item = &'a Footprint>,
    ) -> Option<usize> {
        match self {
            Self::Cells { cases, lasting } => {
                cases.truncate(*lasting);
                cases.extend(CellCase::for_fixing(sheet, &best.wrong, &best.open));
                cases.extend(CellCase::for_narrowing(sheet, best, elites));
                Some(*lasting)
            }
            Self::Drawing { missed } => {
                let mask = |(at, target): (usize, &Grid)| {
                    Mask::from_packed(target.size(), sheet.words_of(&best.wrong, at))
                };
                *missed = Some(goal.targets.iter().enumerate().map(mask).collect());
                Some(Mode::ALL.len())
            }
            _ => None,
        }
    }

    /// The scores of `tree`; none unless it gives grids.
    pub fn scores(&self, goal: &Goal, split: Option<&Split>, tree: &Tree) -> Scores {
        if tree.walk.state() != State::Grid {
            return Scores::new();
        }
        match (self, &tree.footprint, split.zip(goal.sheet.as_ref())) {
            (Self::Cells { cases, .. }, Some(footprint), _) => {
                cases.iter().map(|it| it.score(footprint)).collect()
            }
            (Self::Drawing { missed }, _, Some((split, sheet))) => {
                drawing(goal, sheet, split, missed.as_deref(), tree)
            }
            (Self::Selection, ..) => {
                split.map_or(Scores::new(), |split| likeness::of_best_objects(goal, split, tree))
            }
            (Self::Closeness, ..) => smallvec![likeness::closeness(goal, tree)],
            _ => likeness::of_scenes(goal, tree),
        }
    }
}

/// What `action` would fix if just the right objects took it.
fn drawing(
    goal: &Goal,
    sheet: &Sheet,
    split: &Split,
    missed: Option<&[Mask]>,
    action: &Tree,
) -> Scores {
    let mut scores: Scores = smallvec![0.0; 2 * Mode::ALL.len()];
    let mut doubts = [(0.0, 0.0); Mode::ALL.len()];
    for (example, sites) in split.examples.iter().enumerate().take(goal.targets.len()) {
        let (scene, changed) = (&goal.examples[example].scene, &sheet.changed_masks[example]);
        let mut fixed = Mode::ALL.map(|_| None::<Mask>);
        for grid in
            sites.clone().filter_map(|site| action.grid(site)).filter(|grid| !grid.is_empty())
        {
            let cells = grid.mask_on(scene);
            if !cells.meets(changed) {
                continue;
            }
            let overlaps = cells.meets(&scene.mask());
            let mut verdict = Verdict::Neutral;
            for (index, mode) in Mode::ALL.into_iter().enumerate() {
                // Where nothing is in the way, drawing behind is the same as drawing on top.
                if overlaps || !mode.behind {
                    verdict = Verdict::on(grid, mode, goal, sheet, example);
                }
                doubts[index].1 += 1.0;
                if let Verdict::Good(cells, _) = &verdict {
                    doubts[index].0 += 1.0;
                    *fixed[index].get_or_insert_with(|| Mask::empty(cells.size())) |= cells;
                }
            }
        }
        for (index, fixed) in
            fixed.iter().enumerate().filter_map(|(at, it)| Some((at, it.as_ref()?)))
        {
            scores[index] += fixed.count() as f32;
            scores[Mode::ALL.len() + index] +=
                missed.map_or(0, |it| (fixed & &it[example]).count()) as f32;
        }
    }
    let totals =
        [sheet.changed.count() as i32, missed.map_or(0, |it| it.iter().map(Mask::count).sum())];
    for (index, score) in scores.iter_mut().enumerate().filter(|(_, score)| **score > 0.0) {
        // An action that suits few of the objects that it comes near is likely to be a coincidence.
        let (suited, near): (f32, f32) = doubts[index % Mode::ALL.len()];
        *score *= (suited / near).sqrt().sqrt() / totals[index / Mode::ALL.len()] as f32;
    }
    scores
}
