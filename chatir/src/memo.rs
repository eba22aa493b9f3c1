//! A bounded memory of recent results.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;

/// Keeps the last `CAPACITY` values that were computed, for any thread to reuse.
pub struct Memo<K, V, const CAPACITY: usize>(Mutex<VecDeque<(K, V)>>);

impl<K, V, const CAPACITY: usize> Default for Memo<K, V, CAPACITY> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: PartialEq, V: Clone, const CAPACITY: usize> Memo<K, V, CAPACITY> {
    /// No lock is held while computing, so one slow value does not hold up the others.
    pub fn get_or(&self, key: K, compute: impl FnOnce() -> Result<V>) -> Result<V> {
        let kept = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, value)) = kept().iter().find(|(known, _)| *known == key) {
            return Ok(value.clone());
        }
        let value = compute()?;
        let mut kept = kept();
        kept.push_front((key, value.clone()));
        kept.truncate(CAPACITY);
        Ok(value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_value_is_forgotten() {
        let memo = Memo::<char, usize, 2>::default();
        let calls = "abacba".chars().zip(0..);
        let computed_at = calls.map(|(key, now)| memo.get_or(key, || Ok(now)).unwrap());
        assert_eq!(computed_at.collect::<Vec<_>>(), [0, 1, 0, 3, 1, 5]);
    }
}
