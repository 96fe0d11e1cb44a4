//! `hanoi moves`

use std::io::{self, Write};
use std::sync::Arc;

use super::code::CodeArgs;
use super::help::MOVES_EXAMPLES;
use super::options::{DiskArgs, StepArgs};
use super::puzzle::PuzzleArgs;
use super::setting::setting;
use super::{terminal, usage_error};
use crate::notation::MoveRange;
use crate::playback::{ListFormat, Script, Timeline, write_steps};

#[derive(clap::Args)]
#[command(before_help = MOVES_EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    #[command(flatten)]
    disks: DiskArgs,
    /// Print only moves A to B. The first move is number 1
    #[arg(long, value_name = "A..B", help_heading = "Steps")]
    range: Option<MoveRange>,
    #[command(flatten)]
    step: StepArgs,
    /// Print just the number of steps
    #[arg(long)]
    count: bool,
    /// How each move is written [default: text]
    #[arg(long, ignore_case = true, value_parser = setting::<ListFormat>())]
    format: Option<ListFormat>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    code: CodeArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let refuse_to_ask =
        |_| Ok(usage_error("the number of disks is missing; give it as in `hanoi moves 3`")?);
    let route = args.puzzle.route(args.disks.get(), refuse_to_ask)?;
    let code = args.code.code(route.puzzle.rules, route.puzzle.pegs())?;
    let route = route.with_base(code.base);
    let (first, last) = args.range.unwrap_or_default().positions(route.length())?;
    let timeline = Timeline::new(Arc::new(Script::Route(route)), args.step.by, &[first, last]);
    // A picture starts with the first call begun, but a list has a line for that.
    let first_step = if first == 0 { 0 } else { timeline.steps_to(first) };
    let last_step = timeline.steps_to(last);
    let written = if args.count {
        writeln!(io::stdout(), "{}", last_step - first_step)
    } else {
        let format = args.format.unwrap_or_default();
        let names = args.puzzle.names().unwrap_or(code.language.peg_names());
        write_steps(&mut io::stdout(), &timeline, first_step..last_step, format, &names, code)
    };
    terminal::unless_closed(written)
}
