//! Reads a program aloud in plain English, by filling in the summary that each operation declares.
//! An argument that is too long to say in place gets a letter, and a sentence of its own.

use crate::geometry::Directions;
use crate::operation::{Kind, Parameter};
use crate::program::{Arg, Origin, Program, Rule, Step, Table, Walk};
use crate::value::{State, Value};

/// What summaries call the grid that their operation works on.
const GRID: &str = "the grid";
const LAYER: &str = "the layer";
const SCENE: &str = "the scene";

/// A command that starts with one of these names its own result in the words that follow.
const NAMING_VERBS: [&str; 3] = ["take ", "keep only ", "keep "];

/// The plurals that follow a number in summaries, with their singulars.
const COUNTED: [(&str, &str); 5] = [
    (" 1 steps", " 1 step"),
    (" 1 cells", " 1 cell"),
    (" 1 times", " 1 time"),
    (" 1 copies", " 1 copy"),
    (" 1 neighbours", " 1 neighbour"),
];

impl Program {
    /// The program in plain English. Each stage, rule of `paint` and letter starts a line.
    ///
    /// ```
    /// let program: arc_dsl::Program = "paint { yellow where holes }".parse()?;
    /// assert_eq!(program.reading(), "Paint yellow the empty cells that the scene encloses.");
    /// # Ok::<(), arc_dsl::SyntaxError>(())
    /// ```
    pub fn reading(&self) -> String {
        let (mut reader, mut lines) = (Reader::default(), Vec::new());
        for stage in self.stages() {
            let commands = reader.commands(stage, SCENE);
            let sentences = commands.iter().enumerate().map(|(at, command)| match at {
                0 if !lines.is_empty() => sentence(&format!("then {command}")),
                _ => sentence(command),
            });
            lines.push(sentences.collect::<Vec<_>>().join(" "));
            lines.extend(reader.take_definitions());
        }
        if lines.is_empty() { sentence(&unchanged()) } else { lines.join("\n") }
    }
}

impl Step {
    /// This step alone in plain English.
    pub fn reading(&self) -> String {
        let mut reader = Reader::default();
        let sentences = [sentence(&reader.step(self))].into_iter().chain(reader.take_definitions());
        sentences.collect::<Vec<_>>().join("\n")
    }
}

/// The letters given out so far. Its methods take `this`, the words for what `self` stands for.
#[derive(Default)]
struct Reader {
    /// What the current stage's letters mean, with `{}` in place of the letter.
    definitions: Vec<String>,
    /// How many letters earlier stages took.
    taken: usize,
}

impl Reader {
    /// The letter for `definition`, which is the same one each time within a stage.
    fn define(&mut self, definition: String) -> String {
        let known = self.definitions.iter().position(|other| *other == definition);
        let index = known.unwrap_or_else(|| {
            self.definitions.push(definition);
            self.definitions.len() - 1
        });
        letter(self.taken + index)
    }

    fn take_definitions(&mut self) -> Vec<String> {
        let (first, definitions) = (self.taken, std::mem::take(&mut self.definitions));
        self.taken += definitions.len();
        let spelled = |(text, index): (&String, _)| sentence(&text.replace("{}", &letter(index)));
        definitions.iter().zip(first..).map(spelled).collect()
    }

    /// The operation's summary with its arguments filled in, as a clause.
    fn step(&mut self, step: &Step) -> String {
        let operation = step.operation;
        if let [Arg::Rules(rules)] = step.args.as_slice() {
            let rules: Vec<_> = rules.iter().map(|rule| self.rule(rule)).collect();
            return if rules.is_empty() { unchanged() } else { rules.join(";\nelsewhere, ") };
        }
        let this = if operation.input == State::Grid { GRID } else { SCENE };
        let summary = with_initial(operation.summary().trim_end_matches('.'), str::to_lowercase);
        let mut clause = String::new();
        for (piece, quoted) in summary.split('`').zip([false, true].into_iter().cycle()) {
            let mut arguments = operation.parameters.iter().zip(&step.args);
            match arguments.find(|(parameter, _)| quoted && parameter.name == piece) {
                Some((parameter, arg)) => clause += &self.argument(arg, parameter, this),
                None => clause += piece,
            }
        }
        COUNTED.iter().fold(clause, |clause, (plural, singular)| clause.replace(plural, singular))
    }

