//! Writes docs/operations.md: each operation's description, arguments and example, by family.

use arc_dsl::{Kind, Operation, Parameter, operations};

const INTRODUCTION: &str = "\
# Operations

This page is generated from the declarations in `dsl/src/ops`. To rewrite it:

```sh
UPDATE_EXPECT=1 cargo test -p arc-evolve-dsl --test docs
```

[The language](language.md) explains how operations combine. Each example shows a scene, then the
value of the walk above it. A digit is a colour, `.` is an empty cell, and layers stand side by
side, the bottom one first.

| Family | Operations |
|---|---|
";

pub fn page() -> String {
    let families: Vec<_> = operations().chunk_by(|a, b| a.family == b.family).collect();
    let mut page = INTRODUCTION.to_owned();
    for family in &families {
        let link = |operation: &Operation| format!("[{0}](#{0})", operation.name);
        let links: Vec<_> = family.iter().map(link).collect();
        page += &format!("| {} | {} |\n", family[0].family, links.join(", "));
    }
    for family in families {
        // A family may share its name with an operation, which must keep the plain anchor.
        page += &format!("\n## Family: {}\n", family[0].family);
        page.extend(family.iter().map(entry));
    }
    page
}

fn entry(operation: &Operation) -> String {
    let Operation { name, input, output, example, .. } = operation;
    let arguments: String = operation.parameters.iter().map(argument).collect();
    format!(
        "\n### {name}\n\n`{}` ({}, from {input} to {output})\n\n{}\n{}{arguments}\n\
         ```text\n{}\n\n{}```\n",
        operation.signature(),
        operation.class(),
        operation.description(),
        if arguments.is_empty() { "" } else { "\n" },
        example.walk,
        before_and_after(example.scene, example.result),
    )
}

fn argument(Parameter { name, kind, phrases, .. }: &Parameter) -> String {
    let Kind::Choice(words) = kind else { return format!("- `{name}`: {kind}\n") };
    let glossed = words.iter().zip(*phrases).map(|(word, phrase)| match phrase.ends_with(word) {
        true => format!("`{word}`"),
        false => format!("`{word}` ({phrase})"),
    });
    format!("- `{name}`: one of {}\n", glossed.collect::<Vec<_>>().join(", "))
}

/// Values as they print, set side by side with a row of each picture on a line.
fn before_and_after(scene: &str, result: &str) -> String {
    let values = [scene, "->"].into_iter().chain(result.split(' '));
    let columns: Vec<Vec<_>> =
        values.map(|value| value.trim_matches(['[', ']']).split('/').collect()).collect();
    let height = columns.iter().map(Vec::len).max().unwrap_or(0);
    let line = |row: usize| {
        let padded =
            |rows: &Vec<&str>| format!("{:1$}  ", rows.get(row).unwrap_or(&""), rows[0].len());
        format!("{}\n", columns.iter().map(padded).collect::<String>().trim_end())
    };
    (0..height).map(line).collect()
}
