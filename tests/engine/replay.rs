//! Saved programs still do what they did: those that the solver found, and the reference programs
//! that show what the language can say.

use arc_evolve::dsl::Program;
use arc_evolve::formats::program_file;
use arc_evolve::scoring::Replay;

use crate::{in_repository, sample, tasks};

const LESSONS: &str = "arc-data/practice/lessons.json";

/// Every program in `programs` is right on every pair of its task in one of `sets`.
fn replay(programs: &str, sets: &[&str]) {
    let sets: Vec<_> = sets.iter().map(|set| in_repository(set)).collect();
    if !sets.iter().all(|set| set.exists()) {
        return eprintln!("skipped: the study sets are not beside the repository");
    }
    let tasks: Vec<_> = sets.iter().flat_map(|set| tasks(set)).collect();
    let files = program_file::list(&in_repository(programs)).unwrap();
    assert!(!files.is_empty());
    for file in files {
        let (_, task) =
            tasks.iter().find(|(id, _)| file.ends_with(program_file::file_name(id))).unwrap();
        let program = program_file::read(&file).unwrap();
        assert!(Replay::new(&program, task).is_right(), "{} is wrong", file.display());
    }
}

#[test]
fn the_solutions_of_the_samples_are_right() {
    replay("solutions/samples", &["arc-data/samples"]);
}

#[test]
fn the_solutions_of_the_lessons_are_right() {
    replay("solutions/practice", &[LESSONS]);
}

#[test]
fn the_solutions_of_the_study_sets_are_right() {
    replay("solutions/study1", &["../shared/data/study/arc1"]);
    replay("solutions/study2", &["../shared/data/study/arc2"]);
}

#[test]
fn the_reference_programs_are_right() {
    replay("tests/reference", &["../shared/data/study/arc1", "../shared/data/study/arc2", LESSONS]);
}

#[test]
fn the_papers_example_crops_the_smallest_shape() {
    let text = "drop(black) | split_colours | sort(area, descending) | top | crop";
    let program: Program = text.parse().unwrap();
    assert!(Replay::new(&program, &sample("crop-the-smallest-shape")).is_right());
}
