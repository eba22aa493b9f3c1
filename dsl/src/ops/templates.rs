//! Operations that copy a template to the places that call for it.

use std::cmp::Reverse;

use super::colours::recolour;
use crate::colour::Colour;
use crate::eval::Scope;
use crate::geometry::{Point, Rect, Size, Turn};
use crate::grid::{Cells, Grid};
use crate::mask::Mask;
use crate::operation::{choice, operations};

/// The most templates that `complete` takes, and the most cells in all of them.
const MOST_TEMPLATES: usize = 6;
const MOST_TEMPLATE_CELLS: i32 = 150;

/// The most fragments that `complete` looks at.
const MOST_FRAGMENTS: usize = 64;

/// The most that a template is enlarged.
const LARGEST_SCALE: i32 = 4;

choice! {
    /// How a copy may differ from its template.
    Freedom {
        Exact = "exact" => "exactly as given",
        Turned = "turned" => "perhaps turned",
        Scaled = "scaled" => "perhaps turned or enlarged",
        Recoloured = "recoloured" => "perhaps recoloured",
        Free = "free" => "perhaps turned, enlarged or recoloured",
    }
}

impl Freedom {
    fn recolours(self) -> bool {
        matches!(self, Self::Recoloured | Self::Free)
    }

    fn scales(self) -> bool {
        matches!(self, Self::Scaled | Self::Free)
    }

    /// The distinct forms that `template` may take, the plainest first.
    fn variants(self, template: &Grid, room: Size) -> Vec<Grid> {
        let turns =
            if matches!(self, Self::Exact | Self::Recoloured) { 1 } else { Turn::ALL.len() };
        let scales = if self.scales() { LARGEST_SCALE } else { 1 };
        let mut forms: Vec<Grid> = Vec::new();
        for &turn in &Turn::ALL[..turns] {
            let form = template.turned(turn).moved_to(Point::ZERO);
            if !forms.contains(&form) {
                forms.push(form);
            }
        }
        let scaled = |scale: i32, form: &Grid| {
            let size = Size::new(form.width() * scale, form.height() * scale)?;
            (size.area() <= room.area()).then(|| form.scaled_to(size))
        };
        (1..=scales)
            .flat_map(|scale| forms.iter().filter_map(move |it| scaled(scale, it)))
            .collect()
    }
}

/// The patches that templates are matched against.
struct Fragments {
    cells: Cells,
    patches: Vec<Vec<Point>>,
}

/// A form of a template, put where it agrees with some fragments.
struct Placement {
    form: usize,
    corner: Point,
    /// What each of the template's colours stands for here.
    colours: [Option<Colour>; Colour::COUNT],
    /// The patches that it covers, one bit each.
    patches: u64,
    /// Whether all the cells of one of its colours are there, as markers would be.
    marked: bool,
    merit: (usize, usize),
}

impl Fragments {
    /// The placement of `form` at `corner`, if it clashes with no cell and cuts no patch.
    fn place(&self, form: &Form, corner: Point, recolours: bool) -> Option<Placement> {
        let mut colours = [None; Colour::COUNT];
        let mut hits = [0; Colour::COUNT];
        for &(point, own) in &form.points {
            let Some(found) = self.cells.get(point + corner) else { continue };
            if *colours[own.index()].get_or_insert(found) != found || (found != own && !recolours) {
                return None;
            }
            hits[own.index()] += 1;
        }
        let covers = |point: &Point| form.cells.get(*point - corner).is_some();
        let whole = self.patches.iter().enumerate().filter(|(_, patch)| patch.iter().all(covers));
        let (patches, covered) =
            whole.fold((0, 0), |(bits, cells), (at, patch)| (bits | 1 << at, cells + patch.len()));
        let kept = Colour::all().filter(|own| colours[own.index()] == Some(*own)).count();
        (covered as i32 == hits.iter().sum::<i32>()).then(|| Placement {
            form: form.index,
            corner,
            colours,
            patches,
            marked: form.grid.counts().any(|(own, count)| hits[own.index()] == count),
            merit: (covered, kept),
        })
    }

    /// Every placement of `form` that covers a whole patch.
    fn placements(&self, form: &Form, recolours: bool, found: &mut Vec<Placement>) {
        for (index, patch) in self.patches.iter().enumerate() {
            let alike = |own: Colour| recolours || self.cells.get(patch[0]) == Some(own);
            for &(point, _) in form.points.iter().filter(|&&(_, own)| alike(own)) {
                let corner = patch[0] - point;
                if patch.iter().rev().all(|&at| form.cells.get(at - corner).is_some()) {
                    let placement = self.place(form, corner, recolours);
                    found.extend(
                        placement.filter(|it| it.patches.trailing_zeros() as usize == index),
                    );
                }
            }
        }
    }
}

