//! Makes and measures what the coach ships with.

mod measure;

use std::path::PathBuf;

use anyhow::Context;
use rayon::prelude::*;
use spider_engine::{Pool, Suits};
use spider_solver::coach::{panel_wins, train};

use crate::output::{Answer, Output, progress_bar};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Teach the fair player by self-play, on all cores, as was done for the shipped weights
    #[command(after_help = "Example:\n  spider-tools coach train solver/weights")]
    Train {
        /// Where to write 1.bin, 2.bin and 4.bin
        folder: PathBuf,
        /// Suit counts to train
        #[arg(long, value_delimiter = ',', default_value = "1,2,4")]
        suits: Vec<Suits>,
        /// How many rounds of 128 games
        #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..=100_000))]
        rounds: u32,
    },
    /// Count the panel's wins on the pool's first deals, as was done for the shipped grades
    #[command(after_help = "Example:\n  spider-tools coach grade > solver/graded.txt")]
    Grade {
        /// How many deals of each suit count
        #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u64).range(1..=10_000))]
        deals: u64,
    },
    /// Measure the fair player's wins, its chances and the grades, on shuffles that it never learned from
    #[command(after_help = "Example:\n  spider-tools coach measure --suits 4 --games 200")]
    Measure(measure::Args),
}

pub(crate) fn run(command: &Command, output: Output) -> anyhow::Result<Answer> {
    match command {
        Command::Train { folder, suits, rounds } => {
            std::fs::create_dir_all(folder)
                .with_context(|| format!("can't make {}", folder.display()))?;
            for &suits in suits {
                let bar = progress_bar(suits.to_string(), (*rounds).into());
                let weights = train(suits, *rounds, || bar.inc(1));
                bar.finish_and_clear();
                let path = folder.join(format!("{}.bin", suits.count()));
                std::fs::write(&path, weights)
                    .with_context(|| format!("can't write {}", path.display()))?;
                output.print(&path.to_string_lossy(), || path.display().to_string())?;
            }
        }
        Command::Grade { deals } => {
            for pool in Suits::ALL.map(Pool::frozen) {
                let wins =
                    (0..*deals).into_par_iter().map(|index| panel_wins(&pool.code(index).deal()));
                let wins: Vec<u8> = wins.collect();
                output.print(&wins, || wins.iter().map(u8::to_string).collect())?;
            }
        }
        Command::Measure(args) => measure::run(args, output)?,
    }
    Ok(Answer::Yes)
}
