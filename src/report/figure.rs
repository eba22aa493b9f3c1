//! A grid with its caption and its wrong cells, and the groups of such figures that every view
//! shows: a pair, the attempts at a test input, a program's results.

use arc_dsl::{Grid, Mask, Point, Program};

use crate::formats::{ATTEMPTS, FullTask, counted};
use crate::record::Predictions;

/// What a piece of text is, which decides how it is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Heading,
    Prose,
    Code,
    Caption,
    Right,
    Wrong,
}

#[derive(Clone, Debug)]
pub struct Figure {
    pub caption: String,
    /// A second line of caption: a verdict, a size, or what stands in place of a grid.
    pub remark: String,
    pub style: Style,
    pub grid: Option<Grid>,
    /// The cells that differ from the right output, if there are any.
    pub wrong: Option<Mask>,
    /// Whether an arrow leads here from the figure before.
    pub follows: bool,
}

/// Figures that stay on one line where there is room.
pub type Group = Vec<Figure>;

impl Figure {
    /// Words in place of a grid.
    pub fn note(caption: impl Into<String>, remark: impl Into<String>) -> Self {
        let (caption, remark) = (caption.into(), remark.into());
        Self { caption, remark, style: Style::Caption, grid: None, wrong: None, follows: false }
    }

    pub fn new(caption: impl Into<String>, grid: &Grid) -> Self {
        Self { grid: Some(grid.clone()), ..Self::note(caption, dimensions(grid)) }
    }

    /// An answer, judged against the right output if that is known.
    pub fn judged(caption: impl Into<String>, answer: &Grid, truth: Option<&Grid>) -> Self {
        let figure = Self::new(caption, answer);
        let Some(truth) = truth else { return figure };
        if answer.size() != truth.size() {
            let remark = format!("wrong size, {}", dimensions(answer));
            return Self { remark, style: Style::Wrong, ..figure };
        }
        let wrong = !answer.agreement(truth);
        if wrong.is_empty() {
            return Self { remark: "right".to_owned(), style: Style::Right, ..figure };
        }
        let remark = format!("{} wrong", counted(wrong.count() as usize, "cell"));
        Self { remark, style: Style::Wrong, wrong: Some(wrong), ..figure }
    }

    fn following(self) -> Self {
        Self { follows: true, ..self }
    }

    pub fn is_wrong_at(&self, point: Point) -> bool {
        self.wrong.as_ref().is_some_and(|wrong| wrong.contains(point))
    }

    /// The columns of text that the two lines of caption need.
    pub fn caption_width(&self) -> usize {
        [&self.caption, &self.remark]
            .map(|line| textwrap::core::display_width(line))
            .into_iter()
            .max()
            .unwrap_or(0)
    }
}

fn dimensions(grid: &Grid) -> String {
    format!("{}x{}", grid.width(), grid.height())
}

/// A training pair or a test input, with the name that views give it.
#[derive(Clone)]
pub struct Example<'a> {
    pub name: String,
    pub input: &'a Grid,
    pub output: Option<&'a Grid>,
}

impl<'a> Example<'a> {
    pub fn training(full: &'a FullTask) -> impl Iterator<Item = Self> {
        full.task.train.iter().zip(1..).map(|(pair, number)| Self {
            name: format!("train {number}"),
            input: &pair.input,
            output: Some(&pair.output),
        })
    }

    pub fn tests(full: &'a FullTask) -> impl Iterator<Item = Self> {
        full.task.tests.iter().zip(&full.answers).zip(1..).map(|((input, answer), number)| Self {
            name: format!("test {number}"),
            input,
            output: answer.as_ref(),
        })
    }

    pub fn all(full: &'a FullTask) -> impl Iterator<Item = Self> {
        Self::training(full).chain(Self::tests(full))
    }

    pub fn input(&self) -> Figure {
        Figure::new(&self.name, self.input)
    }

    /// The input, and the output if it is known.
    pub fn pair(&self) -> Group {
        let output = self.output.map(|output| Figure::new("output", output).following());
        [self.input()].into_iter().chain(output).collect()
    }

    /// The input, both attempts, and the truth if it is known.
    pub fn attempts(&self, predictions: &Predictions) -> Group {
        let mut group = vec![self.input()];
        for index in 0..ATTEMPTS {
            let name = format!("attempt {}", index + 1);
            group.push(match predictions.candidates.get(index) {
                Some(found) if found.guess => {
                    Figure::judged(name + ", a guess", &found.grid, self.output)
                }
                Some(found) => Figure::judged(name, &found.grid, self.output),
                None => Figure::note(name, "none"),
            });
        }
        group[1].follows = true;
        group.extend(self.truth());
        group
    }

    /// The input and what `program` makes of it, with the truth if that differs.
    pub fn result(&self, program: &Program) -> Group {
        let result = match program.run(self.input) {
            Ok(answer) => Figure::judged("result", &answer, self.output),
            Err(_) => Figure { style: Style::Wrong, ..Figure::note("result", "none") },
        };
        let truth = self.truth().filter(|_| result.style == Style::Wrong);
        [self.input(), result.following()].into_iter().chain(truth).collect()
    }

    fn truth(&self) -> Option<Figure> {
        self.output.map(|truth| Figure::new("truth", truth))
    }
}