/// One variant of a template, unpacked for matching.
struct Form {
    index: usize,
    grid: Grid,
    cells: Cells,
    points: Vec<(Point, Colour)>,
}

/// The copies of `templates` that complete the patches of `grid`.
fn completed(grid: &Grid, templates: &[Grid], freedom: Freedom, scope: Scope<'_>) -> Option<Grid> {
    if templates.len() > MOST_TEMPLATES
        || templates.iter().map(Grid::area).sum::<i32>() > MOST_TEMPLATE_CELLS
    {
        return None;
    }
    let patches = grid.planes().flat_map(|(_, plane)| plane.pieces(false));
    let patches: Vec<Vec<_>> =
        patches.take(MOST_FRAGMENTS + 1).map(|it| it.points().collect()).collect();
    if patches.is_empty() || patches.len() > MOST_FRAGMENTS {
        return None;
    }
    let fragments = Fragments { cells: grid.cells(), patches };

    let (mut forms, mut placements) = (Vec::new(), Vec::new());
    for template in templates.iter().filter(|template| template.area() > 1) {
        for grid in freedom.variants(template, grid.size()) {
            let (cells, points) = (grid.cells(), grid.points().collect::<Vec<_>>());
            scope.spend(
                2 + (points.len() * fragments.patches.len()
                    / if freedom.recolours() { 4 } else { 12 }) as u64,
            )?;
            let form = Form { index: forms.len(), grid, cells, points };
            fragments.placements(&form, freedom.recolours(), &mut placements);
            forms.push(form.grid);
        }
    }
    if placements.iter().any(|placement| placement.marked) {
        placements.retain(|placement| placement.marked);
    }
    placements.sort_by_key(|placement| Reverse(placement.merit));
    let mut claimed = 0;
    Some(grid.redrawn(|canvas| {
        for Placement { form, corner, colours, patches, .. } in placements {
            if claimed & patches == 0 {
                claimed |= patches;
                let copy = forms[form].map_colours(|own| colours[own.index()].or(Some(own)));
                canvas.draw_at(&copy, corner);
            }
        }
    }))
}

/// The pieces of `grid`, cropped. It stops at one more than can be templates.
fn shapes_in(grid: &Grid) -> Vec<Grid> {
    let pieces = grid.mask().pieces(true).take(MOST_TEMPLATES + 1);
    pieces.filter_map(|piece| grid.masked(&piece).cropped()).collect()
}

/// Each form of `pattern` with the places for its top left cell at which it fits within `grid`.
fn fits_within(grid: &Grid, pattern: &Grid, freedom: Freedom) -> Option<Vec<(Grid, Mask)>> {
    let pattern = pattern.cropped().filter(|it| it.area() <= MOST_TEMPLATE_CELLS)?;
    let corners = |form: &Grid| match freedom.recolours() {
        true => recolour(grid, Colour::BLUE).occurrences(&recolour(form, Colour::BLUE)),
        false => grid.occurrences(form),
    };
    let forms = freedom.variants(&pattern, grid.size()).into_iter();
    Some(forms.map(|form| (form.clone(), corners(&form))).collect())
}

