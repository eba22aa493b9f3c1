//! Reads programs from text, checking each step's type as it goes.

use std::ops::Range;
use std::str::FromStr;

use super::token::{Token, token_at};
use super::{MAX_NESTING, MAX_TEXT, MAX_WALK, SyntaxError};
use crate::colour::Colour;
use crate::geometry::Directions;
use crate::operation::{Kind, Operation};
use crate::ops::operation;
use crate::program::{Arg, Condition, Origin, Program, Rule, Step, Table, TypeError, Walk};
use crate::value::{MAX_NUMBER, State, Value};

type Parsed<T> = Result<T, SyntaxError>;

fn error<T>(message: impl ToString, span: Range<usize>) -> Parsed<T> {
    Err(SyntaxError { message: message.to_string(), span })
}

struct Parser<'a> {
    source: &'a str,
    next: Token<'a>,
    /// Where the last token that was taken ends.
    end: usize,
    depth: usize,
}

impl<'a> Parser<'a> {
    /// Reads the whole of `source` with `read`.
    fn read_all<T>(source: &'a str, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if source.len() > MAX_TEXT {
            return error(format!("a program may have at most {MAX_TEXT} bytes"), 0..0);
        }
        let mut parser = Self { source, next: token_at(source, 0), end: 0, depth: 0 };
        let parsed = read(&mut parser)?;
        if parser.next.text.is_empty() { Ok(parsed) } else { parser.expected("`|` or `then`") }
    }

    fn advance(&mut self) -> Token<'a> {
        self.end = self.next.span.end;
        std::mem::replace(&mut self.next, token_at(self.source, self.end))
    }

    fn take(&mut self, text: &str) -> bool {
        let found = self.next.text == text;
        if found {
            self.advance();
        }
        found
    }

    fn require(&mut self, text: &str) -> Parsed<()> {
        if self.take(text) { Ok(()) } else { self.expected(&format!("`{text}`")) }
    }

    fn expected<T>(&self, what: &str) -> Parsed<T> {
        let found = match self.next.text {
            "" => "the end of the program".to_owned(),
            text => format!("`{}`", text.escape_debug()),
        };
        error(format!("expected {what}, but found {found}"), self.next.span.clone())
    }

    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == MAX_NESTING {
            let message = format!("arguments may nest at most {MAX_NESTING} deep");
            return error(message, self.next.span.clone());
        }
        self.depth += 1;
        let parsed = read(self);
        self.depth -= 1;
        parsed
    }

    /// Reads `{ item separator item ... }`, where the last separator is optional.
    fn braced<T>(
        &mut self,
        separator: &str,
        mut item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        self.require("{")?;
        let mut items = Vec::new();
        while !self.take("}") {
            items.push(self.nested(&mut item)?);
            if self.next.text != "}" {
                self.require(separator)?;
            }
        }
        Ok(items)
    }

    fn program(&mut self) -> Parsed<Program> {
        let mut program = Program::default();
        loop {
            let start = self.next.span.start;
            if program.stages().len() == MAX_WALK {
                return error(
                    format!("a program may have at most {MAX_WALK} stages"),
                    start..start,
                );
            }
            let stage = self.walk(Origin::Scene)?;
            program = program.then(&stage).or_else(|cause| error(cause, start..self.end))?;
            if !self.take("then") {
                return Ok(program);
            }
        }
    }

    fn walk(&mut self, implied: Origin) -> Parsed<Walk> {
        let written = Origin::ALL.into_iter().find(|origin| self.take(origin.word()));
        let mut walk = match written {
            Some(origin) => Walk::from(origin),
            None => self.step(&Walk::from(implied))?,
        };
        let mut steps = usize::from(written.is_none());
        while self.take("|") {
            if steps == MAX_WALK {
                let message = format!("a walk may have at most {MAX_WALK} steps");
                return error(message, self.next.span.clone());
            }
            walk = self.step(&walk)?;
            steps += 1;
        }
        Ok(walk)
    }

    fn step(&mut self, before: &Walk) -> Parsed<Walk> {
        let Some(operation) = operation(self.next.text) else {
            return self.expected("an operation");
        };
        let name = self.advance().span;
        let (args, spans): (Vec<_>, Vec<_>) = self.args(operation, &name)?.into_iter().unzip();
        before.then(Step { operation, args }).or_else(|cause| match cause {
            TypeError::Argument { index, .. } => error(&cause, spans[index].clone()),
            _ => error(cause, name),
        })
    }

    fn args(
        &mut self,
        operation: &'static Operation,
        name: &Range<usize>,
    ) -> Parsed<Vec<(Arg, Range<usize>)>> {
        let miscounted = |end| error(TypeError::Count { operation }, name.start..end);
        let listed =
            operation.parameters.iter().filter(|it| !super::print::is_braced(it.kind)).count();
        let mut args = Vec::new();
        for (index, parameter) in operation.parameters.iter().enumerate() {
            if index < listed && !self.take(if index == 0 { "(" } else { "," }) {
                return miscounted(self.end);
            }
            let start = self.next.span.start;
            let arg = self.nested(|parser| parser.arg(parameter.kind, Origin::This))?;
            args.push((arg, start..self.end));
            if index + 1 == listed && self.next.text != "," {
                self.require(")")?;
            } else if index + 1 == listed {
                return miscounted(self.next.span.end);
            }
        }
        if self.next.text == "(" { miscounted(self.next.span.end) } else { Ok(args) }
    }

    fn arg(&mut self, kind: Kind, implied: Origin) -> Parsed<Arg> {
        match kind {
            Kind::Choice(words) => match words.iter().position(|word| self.take(word)) {
                Some(index) => Ok(Arg::Choice(index as u8)),
                None => self.expected(&kind.to_string()),
            },
            Kind::Rules => Ok(Arg::Rules(self.braced(";", Self::rule)?.into())),
            Kind::Walks => Ok(Arg::Walks(self.braced(",", |it| it.walk(Origin::This))?.into())),
            Kind::Block => {
                self.require("{")?;
                let block = self.program()?;
                self.require("}").map(|()| Arg::Block(block))
            }
            _ => match self.literal(kind)? {
                Some(value) => Ok(Arg::Literal(value)),
                None => {
                    let walk = self.walk(implied)?;
                    if self.next.text == "{" {
                        self.table(walk, kind, implied)
                    } else {
                        Ok(walk.into())
                    }
                }
            },
        }
    }

    fn table(&mut self, key: Walk, kind: Kind, implied: Origin) -> Parsed<Arg> {
        let mut table = Table { key, entries: Vec::new(), otherwise: None };
        self.braced(",", |parser| {
            let (state, span) = (table.key.state(), parser.next.span.clone());
            let key = parser.literal(Kind::Value(state))?;
            if key.is_none() && !parser.take("_") {
                return parser.expected(&format!("{state} or `_`"));
            }
            parser.require(":")?;
            let arg = parser.arg(kind, implied)?;
            match key {
                Some(key) if table.entries.iter().all(|entry| entry.0 != key) => {
                    table.entries.push((key, arg));
                }
                None if table.otherwise.is_none() => table.otherwise = Some(arg),
                _ => return error("the table already has this key", span),
            }
            Ok(())
        })?;
        Ok(table.into())
    }

    fn rule(&mut self) -> Parsed<Rule> {
        let source = self.arg(Kind::Value(State::Grid), Origin::Scene)?;
        let mut conditions = Vec::new();
        while self.take(if conditions.is_empty() { "where" } else { "and" }) {
            let inside = !self.take("not");
            conditions.push(Condition { cells: self.walk(Origin::Scene)?, inside });
        }
        Ok(Rule { source, conditions })
    }

    /// The next token's value, if it is a literal. `kind` tells a picture from a shape.
    fn literal(&mut self, kind: Kind) -> Parsed<Option<Value>> {
        let Token { text, span } = self.next.clone();
        let direction =
            |word| Directions::NAMED.iter().find(|named| named.0 == word).map(|it| it.1);
        let value = if text.starts_with('[') {
            let picture = text.parse().or_else(|cause| error(cause, span))?;
            if kind.admits(State::Shape) { Value::Shape(picture) } else { Value::Grid(picture) }
        } else if text.starts_with(|first: char| first.is_ascii_digit() || first == '-') {
            match text.parse() {
                Ok(number) if (-MAX_NUMBER..=MAX_NUMBER).contains(&number) => Value::Number(number),
                _ => return self.expected(&format!("a number from -{MAX_NUMBER} to {MAX_NUMBER}")),
            }
        } else if let Some(colour) = Colour::all().find(|colour| colour.name() == text) {
            Value::Colour(colour)
        } else if let Some(directions) =
            text.split('+').try_fold(Directions::NOWHERE, |set, word| Some(set | direction(word)?))
        {
            Value::Direction(directions)
        } else {
            return Ok(None);
        };
        self.advance();
        Ok(Some(value))
    }
}

impl FromStr for Program {
    type Err = SyntaxError;
    fn from_str(text: &str) -> Parsed<Self> {
        Parser::read_all(text, Parser::program)
    }
}

impl FromStr for Walk {
    type Err = SyntaxError;

    /// Reads a walk that may end in any state. It starts from the scene unless it says otherwise.
    fn from_str(text: &str) -> Parsed<Self> {
        Parser::read_all(text, |parser| parser.walk(Origin::Scene))
    }
}
