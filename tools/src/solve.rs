use std::{path::PathBuf, time::Instant};

use serde::Serialize;
use spider_engine::{Move, Record};
use spider_solver::{Budget, Outcome, Search};

use crate::{
    batch, input,
    output::{Answer, Output, title},
    replay::describe_illegal,
};

/// Somewhat under a second's work.
const SHORTEN_POSITIONS: u64 = 600_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file of game records, or - for standard input
    file: PathBuf,
    /// Spend up to a second more on each, looking for a shorter line
    #[arg(long)]
    short: bool,
    /// How many positions to look at before giving up on a game
    #[arg(long, value_name = "POSITIONS", default_value_t = 10_000_000)]
    budget: u64,
    /// Then go on with the long search, for a billion positions or as in --long=5000000
    #[arg(long, value_name = "POSITIONS", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "1000000000")]
    long: Option<u64>,
    /// How many games to solve at once; 0 uses every core
    #[arg(long, default_value_t = 1)]
    threads: u8,
}

#[derive(Serialize)]
struct Report {
    /// If solved, with the record's own moves and then the winning line. Otherwise with none.
    #[serde(flatten)]
    record: Record,
    solved: bool,
    outcome: &'static str,
    positions: u64,
    ms: f64,
    #[serde(skip)]
    text: String,
}

pub(crate) fn run(args: &Args, output: Output) -> anyhow::Result<Answer> {
    let records = input::records(&args.file)?;
    let shorten = if args.short { SHORTEN_POSITIONS } else { 0 };
    let budget =
        Budget::positions(args.budget).then_persist(args.long.unwrap_or(0)).then_shorten(shorten);
    let mut all_solved = true;
    let solve = move |record| solve(&record, budget);
    batch::in_order("Solving", records, args.threads, solve, |index, report| {
        all_solved &= report.solved;
        output.print(&report, || format!("{}: {}", title(&report.record, index), report.text))
    })?;
    Ok(all_solved.into())
}

fn solve(record: &Record, budget: Budget) -> Report {
    let started = Instant::now();
    let (game, illegal) = record.replay();
    let mut search = Search::new(&game, budget);
    let mut moves = Vec::new();
    let (outcome, text) = match illegal.map_or_else(|| Ok(search.finish()), Err) {
        Ok(Outcome::Won(line)) => {
            moves = [&record.moves[..], &line].concat();
            let words: Vec<_> = line.iter().map(Move::to_string).collect();
            ("won", format!("won in {} moves\n  {}", line.len(), words.join(" ")))
        }
        Ok(Outcome::NotFound) => {
            let budget = search.positions();
            ("not_found", format!("none found within the budget of {budget} positions"))
        }
        Ok(Outcome::NoWin) => ("no_win", "no win exists from this position".into()),
        Err(illegal) => ("illegal_move", describe_illegal(record, illegal)),
    };
    Report {
        solved: !moves.is_empty(),
        record: Record { moves, ..record.clone() },
        outcome,
        positions: search.positions(),
        ms: started.elapsed().as_micros() as f64 / 1000.0,
        text,
    }
}
