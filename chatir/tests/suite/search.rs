//! Fusion, the default questioner, and the conversation in the terminal.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use anyhow::Result;
use chatir::chat::chat;
use chatir::dialog::{MAX_ROUNDS, Round};
use chatir::questioner::{Gain, Questioner};
use chatir::search::{Concat, Fusion, Ranking};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::toy::{self, MAX_WORDS, Toy, World, dialog, true_answer};

/// The probability that the target's name has a word in it.
fn chance_of(world: &World, word: &str, rounds: &[&str]) -> f64 {
    let belief = world.bayes.belief(&dialog("a pet", rounds)).unwrap();
    (0..).zip(belief).filter(|(photo, _)| world.name(*photo).contains(word)).map(|(_, p)| p).sum()
}

fn seeded() -> TestRunner {
    let rng_seed = RngSeed::Fixed(0);
    TestRunner::new(Config { cases: 64, rng_seed, failure_persistence: None, ..Config::default() })
}

#[test]
fn yes_counts_for_a_concept_and_no_against_it() -> Result<()> {
    let world = World::new()?;
    for question in ["Is there a dog?", "Can you see a dog in the picture?"] {
        assert!(chance_of(&world, "dog", &[&format!("{question} yes")]) > 0.75, "{question}");
        assert!(chance_of(&world, "dog", &[&format!("{question} no")]) < 0.25, "{question}");
    }
    for denial in ["What colour is the dog? no dog", "How many dogs are there? 0, no dog"] {
        assert!(chance_of(&world, "dog", &[denial]) < 0.25, "{denial}");
    }
    assert!(chance_of(&world, "beach", &["Where was the photo taken? not at the beach"]) < 0.05);
    Ok(())
}

#[test]
fn dont_know_changes_nothing() -> Result<()> {
    let world = World::new()?;
    let doubts = ["Is there a dog? don't know", "What colour is the dog?", "Any horse? not sure"];
    let before = world.bayes.belief(&dialog("a park", &[]))?;
    assert_eq!(world.bayes.belief(&dialog("a park", &doubts))?, before);
    Ok(())
}

#[test]
fn an_answer_that_the_bank_does_not_expect_still_counts() -> Result<()> {
    let world = World::new()?;
    assert!(chance_of(&world, "lagoon", &["Where was the photo taken? by a lagoon"]) > 0.8);
    assert!(chance_of(&world, "lagoon", &["What else do you recall? a lagoon"]) > 0.5);
    Ok(())
}

#[test]
fn later_answers_outweigh_a_wrong_one() -> Result<()> {
    let world = World::new()?;
    let rounds = ["Is there a dog? no", "What animal is it? dog", "What is the main subject? dog"];
    assert!(chance_of(&world, "dog", &rounds) > 0.9);
    Ok(())
}

#[test]
fn the_end_of_a_long_caption_is_read() -> Result<()> {
    let world = World::new()?;
    for padding in ["very ".repeat(5 * MAX_WORDS), "é".repeat(50 * MAX_WORDS)] {
        let best = world.library.rank(&format!("brown {padding} horse kitchen"))?.top(1);
        assert_eq!(world.name(best[0]), "brown horse kitchen");
    }
    Ok(())
}

#[test]
fn concat_joins_the_dialog_and_says_when_it_cuts() -> Result<()> {
    let world = World::new()?;
    let concat = Concat(Arc::clone(&world.library));
    let short = dialog("a horse", &["Where? park"]);
    assert!(!concat.cuts(&short)?);
    assert_eq!(concat.rank(&short)?, world.library.rank("a horse, Where? park")?);

    let filler = "Is there anything else that you can tell me? no";
    let long = dialog("a horse", &["Where? park", filler, "What colour? brown"]);
    assert!(concat.cuts(&long)?);
    assert_eq!(concat.rank(&long)?, concat.rank(&short)?);
    assert_eq!(world.name(world.bayes.rank(&long)?.top(1)[0]), "brown horse park");
    Ok(())
}

#[test]
fn the_question_is_about_what_is_still_open() -> Result<()> {
    let world = World::new()?;
    let ask = |caption| Gain(Arc::clone(&world.bayes)).ask(&dialog(caption, &[])).unwrap().unwrap();
    let place = ask("a black dog");
    assert_eq!(place.text, "Where was the photo taken?");
    for likely in ["beach", "park", "forest", "kitchen"] {
        assert!(place.suggestions.iter().any(|it| it == likely), "{place:?}");
    }
    assert!(ask("a dog in a park").text.starts_with("What colour"));
    Ok(())
}

