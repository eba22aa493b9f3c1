//! What goes to the terminal: progress bars, and text that cannot be mistaken for commands.

use std::fmt::Display;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Spells out control characters, so that a file name or a model's reply stays one line of text.
pub fn printable(text: impl Display) -> String {
    let mut shown = String::new();
    for character in text.to_string().chars() {
        if character.is_control() {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// Prints one line on standard error, which carries all but a command's result.
pub fn note(text: impl Display) {
    eprintln!("{}", printable(text));
}

/// A bar on standard error. It is hidden unless that is a terminal, and cleared when dropped.
pub fn progress(label: impl Display, steps: usize) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{msg} {wide_bar} {human_pos}/{human_len}, {eta} left")
            .expect("the template is valid");
    ProgressBar::new(steps as u64)
        .with_style(style)
        .with_message(printable(label))
        .with_finish(ProgressFinish::AndClear)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_control_characters_are_spelt_out() {
        assert_eq!(printable("été's \x1b[2J\n.jpg"), r"été's \u{1b}[2J\n.jpg");
    }
}
