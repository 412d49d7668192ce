use std::path::PathBuf;

use serde::Serialize;
use serde_json::Value;
use spider_engine::{IllegalMove, MAX_PROGRESS, Record};

use crate::{
    Answer, input,
    output::{Output, title},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file of game records, or - for standard input
    file: PathBuf,
}

#[derive(Serialize)]
struct Verdict<'a> {
    id: &'a Option<Value>,
    /// Counts from 1.
    illegal_at: Option<usize>,
    won: bool,
    runs: u8,
    moves: u32,
    score: i32,
    progress: u8,
}

pub(crate) fn run(args: &Args, output: Output) -> anyhow::Result<Answer> {
    let mut all_legal = true;
    for (index, record) in input::records(&args.file)?.iter().enumerate() {
        let (game, illegal) = record.replay();
        let (view, board) = (game.view(), game.board());
        let verdict = Verdict {
            id: &record.id,
            illegal_at: illegal.map(|(index, _)| index + 1),
            won: board.is_won(),
            runs: board.runs(),
            moves: view.moves(),
            score: view.score(),
            progress: board.progress(),
        };
        all_legal &= illegal.is_none();
        output.print(&verdict, || {
            let state = match illegal {
                Some(illegal) => describe_illegal(record, illegal),
                None if board.is_won() => "won".into(),
                None if board.is_stuck() => "stuck".into(),
                None => "unfinished".into(),
            };
            let Verdict { moves, score, progress, .. } = verdict;
            let title = title(record, index);
            format!(
                "{title}: {state}\n{board}\n  \
                 moves {moves}, score {score}, progress {progress} of {MAX_PROGRESS}\n"
            )
        })?;
    }
    Ok(all_legal.into())
}

pub(crate) fn describe_illegal(record: &Record, (index, why): (usize, IllegalMove)) -> String {
    format!("move {} ({}) is illegal. {why}.", index + 1, record.moves[index])
}
