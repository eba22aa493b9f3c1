//! Reading an answer, clause by clause, into what it claims.

use super::{content, is_among};
use crate::dialog::words;

const YES: &str = "yes y yeah yep yup sure correct definitely true";
const NO: &str = "no n nope nah none zero false";
const NEGATIONS: &str =
    "no not never without nobody isnt arent wasnt werent dont doesnt didnt cant cannot";
/// Words that, negated, speak of the person's memory and not of the photo.
const CERTAINTIES: &str = "know remember recall sure certain idea clue tell say clear";
const DOUBTS: &str = "idk dunno unsure uncertain unknown unclear skip forget forgot";
const CLAUSE_OPENERS: &str =
    "it its there theres they theyre he hes she shes we i a an the just only";
const NUMBERS: [&str; 6] = ["zero", "one", "two", "three", "four", "five"];

/// One thing that an answer says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    /// What the question asks is so.
    Yes,
    /// What the question asks is not so.
    No,
    /// The photo shows this.
    Shows(String),
    /// The photo does not show this.
    Lacks(String),
}

/// The claims of an answer. "Don't know" makes none.
pub fn claims(answer: &str) -> Vec<Claim> {
    let answer = answer.to_lowercase().replace("n/a", "").replace(" but ", ",").replace(" - ", ",");
    let mut claims: Vec<Claim> = Vec::new();
    for claim in answer.split([',', ';', '.', '!']).flat_map(|text| clause(&words(text))) {
        if !claims.contains(&claim) {
            claims.push(claim);
        }
    }
    claims
}

fn clause(words: &[String]) -> Vec<Claim> {
    // "No it's a cat" is two clauses, where "no cat" is one.
    if let [no, next, ..] = words
        && is_among(no, NO)
        && is_among(next, CLAUSE_OPENERS)
    {
        return [vec![Claim::No], clause(&words[1..])].concat();
    }
    let words: Vec<_> = words.iter().cloned().map(spelt_out).collect();
    let has = |list| words.iter().any(|word| is_among(word, list));
    if has(DOUBTS) || has(NEGATIONS) && has(CERTAINTIES) {
        return Vec::new();
    }
    let meaning = |words: &[String]| {
        let is_verdict = |word: &str| [YES, NO, NEGATIONS, "so"].iter().any(|l| is_among(word, l));
        let meaning = content(words.iter().filter(|word| !is_verdict(word)).cloned());
        Some(meaning).filter(|meaning| !meaning.is_empty())
    };
    let denial = words.iter().position(|word| is_among(word, NEGATIONS) || is_among(word, NO));
    let (affirmed, denied) = words.split_at(denial.unwrap_or(words.len()));
    let (shown, lacking) = (meaning(affirmed), meaning(denied));

    let agrees = affirmed.iter().any(|word| is_among(word, YES)) && denied.is_empty();
    let disagrees = !denied.is_empty() && lacking.is_none() && shown.is_none();
    // In "the dog is not", the denial reaches back over what came before it.
    let (shown, lacking) = match lacking {
        None if !denied.is_empty() => (None, shown),
        _ => (shown, lacking),
    };
    let verdicts = [agrees.then_some(Claim::Yes), disagrees.then_some(Claim::No)];
    let details = [shown.map(Claim::Shows), lacking.map(Claim::Lacks)];
    verdicts.into_iter().chain(details).flatten().collect()
}

/// Small numbers are spelt out, as they are in the bank.
fn spelt_out(word: String) -> String {
    match word.parse::<usize>() {
        Ok(number) if number < NUMBERS.len() => NUMBERS[number].to_owned(),
        _ => word,
    }
}

#[cfg(test)]
mod tests {
    use super::Claim::{Lacks, No, Shows, Yes};
    use super::*;

    #[test]
    fn plain_verdicts() {
        for yes in ["yes", "Y", "Yes!", "yeah, there is", "I think yes"] {
            assert_eq!(claims(yes), [Yes], "{yes}");
        }
        for no in ["no", "N", "No, there isn't.", "I don't think so", "not really", "0", "none"] {
            assert_eq!(claims(no), [No], "{no}");
        }
    }

    #[test]
    fn doubt_claims_nothing() {
        let doubts =
            ["", "?", "don't know", "I don’t remember", "no idea", "not sure", "maybe", "N/A"];
        for doubt in doubts {
            assert_eq!(claims(doubt), [], "{doubt}");
        }
    }

    #[test]
    fn details_keep_their_sign() {
        let (shows, lacks) = (|x: &str| Shows(x.into()), |x: &str| Lacks(x.into()));
        assert_eq!(claims("2"), [shows("two")]);
        assert_eq!(claims("yes a red one"), [Yes, shows("red one")]);
        assert_eq!(claims("No, it's a cat"), [No, shows("cat")]);
        assert_eq!(claims("no it's a cat"), [No, shows("cat")]);
        assert_eq!(claims("there is no dog"), [lacks("dog")]);
        assert_eq!(claims("a man without a hat"), [shows("man"), lacks("hat")]);
        assert_eq!(claims("not sure, but not red"), [lacks("red")]);
        assert_eq!(claims("black and white"), [shows("black and white")]);
    }
}
