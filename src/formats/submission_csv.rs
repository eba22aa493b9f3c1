//! Kaggle's submission file of 2020: a row for each test input, with the id `<task>_<index>` and
//! up to three grids, each written like `|12|34|`.

use std::collections::btree_map::Entry;
use std::io::{self, Write};

use arc_dsl::Grid;
use csv::{ReaderBuilder, StringRecord, Trim};

use super::json::{each, grid_from_rows, too_many};
use super::limits::{MAX_PAIRS, MAX_SIDE};
use super::{Attempts, Flaw, Submission};

const HEADER: [&str; 2] = ["output_id", "output"];
const MAX_ATTEMPTS: usize = 3;

pub fn parse(text: &str) -> Result<(Submission, Vec<Flaw>), Flaw> {
    let mut reader =
        ReaderBuilder::new().flexible(true).trim(Trim::All).from_reader(text.as_bytes());
    let header = reader.headers().map_err(Flaw::new)?;
    let column = |name| header.iter().position(|found| found.eq_ignore_ascii_case(name));
    let [Some(id_column), Some(grid_column)] = HEADER.map(column) else {
        let cause = "expected the header output_id,output, separated by a comma";
        return Err(Flaw::new(cause).within("line 1"));
    };
    let width = header.len();
    let mut submission = Submission::default();
    let mut flaws = Vec::new();
    // Rows are numbered as a spreadsheet shows them, under the header.
    for (row, number) in reader.records().zip(2_usize..) {
        let row: StringRecord = row.map_err(Flaw::new)?;
        let mut complain = |flaw: Flaw| flaws.push(flaw.within(format_args!("row {number}")));
        if row.iter().all(str::is_empty) {
            continue;
        }
        if row.iter().skip(width).any(|field| !field.is_empty()) {
            complain(Flaw::new("the row has more fields than the header"));
        }
        let [id, grids] = [id_column, grid_column].map(|column| row.get(column).unwrap_or(""));
        let Ok((id, test)) = read_id(id).map_err(&mut complain) else { continue };
        let mut complain = |flaw: Flaw| complain(flaw.in_task(id));
        match submission.tasks.entry(id.to_owned()).or_default().entry(test) {
            Entry::Vacant(slot) => _ = slot.insert(read_attempts(grids, complain)),
            Entry::Occupied(_) => complain(Flaw::new("the output id appears twice")),
        }
    }
    Ok((submission, flaws))
}

fn read_id(field: &str) -> Result<(&str, usize), Flaw> {
    let field = field.strip_prefix('\'').filter(|rest| needs_apostrophe(rest)).unwrap_or(field);
    match field.rsplit_once('_').map(|(id, index)| (id, index.parse())) {
        Some((id, Ok(index))) if index < MAX_PAIRS => Ok((id, index)),
        _ => Err(Flaw::new("expected an output id of the form <task>_<index from 0>")),
    }
}

fn read_attempts(field: &str, mut complain: impl FnMut(Flaw)) -> Attempts {
    let mut grids = field.split_whitespace();
    let read = |(grid, number): (&str, usize)| {
        read_grid(grid).map_err(|flaw| complain(flaw.within(format_args!("attempt {number}")))).ok()
    };
    let attempts: Attempts = grids.by_ref().take(MAX_ATTEMPTS).zip(1..).map(read).collect();
    if attempts.is_empty() {
        complain(Flaw::new("the row has no grid"));
    } else if grids.next().is_some() {
        complain(too_many("attempt", MAX_ATTEMPTS));
    }
    attempts
}

fn read_grid(text: &str) -> Result<Grid, Flaw> {
    let side = MAX_SIDE as usize;
    let Some(inside) = text.strip_prefix('|').and_then(|text| text.strip_suffix('|')) else {
        return Err(Flaw::new("expected a grid written like |12|34|"));
    };
    if inside.split('|').nth(side).is_some() {
        return Err(too_many("row", side));
    }
    let colour = |cell: char| match cell.to_digit(10) {
        Some(digit) => Ok(digit as u8),
        None => Err(Flaw::new(format_args!("expected a digit, but found {cell:?}"))),
    };
    grid_from_rows(&each(inside.split('|'), "row", |row| match row.chars().nth(side) {
        Some(_) => Err(too_many("cell", side)),
        None => each(row.chars(), "column", colour),
    })?)
}

pub fn write(submission: &Submission, out: &mut dyn Write) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    writer.write_record(HEADER)?;
    for (id, tests) in &submission.tasks {
        let apostrophe = if needs_apostrophe(id) { "'" } else { "" };
        for (index, attempts) in tests {
            let grids: Vec<_> = attempts.iter().flatten().map(grid_text).collect();
            writer.write_record([format!("{apostrophe}{id}_{index}"), grids.join(" ")])?;
        }
    }
    writer.flush()
}

/// A leading apostrophe keeps a spreadsheet from running an id as a formula, and a reader from
/// trimming it. An id that only looks guarded is guarded too, so that reading undoes writing.
fn needs_apostrophe(id: &str) -> bool {
    id.trim_start_matches('\'')
        .starts_with(|first: char| "=+-@".contains(first) || first.is_whitespace())
}

fn grid_text(grid: &Grid) -> String {
    let mut text = String::from("|");
    for row in grid.rows() {
        text.extend(row.into_iter().map(|colour| char::from(b'0' + colour)));
        text.push('|');
    }
    text
}
