//! Cases: the separate ways in which a tree can earn fitness for a part of the output.
//! Every score runs from 0, for nothing, to 1.

use arc_dsl::{Grid, Mask, State};
use smallvec::{SmallVec, smallvec};

use super::{drawing, likeness};
use crate::fit::objects::Split;
use crate::fit::paint::Painting;
use crate::goal::{Goal, Sheet};
use crate::store::{CellSet, Footprint, Tree};

/// The most output colours, and the most examples, that get a case of their own.
const MOST_OF_A_KIND: usize = 4;

/// A tree's score in each case.
pub type Scores = SmallVec<[f32; 32]>;

/// Recall times the square root of precision.
pub fn coverage(hits: u32, errors: u32, wanted: u32) -> f32 {
    hits as f32 / wanted.max(1) as f32 * (hits as f32 / (hits + errors).max(1) as f32).sqrt()
}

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

    fn score(&self, Footprint { has, right, .. }: &Footprint) -> f32 {
        let hits = if self.own_colours { right } else { has }.count_in(&self.want);
        if hits == 0 {
            return 0.0;
        }
        let harmless = if self.own_colours { right.count_in(&self.avoid) } else { 0 };
        coverage(hits, has.count_in(&self.avoid) - harmless, self.wanted)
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
    /// For actions on objects: the changed cells, then those still `missed`.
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
                    let want = sheet.changed.and(example);
                    let varied =
                        sheet.colours.iter().filter(|it| it.count_in(&want) > 0).count() > 1;
                    let zone = if want.count_in(&sheet.filled) > 0 {
                        example.clone()
                    } else {
                        example.minus(&sheet.filled)
                    };
                    let avoid = if varied { zone } else { zone.minus(&want) };
                    cases.extend(CellCase::new(want, avoid, varied));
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
                Some(drawing::MISSED)
            }
            _ => None,
        }
    }

    /// The cells that the best program misses, if these cases are for actions and know of one.
    pub fn missed(&self) -> Option<&[Mask]> {
        match self {
            Self::Drawing { missed } => missed.as_deref(),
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
                drawing::scores(goal, sheet, split, missed.as_deref(), tree)
            }
            (Self::Selection, ..) => {
                split.map_or(Scores::new(), |split| likeness::of_best_objects(goal, split, tree))
            }
            (Self::Closeness, ..) => smallvec![likeness::closeness(goal, tree)],
            _ => likeness::of_scenes(goal, tree),
        }
    }
}
