//! Reading, generating and scoring files of dialogs.

use std::cell::Cell;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use chatir::answerer::Answerer;
use chatir::experiment::{Evaluation, Record, Simulation, read_records};
use chatir::questioner::Script;
use image::RgbImage;
use serde_json::{Value, json};

use crate::toy::{World, dialog, failure, true_answer};

/// Answers truly, and breaks down after looking at so many photos.
struct Witness<'a> {
    world: &'a World,
    looks_left: Cell<usize>,
}

impl Answerer for Witness<'_> {
    type View = usize;

    fn look(&self, photo: &RgbImage) -> Result<usize> {
        self.looks_left.set(self.looks_left.get().checked_sub(1).context("tired")?);
        Ok(photo[(0, 0)][0].into())
    }

    fn answer(&self, photo: &usize, question: &str) -> Result<String> {
        Ok(true_answer(self.world.name(*photo), question))
    }
}

fn records(json: &str) -> Result<Vec<Record>> {
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, json)?;
    read_records(file.path())
}

fn simulate(world: &World, source: &str, looks: usize, out: &Path) -> Result<()> {
    let targets = records(
        r#"{"white horse park.png": ["a horse", "ignored"], "brown dog forest.png": ["a dog"],
            "white horse park.png": ["a horse"]}"#,
    )?;
    let witness = Witness { world, looks_left: Cell::new(looks) };
    Simulation::plan(&world.library.index, &targets, source, out)?.run(&Script, &witness)
}

#[test]
fn img_and_image_are_both_read() -> Result<()> {
    let dialog = dialog("a dog", &["Where? park"]);
    let expected = [Record { photo: "a.jpg".into(), dialog, source: None }];
    for key in ["img", "image"] {
        let json = json!([{key: "a.jpg", "dialog": ["a dog", "Where? park"], "id": 7}]);
        assert_eq!(records(&json.to_string())?, expected);
    }
    Ok(())
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_line() {
    for (json, cause) in [
        ("[\n{\"img\": \"a.jpg\", \"dialog\": []}]", "the caption is missing at line 2"),
        ("[\n{\"dialog\": [\"a dog\"]}]", "missing field `img` at line 2"),
        ("7", "expected a list of dialogs"),
        ("", "EOF"),
    ] {
        let message = failure(records(json));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn an_interrupted_simulation_resumes_to_the_same_file() -> Result<()> {
    let world = World::new()?;
    let [whole, resumed] =
        ["whole.json", "resumed.json"].map(|name| world.folder.path().join(name));
    simulate(&world, "toy", 3, &whole)?;
    assert!(failure(simulate(&world, "toy", 1, &resumed)).contains("brown dog forest.png"));
    assert_eq!(read_records(&resumed)?.len(), 1);
    simulate(&world, "toy", 2, &resumed)?;
    assert_eq!(fs::read(&resumed)?, fs::read(&whole)?);

    let written: Value = serde_json::from_slice(&fs::read(&whole)?)?;
    assert_eq!(written.as_array().unwrap().len(), 3);
    assert_eq!(written[1]["img"], "brown dog forest.png");
    assert_eq!(written[1]["dialog"].as_array().unwrap().len(), 11);
    assert_eq!(written[1]["dialog"][2], "Where was the photo taken? forest");
    assert_eq!(written[1]["source"], "model-labelled; toy");

    assert!(failure(simulate(&world, "other", 3, &resumed)).contains("made in another way"));
    assert_eq!(fs::read(&resumed)?, fs::read(&whole)?);
    Ok(())
}

#[test]
fn a_short_dialog_keeps_its_last_place() -> Result<()> {
    let world = World::new()?;
    let evaluate = |img: Value| {
        let json = json!([{"img": img, "dialog": ["a horse", "Where? kitchen", "Coat? brown"]}]);
        Evaluation::of(&records(&json.to_string())?, &world.library.index, &*world.bayes)
    };
    let name = "brown horse kitchen.png";
    for img in [json!(name), json!(format!("./{name}")), json!(world.folder.path().join(name))] {
        let evaluation = evaluate(img)?;
        let [first, second, rest @ ..] = evaluation.places[0];
        assert!(first > 10 && second <= 3, "{evaluation:?}");
        assert_eq!(rest, [1; 9]);
        let last_row = "   10     100.0%     100.0%     100.0%     100.0%";
        assert!(evaluation.to_string().ends_with(last_row));
    }
    assert_eq!(failure(evaluate(json!("cat.png"))), "the target cat.png is not an indexed photo");
    Ok(())
}
