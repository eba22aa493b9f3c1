//! Writes programs as text: a stage a line, and a rule a line.

use std::fmt;

use crate::operation::Kind;
use crate::program::{Arg, Origin, Program, Rule, Step, Walk};

/// Whether an argument of this kind is written in braces, after those in parentheses.
pub(super) fn is_braced(kind: Kind) -> bool {
    matches!(kind, Kind::Rules | Kind::Walks | Kind::Block)
}

fn program(program: &Program) -> String {
    match program.stages() {
        [] => Origin::Scene.word().to_owned(),
        stages => joined(stages, "\nthen ", |stage| walk(stage, Origin::Scene)),
    }
}

fn walk(walk: &Walk, implied: Origin) -> String {
    let steps = joined(walk.steps(), " | ", Step::to_string);
    match walk.origin() {
        origin if steps.is_empty() => origin.word().to_owned(),
        origin if origin == implied => steps,
        origin => format!("{} | {steps}", origin.word()),
    }
}

fn arg(written: &Arg, kind: Kind, implied: Origin) -> String {
    match (written, kind) {
        (Arg::Literal(value), _) => value.to_string(),
        (Arg::Choice(index), Kind::Choice(words)) => words[usize::from(*index)].to_owned(),
        (Arg::Choice(index), _) => index.to_string(),
        (Arg::Walk(computed), _) => walk(computed, implied),
        (Arg::Table(table), _) => {
            let keyed = table.entries.iter().map(|(key, entry)| (key.to_string(), entry));
            let entries = keyed.chain(table.otherwise.iter().map(|entry| ("_".to_owned(), entry)));
            let line =
                joined(entries, ", ", |(key, it)| format!("{key}: {}", arg(it, kind, implied)));
            format!("{} {{ {line} }}", walk(&table.key, implied))
        }
        (Arg::Rules(rules), _) => indented(&joined(rules.iter(), "\n", rule)),
        (Arg::Walks(walks), _) => {
            format!("{{ {} }}", joined(walks.iter(), ", ", |each| walk(each, Origin::This)))
        }
        (Arg::Block(block), _) => indented(&program(block)),
    }
}

fn rule(rule: &Rule) -> String {
    let source = arg(&rule.source, Kind::Action, Origin::Scene);
    let conditions = joined(&rule.conditions, " and ", |condition| {
        let negation = if condition.inside { "" } else { "not " };
        format!("{negation}{}", walk(&condition.cells, Origin::Scene))
    });
    if conditions.is_empty() {
        format!("{source};")
    } else {
        format!("{source} where {conditions};")
    }
}

fn indented(lines: &str) -> String {
    format!("{{\n  {}\n}}", lines.replace('\n', "\n  "))
}

fn joined<T>(
    items: impl IntoIterator<Item = T>,
    separator: &str,
    text: impl Fn(T) -> String,
) -> String {
    items.into_iter().map(text).collect::<Vec<_>>().join(separator)
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let args = self.args.iter().zip(self.operation.parameters.iter().map(|it| it.kind));
        let (braced, listed): (Vec<_>, Vec<_>) = args.partition(|&(_, kind)| is_braced(kind));
        out.write_str(self.operation.name)?;
        if !listed.is_empty() {
            write!(out, "({})", joined(listed, ", ", |(it, kind)| arg(it, kind, Origin::This)))?;
        }
        braced
            .into_iter()
            .try_for_each(|(it, kind)| write!(out, " {}", arg(it, kind, Origin::This)))
    }
}

impl fmt::Display for Walk {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&walk(self, Origin::Scene))
    }
}

impl fmt::Display for Program {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&program(self))
    }
}
