//! The `chatir` command, on a folder of coloured discs.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use image::{Rgb, RgbImage};
use serde_json::Value;
use tempfile::TempDir;

const COLOURS: [(&str, [u8; 3]); 4] = [
    ("blue", [0, 40, 230]),
    ("green", [0, 170, 40]),
    ("red", [230, 0, 0]),
    ("yellow", [250, 220, 0]),
];

/// A folder with the discs in `photos`, and a caption for one of them in `targets.json`.
fn discs() -> Result<TempDir> {
    let folder = TempDir::new()?;
    fs::create_dir(folder.path().join("photos"))?;
    for (name, colour) in COLOURS {
        let is_inside = |x: u32, y: u32| x.abs_diff(100).pow(2) + y.abs_diff(100).pow(2) < 80 * 80;
        RgbImage::from_fn(200, 200, |x, y| Rgb(if is_inside(x, y) { colour } else { [255; 3] }))
            .save(folder.path().join(format!("photos/{name}.jpg")))?;
    }
    fs::write(folder.path().join("targets.json"), r#"{"red.jpg": ["a circle that is red"]}"#)?;
    Ok(folder)
}

/// Runs the command in `folder`, and gives its output, or its complaint as an error.
fn chatir(folder: &TempDir, args: &str, typed: &str) -> Result<String> {
    // One cache for all tests, so that the bank is embedded once.
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("chatir-cache");
    let mut child = Command::new(env!("CARGO_BIN_EXE_chatir"))
        .args(args.split(' '))
        .current_dir(folder)
        .env("CHATIR_CACHE", std::env::var_os("CHATIR_CACHE").unwrap_or(cache.into()))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    child.stdin.take().context("no input")?.write_all(typed.as_bytes())?;
    let output = child.wait_with_output()?;
    ensure!(output.status.success(), String::from_utf8(output.stderr)?);
    Ok(String::from_utf8(output.stdout)?)
}

fn generated_lines(folder: &TempDir) -> Result<Vec<String>> {
    let mut file: Value = serde_json::from_slice(&fs::read(folder.path().join("out.json"))?)?;
    Ok(serde_json::from_value(file[0]["dialog"].take())?)
}

#[test]
fn mistakes_are_refused_before_any_download() -> Result<()> {
    let folder = discs()?;
    for (args, cause) in [
        ("index nowhere", "cannot open nowhere"),
        ("index photos --model ./nothing", "neither a folder nor an owner/name"),
        ("index photos --model photos", "config.json"),
        ("search photos --query ?", "has no words"),
        ("search photos --questioner llm", "--llm-url"),
        ("simulate photos targets.json --out out.json --skip 1", "no targets are left"),
        ("eval photos photos/red.jpg", "red.jpg"),
    ] {
        let message = chatir(&folder, args, "").unwrap_err().to_string();
        assert!(message.contains(cause), "{args}: {message}");
    }
    Ok(())
}

#[test]
#[ignore = "downloads models"]
fn index_search_simulate_and_eval() -> Result<()> {
    let folder = discs()?;
    let run = |args: &str| chatir(&folder, args, "");
    fs::write(folder.path().join("photos/broken.jpg"), "not a photo")?;
    assert_eq!(run("index photos")?, "Indexed: 4. New or changed: 4. Skipped: 1.\n");
    assert_eq!(run("index photos")?, "Indexed: 4. New or changed: 0. Skipped: 1.\n");
    for (colour, _) in COLOURS {
        let paths = run(&format!("search photos --query {colour}"))?;
        assert!(paths.starts_with(&format!("photos/{colour}.jpg\n")), "{paths}");

        let screens = chatir(&folder, "search photos", &format!("a circle\n{colour}\n"))?;
        let best = screens.lines().rfind(|line| line.starts_with("   1  "));
        assert_eq!(best, Some(&*format!("   1  photos/{colour}.jpg")), "{screens}");
    }

    let simulate = "simulate photos targets.json --out out.json --caption-words 2";
    assert_eq!(run(simulate)?, "Targets: 1. New dialogs: 1.\n");
    assert_eq!(run(simulate)?, "Targets: 1. New dialogs: 0.\n");
    let lines = generated_lines(&folder)?;
    assert_eq!((lines[0].as_str(), lines.len()), ("a circle", 11));
    for fusion in ["bayes", "concat"] {
        let report = run(&format!("eval photos out.json --json --fusion {fusion}"))?;
        assert_eq!(serde_json::from_str::<Value>(&report)?["places"][0][10], 1, "{lines:?}");
    }
    Ok(())
}

#[test]
#[ignore = "needs a language model at CHATIR_TEST_LLM_URL"]
fn a_real_language_model_asks_the_questions() -> Result<()> {
    let url = std::env::var("CHATIR_TEST_LLM_URL").context("CHATIR_TEST_LLM_URL is not set")?;
    let folder = discs()?;
    chatir(&folder, &format!("simulate photos targets.json --out out.json --llm-url {url}"), "")?;
    let lines = generated_lines(&folder)?;
    let mut questions: Vec<_> =
        lines.iter().filter_map(|line| Some(line.split_once("? ")?.0)).collect();
    questions.sort_unstable();
    questions.dedup();
    assert!(questions.len() >= 3 && questions.len() == lines.len() - 1, "{lines:?}");
    Ok(())
}
