//! Cuts a program's text into tokens.

use std::ops::Range;

/// A word, a number, a picture in brackets or one other character. Empty at the end of the text.
#[derive(Clone, Debug)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    pub span: Range<usize>,
}

/// The first token at or after byte `from`, skipping white space and `#` comments.
pub(super) fn token_at(source: &str, from: usize) -> Token<'_> {
    let mut rest = source[from..].trim_start();
    while let Some(comment) = rest.strip_prefix('#') {
        rest = comment.split_once('\n').map_or("", |(_, after)| after.trim_start());
    }
    let in_word = |letter: char| letter.is_alphanumeric() || "_+-".contains(letter);
    let length = match rest.chars().next() {
        None => 0,
        Some('[') => rest.find(']').map_or(1, |end| end + 1),
        Some(first) if in_word(first) => rest.find(|letter| !in_word(letter)).unwrap_or(rest.len()),
        Some(other) => other.len_utf8(),
    };
    let start = source.len() - rest.len();
    Token { text: &rest[..length], span: start..start + length }
}
