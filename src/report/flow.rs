//! Breaks groups of figures into lines of a given width, as words are broken into lines of text.
//! The unit is the caller's: columns in a terminal, pixels in a picture.

use super::figure::{Figure, Group};

/// The room that there is, and the gaps to leave.
pub struct Flow {
    pub width: usize,
    pub between_figures: usize,
    pub between_groups: usize,
}

/// A figure, and how far from the left it starts.
pub type Placed<'a> = (usize, &'a Figure);

impl Flow {
    /// The width of `group` on one line.
    pub fn span(&self, group: &Group, width_of: impl Fn(&Figure) -> usize) -> usize {
        let gaps = group.len().saturating_sub(1) * self.between_figures;
        group.iter().map(width_of).sum::<usize>() + gaps
    }

    /// The lines. A group is broken only if it is wider than a whole line.
    pub fn lines<'a>(
        &self,
        groups: &'a [Group],
        width_of: impl Fn(&Figure) -> usize,
    ) -> Vec<Vec<Placed<'a>>> {
        let (mut lines, mut end) = (Vec::<Vec<_>>::new(), 0);
        for group in groups {
            for (index, figure) in group.iter().enumerate() {
                let (gap, needed) = match index {
                    0 => (self.between_groups, self.span(group, &width_of)),
                    _ => (self.between_figures, width_of(figure)),
                };
                match lines.last_mut() {
                    Some(line) if end + gap + needed <= self.width => {
                        line.push((end + gap, figure));
                        end += gap + width_of(figure);
                    }
                    _ => {
                        lines.push(vec![(0, figure)]);
                        end = width_of(figure);
                    }
                }
            }
        }
        lines
    }
}
