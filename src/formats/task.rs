//! One task as files hold it, test outputs included, and its JSON form in both directions.
//! The outputs are kept beside the [`Task`], where the solver cannot reach them.

use arc_dsl::Grid;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::value::RawValue;

use super::Flaw;
use super::json::{Members, Node, each};
use super::limits::MAX_PAIRS;
use crate::task::{Pair, Task};

/// A task, and the right output for each test input where that is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FullTask {
    /// What the solver may see.
    pub task: Task,
    /// One item for each test input.
    pub answers: Vec<Option<Grid>>,
}

impl FullTask {
    /// Reads `{"train": [...], "test": [...]}`.
    pub fn from_json(text: &str) -> Result<Self, Flaw> {
        Self::from_object(&Node::parse(text)?.members(A_TASK)?)
    }

    /// The test outputs, if all of them are known.
    pub fn all_answers(&self) -> Option<Vec<Grid>> {
        self.answers.iter().cloned().collect()
    }

    /// Every grid that the solver sees.
    pub fn grids(&self) -> impl Iterator<Item = &Grid> {
        self.task.train.iter().flat_map(|pair| [&pair.input, &pair.output]).chain(&self.task.tests)
    }

    pub(super) fn from_object(task: &Members) -> Result<Self, Flaw> {
        Self::from_pairs(&pairs(task, "train")?, &pairs(task, "test")?)
    }

    pub(super) fn from_pairs(train: &[Node], test: &[Node]) -> Result<Self, Flaw> {
        if train.is_empty() {
            return Err(Flaw::new("the task has no training pairs"));
        }
        if test.is_empty() {
            return Err(Flaw::new("the task has no test inputs"));
        }
        let train = each(train, "training pair", |&pair| match read_pair(pair)? {
            (input, Some(output)) => Ok(Pair { input, output }),
            (_, None) => Err(Flaw::new("\"output\" is missing")),
        })?;
        let (tests, answers) =
            each(test, "test pair", |&pair| read_pair(pair))?.into_iter().unzip();
        Ok(Self { task: Task { train, tests }, answers })
    }
}

pub(super) const A_TASK: &str = "a task, an object with \"train\" and \"test\"";

/// The unread pairs under "train" or "test".
pub(super) fn pairs<'a>(task: &Members<'a>, part: &str) -> Result<Vec<Node<'a>>, Flaw> {
    task.require(part)?.items("pair", MAX_PAIRS).map_err(|flaw| flaw.within(part))
}

fn read_pair(pair: Node) -> Result<(Grid, Option<Grid>), Flaw> {
    let sides = pair.members("a pair, an object with \"input\" and \"output\"")?;
    let input = sides.require("input")?.grid().map_err(|flaw| flaw.within("input"))?;
    let output = sides.get("output")?.map(Node::grid).transpose();
    Ok((input, output.map_err(|flaw| flaw.within("output"))?))
}

/// A task in the official layout, for writing.
#[derive(Serialize)]
pub(super) struct TaskJson<'a> {
    train: Vec<PairJson<'a>>,
    test: Vec<PairJson<'a>>,
}

#[derive(Serialize)]
struct PairJson<'a> {
    input: &'a Grid,
    #[serde(skip_serializing_if = "Option::is_none")]
    output: Option<&'a Grid>,
}

impl<'a> TaskJson<'a> {
    /// Test inputs past the end of `answers` get no output.
    pub(super) fn new(task: &'a Task, answers: &'a [Option<Grid>]) -> Self {
        let train = |pair: &'a Pair| PairJson { input: &pair.input, output: Some(&pair.output) };
        let test = |(index, input): (usize, _)| PairJson {
            input,
            output: answers.get(index).and_then(Option::as_ref),
        };
        Self {
            train: task.train.iter().map(train).collect(),
            test: task.tests.iter().enumerate().map(test).collect(),
        }
    }
}

impl Serialize for FullTask {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        TaskJson::new(&self.task, &self.answers).serialize(serializer)
    }
}

impl<'a> Deserialize<'a> for FullTask {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(Box::<RawValue>::deserialize(deserializer)?.get())
            .map_err(de::Error::custom)
    }
}
