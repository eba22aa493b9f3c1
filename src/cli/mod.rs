//! The command line: its subcommands and its exit codes. Each subcommand has a file with its flags,
//! and leaves the work to the library.

mod completions;
mod console;
mod drawing;
mod learn;
mod merge;
mod ops;
mod progress;
mod report;
mod run;
mod score;
mod search_flags;
mod selection;
mod show;
mod solve;
mod summary;
mod validate;

use std::ffi::OsString;

use clap::{CommandFactory, Parser, Subcommand};

pub use self::search_flags::SearchFlags;

/// Solves ARC puzzles by evolving readable programs, on a CPU.
#[derive(Parser)]
#[command(
    version,
    args_conflicts_with_subcommands = true,
    subcommand_negates_reqs = true,
    arg_required_else_help = true,
    after_help = "Exit codes: 0 for a finished run, solved or not; 1 when some input was refused, \
                  or a search or a check failed; 2 when nothing could run; 130 when interrupted."
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Flags,
}

#[derive(Subcommand)]
enum Command {
    /// Draw tasks in the terminal, or save a picture of them
    Show(show::Flags),
    /// Write DIR/report.html, a page that shows a run's answers and the reasons for them
    Report(report::Flags),
    /// Apply a program to tasks; exit with 0 only if it fits every training pair
    Run(run::Flags),
    /// Score any solver's submission by the three rules in use
    Score(score::Flags),
    /// Check that a submission answers exactly the given tasks
    Validate(validate::Flags),
    /// Join result folders, or fill another solver's submission with confident answers
    Merge(merge::Flags),
    /// Learn the tables that guide the search, from programs that solve their tasks
    Learn(learn::Flags),
    /// List the operations of the language
    Ops(ops::Flags),
    /// Print the automaton that generates and checks programs
    Grammar {
        /// Print it as a Graphviz graph
        #[arg(long, required = true)]
        dot: bool,
    },
    /// Print the script that completes this command in a shell
    Completions(completions::Flags),
}

/// How a command ended.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Exit {
    Finished = 0,
    /// Some input was refused, or a search or a check failed.
    Flawed = 1,
    /// Also clap's code for bad flags.
    NothingRan = 2,
    /// What shells report after Ctrl-C.
    Interrupted = 130,
}

impl Exit {
    fn finished_if(flawless: bool) -> Self {
        if flawless { Self::Finished } else { Self::Flawed }
    }
}

/// Runs the command with these arguments, its own name first, and returns its exit code.
///
/// It takes over the process: it catches Ctrl-C, and exits at once on `--help` or a bad flag.
pub fn main(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let cli = Cli::parse_from(arguments);
    let ended = match cli.command {
        None => solve::main(cli.solve),
        Some(Command::Show(flags)) => show::main(flags),
        Some(Command::Report(flags)) => report::main(flags),
        Some(Command::Run(flags)) => run::main(flags),
        Some(Command::Score(flags)) => score::main(flags),
        Some(Command::Validate(flags)) => validate::main(flags),
        Some(Command::Merge(flags)) => merge::main(flags),
        Some(Command::Learn(flags)) => learn::main(flags),
        Some(Command::Ops(flags)) => ops::main(flags),
        Some(Command::Grammar { .. }) => ops::grammar(),
        Some(Command::Completions(flags)) => completions::main(flags, Cli::command()),
    };
    let exit = ended.unwrap_or_else(|error| {
        console::error(error);
        Exit::NothingRan
    });
    exit as u8
}