    fn argument(&mut self, arg: &Arg, parameter: &Parameter, this: &str) -> String {
        match (arg, parameter.kind) {
            (Arg::Choice(index), _) => parameter.phrases[usize::from(*index)].replace('_', " "),
            (_, Kind::Action) => self.action(arg),
            // Summaries put a word such as "whose" before a key, which takes the article's place.
            (Arg::Walk(key), Kind::Key) => {
                let key = self.noun(key, LAYER);
                key.trim_start_matches("the ").trim_end_matches(" of the cells").to_owned()
            }
            (_, Kind::Key) => self.value(arg, LAYER),
            _ => self.value(arg, this),
        }
    }

    /// A command for each step of `walk`, after one for its origin if that is not `this`.
    fn commands(&mut self, walk: &Walk, this: &str) -> Vec<String> {
        let origin = origin(walk, this);
        let start = (origin != this).then(|| format!("start from {origin}"));
        let commands: Vec<_> = start.into_iter().chain(self.steps(walk)).collect();
        if commands.is_empty() { vec![unchanged()] } else { commands }
    }

    fn steps(&mut self, walk: &Walk) -> Vec<String> {
        walk.steps().into_iter().map(|step| self.step(step)).collect()
    }

    /// What to do with each layer.
    fn action(&mut self, arg: &Arg) -> String {
        match arg {
            Arg::Walk(walk) => self.commands(walk, LAYER).join(", then "),
            Arg::Table(table) => {
                let key = self.noun(&table.key, LAYER);
                let cases = cases(table).map(|(case, it)| format!("{case}, {}", self.action(it)));
                format!("go by {key}: {}", cases.collect::<Vec<_>>().join("; "))
            }
            _ => format!("take {}", self.value(arg, LAYER)),
        }
    }

    /// An argument as words that can stand in a summary.
    fn value(&mut self, arg: &Arg, this: &str) -> String {
        let definition = match arg {
            Arg::Literal(value) => return literal(value),
            Arg::Walk(walk) if matches!(walk.state(), State::Number | State::Direction) => {
                format!("{{}} is {}", self.noun(walk, this))
            }
            Arg::Walk(walk) => return self.noun(walk, this),
            Arg::Table(table) => {
                let key = self.noun(&table.key, this);
                let cases =
                    cases(table).map(|(case, it)| format!("{} {case}", self.value(it, this)));
                format!("{{}} depends on {key}: {}", cases.collect::<Vec<_>>().join(", "))
            }
            Arg::Walks(walks) => {
                return listed(&walks.iter().map(|it| self.noun(it, this)).collect::<Vec<_>>());
            }
            Arg::Block(block) => {
                let commands = block.stages().iter().flat_map(|it| self.commands(it, SCENE));
                return format!("this: {}", commands.collect::<Vec<_>>().join(", then "));
            }
            Arg::Choice(_) | Arg::Rules(_) => return "these".to_owned(),
        };
        let letter = self.define(definition);
        match arg.state() {
            Some(State::Colour) => format!("colour {letter}"),
            Some(State::Direction) => format!("in direction {letter}"),
            _ => letter,
        }
    }

    /// The value of `walk` as a noun phrase.
    fn noun(&mut self, walk: &Walk, this: &str) -> String {
        let origin = origin(walk, this);
        let Some((before, step)) = walk.last() else { return origin.to_owned() };
        // "The commonest colour" is understood to be that of the grid or layer at hand.
        let understood = before.last().is_none() && origin == this && this != SCENE;
        if walk.state().is_key() {
            let key = self.step(step);
            return if understood { key } else { about(&key, &self.noun(before, this), before) };
        }
        let commands = self.steps(walk);
        if let [command] = commands.as_slice()
            && let Some(name) = NAMING_VERBS.iter().find_map(|verb| command.strip_prefix(verb))
            && name.starts_with("the ")
        {
            return if understood { name.to_owned() } else { about(name, origin, before) };
        }
        self.define(format!("to get {{}} from {origin}, {}", commands.join(", then ")))
    }

    /// The cells that a condition of `paint` names.
    fn cells(&mut self, walk: &Walk) -> String {
        match self.noun(walk, GRID).as_str() {
            SCENE => "the foreground".to_owned(),
            noun => cells_of(noun),
        }
    }