operations!(
    /// Put a copy of `pattern` on each patch. Where the patch's colour marks a part of the pattern
    /// of the patch's own size, that part goes on the patch; otherwise their centres do.
    #[example("12.../...3.", "keep(green) | stamp(scene | drop(green))", "[...../...12]")]
    fn stamp(grid: &Grid, pattern: Grid, scope: Scope<'_>) -> Option<Grid> {
        let pattern = pattern.cropped()?;
        Some(grid.redrawn(|canvas| {
            for (colour, plane) in grid.planes() {
                let mark = pattern.plane(colour).bounds();
                let patches = plane.pieces(true).take_while(|_| scope.goes_on());
                for bounds in patches.filter_map(|patch| patch.bounds()) {
                    let corner = match mark.filter(|mark| mark.size == bounds.size) {
                        Some(mark) => bounds.origin - mark.origin,
                        None => {
                            bounds.origin - (pattern.size().last() - bounds.size.last()).halved()
                        }
                    };
                    canvas.draw_at(&pattern, corner);
                }
            }
        }))
    }

    /// Put a copy of `pattern` on each cell, with the centre of its frame on the cell.
    #[example(".1.../...1.", "dab([2.3])", "[2.3../..2.3]")]
    fn dab(grid: &Grid, pattern: Grid) -> Option<Grid> {
        let pattern = if pattern.size() == grid.size() { pattern.cropped()? } else { pattern };
        let (cells, middle) = (grid.mask(), pattern.size().last().halved());
        (pattern.area() <= MOST_TEMPLATE_CELLS).then(|| {
            grid.redrawn(|canvas| {
                pattern.points().for_each(|(at, it)| canvas.fill(it, &cells.shifted(at - middle)));
            })
        })
    }

    /// Spread each cell to the shape of `pattern`, in the cell's own colour.
    #[example(".1.../...2.", "spread([5.5])", "[1.1../..2.2]")]
    fn spread(grid: &Grid, pattern: Grid) -> Option<Grid> {
        let pattern = if pattern.size() == grid.size() { pattern.cropped()? } else { pattern };
        let middle = pattern.size().last().halved();
        (pattern.area() <= MOST_TEMPLATE_CELLS).then(|| {
            grid.map_planes(|plane| {
                let none = Mask::empty(grid.size());
                pattern.points().fold(none, |all, (at, _)| all | &plane.shifted(at - middle))
            })
        })
    }

    /// Draw `pattern` wherever its shape fits within the cells, `freedom`. Colours must agree too,
    /// unless the freedom is to recolour.
    #[example("11.22/1..2.", "keep(red) | find(scene | keep(blue), recoloured)", "[...11/...1.]")]
    fn find(grid: &Grid, pattern: Grid, freedom: Freedom) -> Option<Grid> {
        let fits = fits_within(grid, &pattern, freedom)?;
        Some(grid.redrawn(|canvas| {
            for (form, corners) in fits {
                form.points().for_each(|(at, own)| canvas.fill(own, &corners.shifted(at)));
            }
        }))
    }

    /// Complete the rest of the scene's patches to copies of these shapes, `freedom`. Each copy
    /// covers whole patches and clashes with none, and those that cover most cells go first.
    #[example(
        "123..../.....2.",
        "inside([111..../.......]) | complete(exact)",
        "[......./....123]"
    )]
    fn complete(grid: &Grid, freedom: Freedom, scope: Scope<'_>) -> Option<Grid> {
        let rest = scope.scene().laid_on(grid.frame()).masked(&!grid.mask());
        completed(&rest, &shapes_in(grid), freedom, scope)
    }

    /// Complete the patches to copies of `template`, `freedom`. The copies are placed as by `complete`,
    /// and a template of the grid's own size gives one for each of its shapes.
    #[example("..2...2.", "complete_to([123], exact)", "[.123.123]")]
    fn complete_to(
        grid: &Grid,
        template: Grid,
        freedom: Freedom,
        scope: Scope<'_>,
    ) -> Option<Grid> {
        let templates = if template.size() == grid.size() {
            shapes_in(&template)
        } else {
            vec![template.cropped()?]
        };
        completed(grid, &templates, freedom, scope)
    }

    /// Replace each patch by the first piece of `source` that has its shape, `freedom`.
    #[example("12.55.5", "keep(grey) | substitute(rest, exact)", "[...12..]")]
    fn substitute(grid: &Grid, source: Grid, freedom: Freedom, scope: Scope<'_>) -> Option<Grid> {
        let (patches, source) = (grid.mask(), source.laid_on(grid.frame()));
        let mut wanted: Vec<_> = patches
            .pieces(true)
            .take(MOST_FRAGMENTS)
            .filter_map(|it| Some((it.bounds()?, it)))
            .collect();
        let pieces = (source.mask() - &patches).pieces(true).take(MOST_FRAGMENTS);
        let mut result = grid.cleared();
        for piece in pieces {
            let could = |patch: &Mask| {
                patch.count() == piece.count()
                    || freedom.scales() && patch.count() % piece.count() == 0
            };
            if !wanted.iter().any(|(_, patch)| could(patch)) {
                continue;
            }
            for form in freedom.variants(&source.masked(&piece).cropped()?, grid.size()) {
                scope.spend(1)?;
                let fitting = |(bounds, patch): &mut (Rect, Mask)| {
                    bounds.size == form.size() && patch.window(*bounds) == form.mask()
                };
                for (bounds, _) in wanted.extract_if(.., fitting) {
                    result =
                        result.under(&grid.redrawn(|canvas| canvas.draw_at(&form, bounds.origin)));
                }
            }
        }
        Some(result)
    }
);
