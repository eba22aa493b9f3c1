//! Rewrites the parts of a tree, however deep they lie.

use arc_dsl::{Arg, Condition, Program, Rule, Step, Table, Value, Walk};
use rustc_hash::FxHashSet;

/// Gives what takes the place of a part, if anything does. It must have the part's type.
enum Change<'a> {
    Literal(&'a mut dyn FnMut(&Value) -> Option<Arg>),
    Beginning(&'a mut dyn FnMut(&Walk) -> Option<Walk>),
}

/// `walk` with what `change` gives in the place of its literals.
pub fn with_literals(walk: &Walk, mut change: impl FnMut(&Value) -> Option<Arg>) -> Walk {
    Change::Literal(&mut change).walk(walk)
}

/// `walk` with `new` wherever it, or a walk within it, begins with `old`.
pub fn with_part(walk: &Walk, old: &Walk, new: &Walk) -> Walk {
    Change::Beginning(&mut |part| (part == old).then(|| new.clone())).walk(walk)
}

/// The different parts of `walks`, whole walks and bare origins included.
pub fn parts<'a>(walks: impl IntoIterator<Item = &'a Walk>) -> Vec<Walk> {
    let (mut parts, mut seen) = (Vec::new(), FxHashSet::default());
    let mut note = |part: &Walk| parts.extend(seen.insert(part.id()).then(|| part.clone()));
    walks.into_iter().for_each(|walk| walk.for_each_part(&mut note));
    parts
}

impl Change<'_> {
    fn walk(&mut self, walk: &Walk) -> Walk {
        if let Self::Beginning(change) = self
            && let Some(new) = change(walk)
        {
            return new;
        }
        let Some((before, Step { operation, args })) = walk.last() else { return walk.clone() };
        let step = Step { operation, args: args.iter().map(|arg| self.arg(arg)).collect() };
        self.walk(before).then(step).expect("every part keeps its type")
    }

    fn arg(&mut self, arg: &Arg) -> Arg {
        match (arg, &mut *self) {
            (Arg::Literal(value), Self::Literal(change)) => {
                change(value).unwrap_or_else(|| arg.clone())
            }
            (Arg::Literal(_) | Arg::Choice(_), _) => arg.clone(),
            (Arg::Walk(walk), _) => self.walk(walk).into(),
            (Arg::Table(table), _) => {
                Table { key: self.walk(&table.key), ..Table::clone(table) }.into()
            }
            (Arg::Rules(rules), _) => Arg::Rules(rules.iter().map(|it| self.rule(it)).collect()),
            (Arg::Walks(walks), _) => Arg::Walks(walks.iter().map(|it| self.walk(it)).collect()),
            (Arg::Block(block), _) => {
                let mut stages = block.stages().iter().map(|stage| self.walk(stage));
                let block = stages.try_fold(Program::default(), |all, stage| all.then(&stage));
                Arg::Block(block.expect("every stage stays a grid"))
            }
        }
    }

    fn rule(&mut self, Rule { source, conditions }: &Rule) -> Rule {
        let source = self.arg(source);
        let condition = |it: &Condition| Condition { cells: self.walk(&it.cells), ..*it };
        Rule { source, conditions: conditions.iter().map(condition).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_is_replaced_in_rules_and_blocks_and_where_a_walk_goes_on_from_it() {
        let walk = |text: &str| text.parse::<Walk>().unwrap();
        let with = |part| {
            walk(&format!("repeat {{ paint {{ {part} | box where not {part} and specks; }} }}"))
        };
        let (old, new) = (walk("keep(red)"), walk("main | trim"));
        assert!(parts([&with("keep(red)")]).contains(&old));
        assert_eq!(with_part(&with("keep(red)"), &old, &new), with("main | trim"));
    }
}