    fn rule(&mut self, rule: &Rule) -> String {
        let source = self.value(&rule.source, GRID);
        let mut places: Vec<_> =
            rule.conditions.iter().map(|it| (it.inside, self.cells(&it.cells))).collect();
        let is_colour = rule.source.state() == Some(State::Colour);
        let first_inside = places.iter().position(|&(inside, _)| inside && is_colour);
        let cells = first_inside.map_or("every cell".to_owned(), |at| places.remove(at).1);
        let limits = places.iter().map(|(inside, place)| match inside {
            true => format!(", only on {place}"),
            false => format!(", but not on {place}"),
        });
        let limits: String = limits.collect();
        match rule.source {
            Arg::Literal(Value::Colour(_)) => format!("paint {source} {cells}{limits}"),
            _ if is_colour => format!("with {source}, paint {cells}{limits}"),
            _ => format!("draw {source}{limits}"),
        }
    }
}

fn origin<'a>(walk: &Walk, this: &'a str) -> &'a str {
    match walk.origin() {
        Origin::Scene => SCENE,
        Origin::Earlier => "the earlier scene",
        Origin::This => this,
        Origin::Layer => LAYER,
    }
}

fn unchanged() -> String {
    "change nothing".to_owned()
}

/// Makes `phrase` speak of `subject`, the value of `input`, where it speaks of its own input.
fn about(phrase: &str, subject: &str, input: &Walk) -> String {
    let stand_ins = match input.state() {
        State::Grid => vec![
            (GRID, subject.to_owned()),
            ("the cells", cells_of(subject)),
            ("the bounding box", format!("the bounding box of {subject}")),
        ],
        State::Number => vec![("the number", subject.to_owned())],
        State::Direction => vec![("the direction", subject.to_owned())],
        _ => Vec::new(),
    };
    let found =
        stand_ins.iter().filter_map(|(words, meant)| Some((phrase.find(words)?, words, meant)));
    match found.min() {
        Some((_, words, meant)) => phrase.replacen(words, meant, 1),
        None => format!("{phrase} in {subject}"),
    }
}

fn cells_of(noun: &str) -> String {
    if noun.contains(" cells") { noun.to_owned() } else { format!("the cells of {noun}") }
}

/// Each entry of a table, with the words that introduce it.
fn cases(table: &Table) -> impl Iterator<Item = (String, &Arg)> {
    let keyed = table.entries.iter().map(|(key, arg)| (format!("for {}", literal(key)), arg));
    keyed.chain(table.otherwise.iter().map(|arg| ("otherwise".to_owned(), arg)))
}

fn literal(value: &Value) -> String {
    match value {
        Value::Grid(picture) => format!("the picture {picture}"),
        Value::Shape(picture) => format!("the shape {picture}"),
        Value::Direction(Directions::HORIZONTAL) => "left and right".to_owned(),
        Value::Direction(Directions::VERTICAL) => "up and down".to_owned(),
        Value::Direction(Directions::STRAIGHT) => "up, down, left and right".to_owned(),
        Value::Direction(Directions::DIAGONAL) => "diagonally".to_owned(),
        Value::Direction(Directions::ALL) => "in all eight directions".to_owned(),
        Value::Direction(_) => match value.to_string().as_str() {
            slope @ ("rising" | "falling") => format!("along the {slope} diagonal"),
            names => listed(&names.split('+').map(|it| it.replace('_', "-")).collect::<Vec<_>>()),
        },
        _ => value.to_string(),
    }
}

/// "A", "A and B", "A, B and C".
fn listed(items: &[String]) -> String {
    match items {
        [] => "nothing".to_owned(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

/// A to Z, then A2 to Z2, and so on.
fn letter(index: usize) -> String {
    let letter = char::from(b'A' + (index % 26) as u8);
    if index < 26 { letter.to_string() } else { format!("{letter}{}", index / 26 + 1) }
}

fn sentence(clause: &str) -> String {
    with_initial(clause, str::to_uppercase) + "."
}

fn with_initial(text: &str, change: fn(&str) -> String) -> String {
    let (initial, rest) = text.split_at_checked(1).unwrap_or(("", text));
    change(initial) + rest
}
