//! An order on the photos of an index.

use std::cmp::Ordering;

/// A score for each photo. Higher is better, and a tie goes to the photo that is indexed first.
#[derive(Clone, Debug, PartialEq)]
pub struct Ranking(Vec<f32>);

impl Ranking {
    /// Ranks by these scores.
    pub fn new(scores: Vec<f32>) -> Self {
        Self(scores)
    }

    /// The best photos, best first.
    pub fn top(&self, count: usize) -> Vec<usize> {
        let mut photos: Vec<usize> = (0..self.0.len()).collect();
        if count < photos.len() {
            photos.select_nth_unstable_by(count, |&a, &b| self.order(a, b));
            photos.truncate(count);
        }
        photos.sort_unstable_by(|&a, &b| self.order(a, b));
        photos
    }

    /// A photo's place, where the best is 1.
    pub fn place(&self, photo: usize) -> usize {
        (0..self.0.len()).filter(|&other| self.order(other, photo).is_le()).count()
    }

    fn order(&self, a: usize, b: usize) -> Ordering {
        self.0[b].total_cmp(&self.0[a]).then(a.cmp(&b))
    }
}
