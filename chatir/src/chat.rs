//! A search as a conversation in the terminal.

use std::io::{BufRead, Write};

use anyhow::Result;

use crate::dialog::{Dialog, Round};
use crate::finder::Finder;
use crate::questioner::Question;
use crate::terminal::printable;

const HELP: &str = "Answer in your own words. Enter alone means \"don't know\". \
    \"undo\" takes back an answer, and \"quit\" ends.";

/// Talks until the person quits, or the input or the questions end.
pub fn chat(finder: &Finder, input: impl BufRead, output: impl Write) -> Result<()> {
    let mut console = Console { input, output };
    writeln!(console.output, "{HELP}")?;
    while let Some(dialog) = console.opening()? {
        if console.rounds(finder, dialog)? == Ending::Finished {
            break;
        }
    }
    Ok(())
}

#[derive(PartialEq)]
enum Ending {
    Finished,
    CaptionUndone,
}

struct Console<I, O> {
    input: I,
    output: O,
}

impl<I: BufRead, O: Write> Console<I, O> {
    fn opening(&mut self) -> Result<Option<Dialog>> {
        while let Some(caption) = self.prompt("Describe the photo.")? {
            match Dialog::new(&caption) {
                Ok(dialog) => return Ok(Some(dialog)),
                Err(error) => writeln!(self.output, "Try again: {error}.")?,
            }
        }
        Ok(None)
    }

    fn rounds(&mut self, finder: &Finder, mut dialog: Dialog) -> Result<Ending> {
        loop {
            for (place, photo) in (1..).zip(finder.matches(&dialog)?) {
                let path = finder.index().path(photo);
                writeln!(self.output, "{place:>4}  {}", printable(path.display()))?;
            }
            let question = finder.question(&dialog)?;
            let prompt = match &question {
                Some(question) => numbered(dialog.rounds.len() + 1, question),
                None => "No more questions. Enter ends, and \"undo\" goes back.".to_owned(),
            };
            match (self.prompt(&prompt)?, question) {
                (Some(answer), _) if answer.eq_ignore_ascii_case("undo") => {
                    if dialog.rounds.pop().is_none() {
                        return Ok(Ending::CaptionUndone);
                    }
                }
                (Some(answer), Some(question)) => match Round::new(&question.text, &answer) {
                    Ok(round) => dialog.rounds.push(round),
                    Err(error) => writeln!(self.output, "Try again: {error}.")?,
                },
                _ => return Ok(Ending::Finished),
            }
        }
    }

    /// The person's next line, unless they have left.
    fn prompt(&mut self, text: &str) -> Result<Option<String>> {
        write!(self.output, "\n{}\n> ", printable(text))?;
        self.output.flush()?;
        let mut line = Vec::new();
        let has_ended = self.input.read_until(b'\n', &mut line)? == 0;
        writeln!(self.output)?;
        let line = String::from_utf8_lossy(&line).trim().to_owned();
        Ok((!has_ended && !line.eq_ignore_ascii_case("quit")).then_some(line))
    }
}

fn numbered(number: usize, Question { text, suggestions }: &Question) -> String {
    match suggestions.as_slice() {
        [] => format!("Question {number}: {text}"),
        _ => format!("Question {number}: {text} ({})", suggestions.join(", ")),
    }
}
