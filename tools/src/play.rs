use std::{path::PathBuf, time::Instant};

use serde::Serialize;
use spider_engine::{Game, Move, Record};
use spider_solver::coach::Player;

use crate::{
    batch, input,
    output::{Answer, Output, title},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file of game records, or - for standard input
    file: PathBuf,
    /// How many games to play at once; 0 uses every core
    #[arg(long, default_value_t = 1)]
    threads: u8,
}

#[derive(Serialize)]
struct Report {
    /// With the fair player's moves in place of its own.
    #[serde(flatten)]
    record: Record,
    won: bool,
    runs: u8,
    ms: f64,
}

pub(crate) fn run(args: &Args, output: Output) -> anyhow::Result<Answer> {
    batch::in_order(
        "Playing",
        input::records(&args.file)?,
        args.threads,
        play,
        |index, report| {
            output.print(&report, || {
                let Report { record, won, runs, .. } = &report;
                let words: Vec<_> = record.moves.iter().map(Move::to_string).collect();
                let end = if *won { "won".into() } else { format!("lost, with {runs} of 8 runs,") };
                format!(
                    "{}: {end} in {} moves\n  {}",
                    title(record, index),
                    words.len(),
                    words.join(" ")
                )
            })
        },
    )?;
    Ok(Answer::Yes)
}

fn play(record: Record) -> Report {
    let (started, mut game) = (Instant::now(), Game::new(record.deal.clone()));
    Player::new(record.deal.suits()).play(&mut game);
    Report {
        record: Record { moves: game.view().line().collect(), ..record },
        won: game.board().is_won(),
        runs: game.board().runs(),
        ms: started.elapsed().as_micros() as f64 / 1000.0,
    }
}
