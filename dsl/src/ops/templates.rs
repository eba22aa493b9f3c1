//! Operations that copy a template to the places that call for it.

use std::cmp::Reverse;
use std::iter::repeat;

use arrayvec::ArrayVec;
use smallvec::{SmallVec, smallvec};

use super::colours::recolour;
use crate::colour::Colour;
use crate::eval::Scope;
use crate::geometry::{Point, Rect, Size, Turn};
use crate::grid::{Cells, Grid, INLINE_CELLS};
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
        Rotated = "rotated" => "perhaps rotated",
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
    fn variants(self, template: &Grid, room: Size) -> impl Iterator<Item = Grid> + use<> {
        let turns: &[Turn] = match self {
            Self::Exact | Self::Recoloured => &[Turn::None],
            Self::Rotated => &[Turn::None, Turn::Half, Turn::Clockwise, Turn::Anticlockwise],
            _ => &Turn::ALL,
        };
        let scales = if self.scales() { LARGEST_SCALE } else { 1 };
        let mut forms = ArrayVec::<Grid, { Turn::ALL.len() }>::new();
        for &turn in turns {
            let form = template.turned(turn).moved_to(Point::ZERO);
            if !forms.contains(&form) {
                forms.push(form);
            }
        }
        let each = (1..=scales).flat_map(move |it| forms.clone().into_iter().zip(repeat(it)));
        each.filter_map(move |(form, scale)| {
            let size = Size::new(form.width() * scale, form.height() * scale)?;
            (size.area() <= room.area()).then(|| form.scaled_to(size))
        })
    }
}

/// The patches that templates are matched against.
struct Fragments {
    size: Size,
    /// The index of each cell's patch, in reading order.
    owners: SmallVec<[Option<u8>; INLINE_CELLS]>,
    patches: ArrayVec<Patch, MOST_FRAGMENTS>,
}

/// A patch of one colour, with its first and last cells in reading order.
struct Patch {
    colour: Colour,
    area: i32,
    first: Point,
    last: Point,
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
    merit: (i32, bool, usize),
}

impl Fragments {
    /// The patches of `grid`, unless it has none or too many.
    fn of(grid: &Grid) -> Option<Self> {
        let size = grid.size();
        let (mut owners, mut patches) = (smallvec![None; size.area() as usize], ArrayVec::new());
        for (colour, plane) in grid.planes() {
            for piece in plane.pieces(false) {
                let first = piece.points().next()?;
                let mut patch = Patch { colour, area: 0, first, last: first };
                for point in piece.points() {
                    owners[size.index_of(point)?] = Some(patches.len() as u8);
                    (patch.area, patch.last) = (patch.area + 1, point);
                }
                patches.try_push(patch).ok()?;
            }
        }
        (!patches.is_empty()).then_some(Self { size, owners, patches })
    }

    /// The placement of `form` at `corner`, if it clashes with no cell, cuts no patch, and covers
    /// none before patch `first`.
    fn place(&self, form: &Form, corner: Point, first: u8, recolours: bool) -> Option<Placement> {
        let (mut colours, mut hits) = ([None; Colour::COUNT], [0; Colour::COUNT]);
        let (mut patches, mut covered, owners) = (0_u64, 0, self.owners.as_slice());
        for &(point, own) in form.points {
            let owner = self.size.index_of(point + corner).and_then(|at| owners[at]);
            let Some(owner) = owner else { continue };
            let Patch { colour, area, .. } = self.patches[usize::from(owner)];
            let stands_for = *colours[own.index()].get_or_insert(colour);
            if owner < first || stands_for != colour || (colour != own && !recolours) {
                return None;
            }
            covered += if patches >> owner & 1 == 0 { area } else { 0 };
            patches |= 1 << owner;
            hits[own.index()] += 1;
        }
        (covered == hits.iter().sum::<i32>()).then(|| {
            let kept = Colour::all().filter(|own| colours[own.index()] == Some(*own)).count();
            let marked = hits.iter().zip(form.counts).any(|(&hits, all)| hits == all && all > 0);
            let is_in_frame = form.points.iter().all(|it| self.size.contains(it.0 + corner));
            let merit = (covered, is_in_frame, kept);
            Placement { form: form.index, corner, colours, patches, marked, merit }
        })
    }

    /// Every placement of `form` that covers a whole patch.
    fn placements(&self, form: &Form, recolours: bool, found: &mut Vec<Placement>) {
        let small = self.patches.iter().zip(0..).filter(|it| it.0.area <= form.points.len() as i32);
        for (patch, index) in small {
            for &(point, _) in form.points.iter().filter(|it| recolours || it.1 == patch.colour) {
                let corner = patch.first - point;
                if form.cells.get(patch.last - corner).is_some() {
                    found.extend(self.place(form, corner, index, recolours));
                }
            }
        }
    }
}

/// One variant of a template, unpacked for matching.
struct Form<'a> {
    index: usize,
    cells: &'a Cells,
    points: &'a [(Point, Colour)],
    counts: [i32; Colour::COUNT],
}

/// The copies of `templates` that complete the patches of `grid`.
fn completed(grid: &Grid, templates: &[Grid], freedom: Freedom, scope: Scope<'_>) -> Option<Grid> {
    if templates.len() > MOST_TEMPLATES
        || templates.iter().map(Grid::area).sum::<i32>() > MOST_TEMPLATE_CELLS
    {
        return None;
    }
    let fragments = Fragments::of(grid)?;
    let templates = templates.iter().filter(|template| template.area() > 1);
    let (mut forms, mut points, mut placements) = (Vec::new(), Vec::new(), Vec::new());
    for form in templates.flat_map(|template| freedom.variants(template, grid.size())) {
        points.clear();
        points.extend(form.points());
        let tries = points.len() * fragments.patches.len();
        scope.spend(2 + (tries / if freedom.recolours() { 4 } else { 12 }) as u64)?;
        let mut counts = [0; Colour::COUNT];
        form.counts().for_each(|(colour, count)| counts[colour.index()] = count);
        let unpacked = Form { index: forms.len(), cells: &form.cells(), points: &points, counts };
        fragments.placements(&unpacked, freedom.recolours(), &mut placements);
        forms.push(form);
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
    let forms = freedom.variants(&pattern, grid.size());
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
    /// covers whole patches and clashes with none, and those that cover most cells go first, and
    /// then those that lie within the frame.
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
