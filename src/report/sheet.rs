//! What to show, whatever the medium: lines of text and rows of figures, from top to bottom.
//! Each method adds one part, and a view is a chain of them.

use arc_dsl::Program;

use super::figure::{Example, Group, Style};
use super::trace::trace;
use crate::formats::{FullTask, printable};
use crate::record::Solution;

/// The most layers that are drawn for one step on one input.
const MOST_LAYERS: usize = 32;

/// Text and figures, ready for a [`Terminal`](super::Terminal) or a [`Picture`](super::Picture).
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub(super) blocks: Vec<Block>,
}

#[derive(Clone, Debug)]
pub(super) enum Block {
    Text(Paragraphs),
    Figures(Vec<Group>),
    /// Figures that may be drawn small, because there are many.
    Thumbnails(Vec<Group>),
}

/// Lines with no control characters.
#[derive(Clone, Debug)]
pub(super) struct Paragraphs(Vec<(Style, String)>);

impl Paragraphs {
    /// The lines, broken to `columns`.
    pub fn wrapped(&self, columns: usize) -> impl Iterator<Item = (Style, String)> {
        self.0.iter().flat_map(move |(style, line)| {
            let indent = if *style == Style::Code { "      " } else { "" };
            let options = textwrap::Options::new(columns).subsequent_indent(indent);
            textwrap::wrap(line, options).into_iter().map(|line| (*style, line.into_owned()))
        })
    }
}

impl Sheet {
    /// Adds a title, such as a task's id.
    pub fn heading(self, title: &str) -> Self {
        self.text(&[(Style::Heading, &printable(title))])
    }

    /// Adds a task's training pairs, then its test inputs with any outputs that are known.
    pub fn pairs(self, full: &FullTask) -> Self {
        self.figures(Example::all(full).map(|example| example.pair()))
    }

    /// Adds the first pair of each task under its id: a contact sheet.
    pub fn contacts<'a>(mut self, tasks: impl Iterator<Item = (&'a str, &'a FullTask)>) -> Self {
        let first_pair = |(id, full)| {
            Some(Example { name: printable(id), ..Example::training(full).next()? }.pair())
        };
        self.blocks.push(Block::Thumbnails(tasks.filter_map(first_pair).collect()));
        self
    }

    /// Adds a program's text.
    pub fn program(self, program: &Program) -> Self {
        self.text(&[(Style::Code, &program.to_string())])
    }

    /// Adds a program in plain English.
    pub fn reading(self, program: &Program) -> Self {
        self.text(&[(Style::Prose, &program.reading())])
    }

    /// Adds what a program makes of every input, with its wrong cells marked.
    pub fn results(self, program: &Program, full: &FullTask) -> Self {
        self.figures(Example::all(full).map(|example| example.result(program)))
    }

    /// Adds each test input with its two attempts, and the truth if it is known.
    pub fn attempts(self, solution: &Solution, full: &FullTask) -> Self {
        self.figures(Example::tests(full).zip(&solution.tests).map(|(test, it)| test.attempts(it)))
    }

    /// Adds the inputs, then the value on each of them after every step of a program.
    pub fn steps(self, program: &Program, full: &FullTask) -> Self {
        let examples: Vec<_> = Example::all(full).collect();
        let inputs = self.figures(examples.iter().map(|example| vec![example.input()]));
        trace(program, &examples).iter().zip(1..).fold(inputs, |sheet, (step, number)| {
            let role = if step.depth == 0 { "" } else { ", for an argument" };
            let title = format!("Step {number}{role}");
            sheet
                .text(&[
                    (Style::Heading, &title),
                    (Style::Code, &step.text),
                    (Style::Prose, &step.reading),
                ])
                .figures(step.groups(&examples, MOST_LAYERS))
        })
    }

    fn text(mut self, parts: &[(Style, &str)]) -> Self {
        let lines = parts
            .iter()
            .flat_map(|&(style, text)| text.lines().map(move |it| (style, it.to_owned())));
        self.blocks.push(Block::Text(Paragraphs(lines.collect())));
        self
    }

    fn figures(mut self, groups: impl IntoIterator<Item = Group>) -> Self {
        self.blocks.push(Block::Figures(groups.into_iter().collect()));
        self
    }
}