#[test]
fn no_question_repeats_or_assumes_what_is_not_there() -> Result<()> {
    let world = World::new()?;
    let gain = Gain(Arc::clone(&world.bayes));
    let mut dialog = dialog("a horse", &[]);
    while let Some(question) = gain.ask(&dialog)? {
        assert!(dialog.rounds.iter().all(|round| round.question() != question.text));
        assert!(!question.text.contains("the dog"), "{}", question.text);
        dialog.rounds.push(Round::new(&question.text, "don't know")?);
    }
    assert!(dialog.rounds.len() > 4 * MAX_ROUNDS);
    Ok(())
}

#[test]
fn true_answers_find_every_photo() -> Result<()> {
    let world = World::new()?;
    let finder = world.finder();
    for target in 0..finder.index().names().len() {
        let mut dialog = dialog("a pet", &[]);
        while let Some(question) = finder.question(&dialog)? {
            let answer = true_answer(world.name(target), &question.text);
            dialog.rounds.push(Round::new(&question.text, &answer)?);
        }
        assert_eq!(dialog.rounds.len(), MAX_ROUNDS);
        assert_eq!(finder.matches(&dialog)?[0], target, "{dialog:?}");
    }
    Ok(())
}

#[test]
fn undo_in_the_terminal_restores_the_matches_and_the_question() -> Result<()> {
    let world = World::new()?;
    let mut output = Vec::new();
    let typed = "\na black dog\nforest\r\nundo\nundo\na white horse\nquit\n";
    chat(&world.finder(), typed.as_bytes(), &mut output)?;
    let output = String::from_utf8(output)?;
    let screens: Vec<_> = output.split("\n> \n").collect();
    let best = |screen: usize| screens[screen].lines().next().unwrap();
    assert!(screens[1].contains("has no words"));
    assert!(best(2).ends_with("black dog beach.png"));
    assert!(best(3).ends_with("black dog forest.png"));
    assert_eq!(screens[4], screens[2]);
    assert!(screens[5].contains("Describe the photo"));
    assert!(best(6).contains("white horse"));
    assert_eq!(screens.len(), 8);
    Ok(())
}

#[test]
fn only_prepared_phrases_reach_the_disk() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let embedded_in_a_run = || -> Result<usize> {
        let toy = Arc::new(Toy::default());
        let phrasebook = toy::phrasebook(Arc::clone(&toy), folder.path())?;
        phrasebook.prepare(&["a dog", "a horse", "a dog"])?;
        assert_eq!(phrasebook.vector("typed")?, phrasebook.vector("typed")?);
        Ok(toy.texts_embedded.load(Ordering::Relaxed))
    };
    assert_eq!([embedded_in_a_run()?, embedded_in_a_run()?], [3, 1]);
    Ok(())
}

#[test]
fn any_text_leaves_a_proper_belief() -> Result<()> {
    let world = World::new()?;
    let round =
        "(Is there a dog\\?|What animal is it\\?|\\PC{0,30})( no| yes| not| dog|,|\\PC{0,60}){0,5}";
    let outcome = seeded().run(&round, |round| {
        let belief = world.bayes.belief(&dialog("a pet", &[&round])).unwrap();
        prop_assert!(belief.iter().all(|&chance| chance > 0.0));
        prop_assert!((belief.iter().sum::<f64>() - 1.0).abs() < 1e-9);
        Ok(())
    });
    Ok(outcome?)
}

#[test]
fn the_top_and_the_places_agree_even_with_ties() -> Result<()> {
    let outcome = seeded().run(&prop::collection::vec(0..5_u8, 1..30), |scores| {
        let ranking = Ranking::new(scores.iter().copied().map(f32::from).collect());
        let mut sorted: Vec<_> = (0..scores.len()).collect();
        sorted.sort_by_key(|&photo| std::cmp::Reverse(scores[photo]));
        prop_assert_eq!(&ranking.top(10), &sorted[..sorted.len().min(10)]);
        prop_assert!((1..).zip(sorted).all(|(place, photo)| ranking.place(photo) == place));
        Ok(())
    });
    Ok(outcome?)
}
