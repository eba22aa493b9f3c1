//! The page: the dialog on one side, and the best matches on the other. maud escapes all text.

use anyhow::{Error, Result};
use maud::{DOCTYPE, Markup, html};

use super::address::{self, ANSWER, CAPTION, QUESTION};
use super::pictures::Size;
use crate::dialog::{Dialog, MAX_CHARACTERS, MAX_ROUNDS};
use crate::finder::Finder;
use crate::index::Index;
use crate::questioner::Question;

pub const STYLE: &str = include_str!("style.css");

pub struct Page<'a> {
    index: &'a Index,
    dialog: Option<Dialog>,
    matches: Vec<usize>,
    question: Option<Question>,
}

impl<'a> Page<'a> {
    pub fn blank(index: &'a Index) -> Self {
        Self { index, dialog: None, matches: Vec::new(), question: None }
    }

    /// If the questioner fails, the page still has the dialog and its matches.
    pub fn fill(&mut self, finder: &Finder, dialog: Dialog) -> Result<()> {
        let dialog = self.dialog.insert(dialog);
        self.matches = finder.matches(dialog)?;
        self.question = finder.question(dialog)?;
        Ok(())
    }

    pub fn render(&self, error: Option<&Error>) -> String {
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { "chatir" }
                    link rel="stylesheet" href="/style.css";
                }
                body {
                    aside {
                        h1 { "chatir" }
                        p.quiet { "Photos: " (self.index.names().len()) }
                        @if let Some(error) = error {
                            p role="alert" { "Sorry: " (format!("{error:#}")) "." }
                        }
                        @match &self.dialog {
                            Some(dialog) => (self.conversation(dialog, error.is_some())),
                            None => (text_box(CAPTION, "Describe the photo", "Search", html! {})),
                        }
                    }
                    main { (self.gallery()) }
                }
            }
        };
        page.into_string()
    }

    fn conversation(&self, dialog: &Dialog, has_failed: bool) -> Markup {
        html! {
            p #caption { (dialog.caption()) }
            ol #rounds {
                @for round in &dialog.rounds {
                    li {
                        (round.question()) " "
                        b { (round.spoken_answer()) }
                    }
                }
            }
            @if let Some(question) = &self.question {
                (prompt(dialog, question))
            } @else if has_failed {
                form { (hidden(dialog)) button { "Try again" } }
            } @else {
                p { "No more questions." }
            }
            nav {
                @if let Some(earlier) = dialog.rounds.len().checked_sub(1) {
                    form { (hidden(&dialog.after(earlier))) button { "Undo" } }
                }
                a href="/" { "New search" }
            }
        }
    }

    fn gallery(&self) -> Markup {
        html! {
            ol #matches aria-label="Best matches" {
                @for &photo in &self.matches {
                    @let name = self.index.names()[photo].display();
                    li title=(self.index.path(photo).display()) {
                        a href=(Size::Large.address(photo)) {
                            img src=(Size::Thumbnail.address(photo)) alt=(name);
                        }
                        span.quiet { (name) }
                    }
                }
            }
        }
    }
}

fn prompt(dialog: &Dialog, question: &Question) -> Markup {
    let so_far =
        html! { (hidden(dialog)) input type="hidden" name=(QUESTION) value=(question.text); };
    html! {
        p.quiet { "Question " (dialog.rounds.len() + 1) " of " (MAX_ROUNDS) }
        (text_box(ANSWER, &question.text, "Answer", so_far.clone()))
        form #suggestions {
            (so_far)
            @for answer in &question.suggestions {
                button name=(ANSWER) value=(answer) { (answer) }
            }
            button name=(ANSWER) value="" { "don't know" }
        }
    }
}

fn text_box(name: &str, label: &str, action: &str, hidden: Markup) -> Markup {
    html! {
        form {
            (hidden)
            label for="text" { (label) }
            input #text name=(name) maxlength=(MAX_CHARACTERS)
                autocomplete="off" autofocus required;
            button.primary { (action) }
        }
    }
}

fn hidden(dialog: &Dialog) -> Markup {
    html! {
        @for (name, value) in address::fields(dialog) {
            input type="hidden" name=(name) value=(value);
        }
    }
}
