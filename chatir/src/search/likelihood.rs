//! How likely a person is to give an answer, given a photo's cosines with the phrases involved.
//!
//! No likelihood is ever zero, so that one wrong answer costs the target a bounded amount, which
//! later answers can win back.

/// A caption's weight: the log odds for each unit of cosine.
pub const CAPTION_SHARPNESS: f32 = 60.0;
/// The same for a choice among answers.
const CHOICE_SHARPNESS: f32 = 80.0;
/// The share of choices that have nothing to do with the photo.
const CHOICE_NOISE: f32 = 0.05;
/// The same two for whether a concept is present.
const PRESENCE_SHARPNESS: f32 = 60.0;
const PRESENCE_NOISE: f32 = 0.16;
/// How far a concept must stand out in a photo for "yes" to be as likely as "no".
const PRESENCE_MARGIN: f32 = 0.035;
/// How abruptly a subject goes from unseen to seen at its margin.
const SUBJECT_SHARPNESS: f32 = 150.0;

/// The chance of "yes", when a concept's cosine passes that of a typical phrase by `excess`.
pub fn presence(excess: f32) -> f32 {
    noisy(sigmoid(PRESENCE_SHARPNESS * (excess - PRESENCE_MARGIN)), PRESENCE_NOISE, 2)
}

/// The chance that a subject is there to be asked about.
pub fn subject(excess: f32, margin: f32) -> f32 {
    sigmoid(SUBJECT_SHARPNESS * (excess - margin))
}

/// A softmax over the answers that a question expects, for one photo.
#[derive(Clone, Copy)]
pub struct Choice {
    log_total: f32,
    answers: usize,
}

impl Choice {
    pub fn among(cosines: impl ExactSizeIterator<Item = f32> + Clone) -> Self {
        let best = cosines.clone().fold(f32::NEG_INFINITY, f32::max);
        let answers = cosines.len();
        let total: f32 = cosines.map(|cosine| (CHOICE_SHARPNESS * (cosine - best)).exp()).sum();
        Self { log_total: CHOICE_SHARPNESS * best + total.ln(), answers }
    }

    /// The chance of one of those answers.
    pub fn expected(self, cosine: f32) -> f32 {
        noisy((CHOICE_SHARPNESS * cosine - self.log_total).exp(), CHOICE_NOISE, self.answers)
    }

    /// The chance of another answer, had it been one more among them.
    pub fn unexpected(self, cosine: f32) -> f32 {
        noisy(sigmoid(CHOICE_SHARPNESS * cosine - self.log_total), CHOICE_NOISE, self.answers)
    }
}

/// With probability `noise`, the answer is any of `answers` at random.
fn noisy(chance: f32, noise: f32, answers: usize) -> f32 {
    (1.0 - noise) * chance + noise / answers as f32
}

fn sigmoid(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_expected_answers_share_all_the_probability_and_none_is_impossible() {
        for cosines in [[0.1, 0.09, -0.02], [1.0, -1.0, -1.0], [0.0; 3]] {
            let choice = Choice::among(cosines.into_iter());
            let chances = cosines.map(|cosine| choice.expected(cosine));
            assert!((chances.iter().sum::<f32>() - 1.0).abs() < 1e-5, "{chances:?}");
            assert!(chances.iter().all(|&chance| chance > 0.01), "{chances:?}");
        }
    }
}
