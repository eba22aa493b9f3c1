//! Seeded properties of the readers: no text makes one panic, and any id survives a submission.

use arc_evolve::dsl::{Grid, Program};
use arc_evolve::formats::{Submission, program_file};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::sandbox::Sandbox;

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_program_parses_or_gets_a_message_that_is_safe_to_print(
        text in r"(crop|paint|where|scale|red|[-0-9(){}\[\]|,:#/. \n\r\t\x1b\x{9b}é語]){0,12}",
    ) {
        if let Err(error) = text.parse::<Program>() {
            let message = program_file::explain(&text, &error);
            prop_assert!(message.starts_with("line "));
            prop_assert!(!message.contains(|c: char| c.is_control() && c != '\n'), "{message:?}");
        }
    }

    #[test]
    fn any_id_comes_back_from_both_formats(id in r#"['"=+@,_0a \n\r\t\x{feff}\x{a0}-]{0,5}"#) {
        let grid: Grid = "[12/34]".parse().unwrap();
        let mut submission = Submission::default();
        submission.answer(&id, [[&grid], [&grid]]);
        let sandbox = Sandbox::new();
        for path in ["s.csv", "s.json"].map(|name| sandbox.path(name)) {
            submission.write(&path).unwrap();
            prop_assert_eq!(Submission::read(&path).unwrap(), (submission.clone(), Vec::new()));
        }
    }
}
