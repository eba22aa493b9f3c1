//! The little English that fusion needs: what a question asks, and what an answer claims.
//!
//! An encoder puts "a dog" and "no dog" side by side, so negation must be read before it embeds.

mod answer;
mod question;

pub use answer::{Claim, claims};
pub use question::{Form, form, topic};

/// Whether a word is in a list that spaces separate.
fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

/// Words that say nothing of what a photo looks like, in a question or in an answer.
const FILLERS: &str = "am is are was were be been being do does did has have had can could would \
    will there theres it its this that thats these those i im you we they theyre he hes she shes \
    their his her your my any anyone anything some see seen tell me describe please think guess \
    maybe probably perhaps actually really just only visible present shown appear appears seem \
    seems";

/// Joins the words that carry meaning, less any that only link them to what was dropped.
fn content(words: impl IntoIterator<Item = String>) -> String {
    const LINKS: &str = "a an the of in on at about and or";
    let mut kept: Vec<_> = words.into_iter().filter(|word| !is_among(word, FILLERS)).collect();
    while kept.pop_if(|word| is_among(word, LINKS)).is_some() {}
    let start = kept.iter().take_while(|word| is_among(word, LINKS)).count();
    kept[start..].join(" ")
}
