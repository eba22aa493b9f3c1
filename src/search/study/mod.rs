//! Studies right programs, to learn what signs are worth. For each stage of one it grows the
//! population that a search would, and takes lessons and dreams from that.

mod dreams;
mod lessons;
mod omens;

use std::sync::atomic::AtomicBool;

use arc_dsl::Program;
use rayon::prelude::*;

use super::quest::{Quest, SCENES};
use super::turn::{Allowance, Turn};
use super::{Budget, Context};
use crate::goal::Goal;
use crate::rank::Leaderboard;
use crate::settings::Settings;
use crate::signs::fertility::{self, Lesson};
use crate::signs::leaning::{self, Omen};
use crate::task::Task;

/// The evaluations that each stage's population gets, and those of one generation.
const WORK: u64 = 12_000;
const GENERATION: u64 = 1000;

/// How many dreams a right program counts for.
const REAL_WEIGHT: usize = 10;

/// The weights that `teachers` teach: programs, each with the task that it solves.
pub fn study(teachers: &[(&Program, &Task)]) -> (fertility::Weights, leaning::Weights) {
    let each = teachers.par_iter().enumerate();
    let (lessons, omens): (Vec<_>, Vec<_>) =
        each.flat_map_iter(|(seed, (program, task))| study_one(program, task, seed as u64)).unzip();
    let lessons: Vec<_> = lessons.into_iter().flatten().collect();
    let omens: Vec<_> = omens.into_iter().flatten().collect();
    rayon::join(|| fertility::Weights::fit(&lessons), || leaning::Weights::fit(&omens))
}

fn study_one(program: &Program, task: &Task, seed: u64) -> Vec<(Vec<Lesson>, Vec<Omen>)> {
    let (settings, interrupt) =
        (Settings { time: None, ..Settings::default() }, AtomicBool::new(false));
    let budget = Budget::start(&settings, &interrupt);
    let context = Context::new(&settings, &budget, Leaderboard::new(task), &[], seed);
    let turn = &mut Turn::new(&context, Allowance { work: WORK, room: settings.memory }, 0);
    let mut next = Some(Goal::new(&task.train.iter().collect::<Vec<_>>(), &task.tests));
    let mut taught = Vec::new();
    for stage in program.stages() {
        let Some(goal) = next else { break };
        next = goal.after(stage, 0.0);
        let parts = lessons::parts(stage);
        if parts.is_empty() {
            continue;
        }
        let mut quest = Quest::new(goal, 1.0);
        quest.advance(turn);
        while quest.spent < WORK {
            quest.breed(turn, SCENES, GENERATION);
        }
        let scenes = &quest.populations[SCENES];
        let sites = scenes.sites(&quest.goal, &scenes.pool, &budget);
        let evaluated = |(walk, role)| Some((sites.anywhere(walk)?, role));
        let parts: Vec<_> = parts.into_iter().filter_map(evaluated).collect();
        let mut omens = quest.dreams(turn, stage);
        omens.extend(omens::omens(&quest.goal, &sites, stage).repeat(REAL_WEIGHT));
        taught.push((quest.lessons(&parts), omens));
    }
    taught
}
