//! `arc-evolve show PATH`: draws tasks in the terminal, or saves a picture of them.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::Exit;
use super::drawing::Drawing;
use super::selection::Selection;
use crate::formats::disk::{self, Durability};
use crate::formats::{FullTask, program_file};
use crate::report::{Picture, Sheet};

#[derive(clap::Args)]
#[group(skip)]
// Here the tasks are all that the command needs, so their paths take no `--task`.
#[command(mut_arg("task", |paths| paths.long(None).num_args(1..)))]
pub struct Flags {
    #[command(flatten)]
    selection: Selection,
    /// Show this program and its results in place of the outputs
    #[arg(long, value_name = "FILE")]
    program: Option<PathBuf>,
    /// Save a PNG instead; for several tasks, a contact sheet of their first pairs
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Save the same picture as an SVG
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    drawing: Drawing,
}

pub fn main(flags: Flags) -> Result<Exit> {
    let program = flags.program.as_deref().map(program_file::read).transpose()?;
    let set = flags.selection.read()?;
    let sheet = |(id, full): (&str, &FullTask)| {
        let sheet = Sheet::default().heading(id);
        match &program {
            Some(program) => sheet.program(program).reading(program).results(program, full),
            None => sheet.pairs(full),
        }
    };
    let saved = match set.tasks().collect::<Vec<_>>().as_slice() {
        [] => return Ok(Exit::NothingRan),
        tasks if flags.png.is_none() && flags.svg.is_none() => {
            tasks.iter().try_for_each(|&task| flags.drawing.print(&sheet(task)))?;
            None
        }
        &[task] => Some(sheet(task)),
        _ if program.is_some() => {
            bail!("a picture with a program takes one task; name it with --only")
        }
        _ => Some(Sheet::default().contacts(set.tasks())),
    };
    if let Some(sheet) = saved {
        let picture = Picture::new(&sheet, flags.drawing.digits);
        if let Some(path) = &flags.png {
            disk::replace(path, Durability::Synced, |out| picture.write_png(out))?;
        }
        if let Some(path) = &flags.svg {
            disk::replace(path, Durability::Synced, |out| out.write_all(picture.svg().as_bytes()))?;
        }
    }
    Ok(Exit::finished_if(set.refusals().next().is_none()))
}
