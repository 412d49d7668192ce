use std::{fmt, time::Instant};

use rayon::prelude::*;
use serde::Serialize;
use spider_engine::{DealCode, Difficulty, Game, Suits};
use spider_solver::coach::{Player, grade};

use crate::output::{Output, progress_bar};

/// No shuffle in training or in the pool has this bit in its seed.
const FRESH_SEEDS: u128 = 1 << 64;
/// For the weaker player by which the grades are checked.
const UNTRAINED_EFFORT: u32 = 100;
/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.96;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Suit counts to measure
    #[arg(long, value_delimiter = ',', default_value = "1,2,4")]
    suits: Vec<Suits>,
    /// How many shuffles of each
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
}

/// What happened on one shuffle.
struct Played {
    won: bool,
    secs: f64,
    /// The chance before each plan.
    chances: Vec<f32>,
    grade: Difficulty,
    untrained_won: bool,
}

#[derive(Serialize)]
struct Report {
    suits: Suits,
    wins: Share,
    /// Wilson's, for 95%.
    interval: [f64; 2],
    mean_secs: f64,
    most_secs: f64,
    /// For each tenth from 0 to 1, the positions whose chance is nearest to it, and how many were won.
    calibration: Vec<Share>,
    /// The deals of each grade, and how many the untrained player won.
    grades: Vec<(Difficulty, Share)>,
}

#[derive(Clone, Copy, Serialize)]
struct Share {
    won: usize,
    of: usize,
}

pub(super) fn run(args: &Args, output: Output) -> std::io::Result<()> {
    for &suits in &args.suits {
        let bar = progress_bar(suits.to_string(), args.games.into());
        let games = (0..args.games).into_par_iter().map(|index| play(suits, index));
        let report = Report::of(suits, &games.inspect(|_| bar.inc(1)).collect::<Vec<_>>());
        bar.finish_and_clear();
        output.print(&report, || report.to_string())?;
    }
    Ok(())
}

fn play(suits: Suits, index: u32) -> Played {
    let start = Game::new(DealCode::Seeded { suits, seed: FRESH_SEEDS | u128::from(index) }.deal());
    let (player, began) = (Player::new(suits), Instant::now());
    let plans = player.play(&mut start.clone());
    let secs = began.elapsed().as_secs_f64();

    let (mut game, mut chances) = (start.clone(), Vec::new());
    for plan in plans {
        chances.push(player.chance(game.view()));
        plan.moves.into_iter().for_each(|next| _ = game.play(next));
    }
    let mut untrained = start;
    Player::untrained(suits).with_effort(UNTRAINED_EFFORT).play(&mut untrained);
    let (won, untrained_won) = (game.board().is_won(), untrained.board().is_won());
    Played { won, secs, chances, grade: grade(game.deal()), untrained_won }
}

impl Report {
    fn of(suits: Suits, games: &[Played]) -> Self {
        let near = |tenth: u8| {
            let positions =
                games.iter().flat_map(|game| game.chances.iter().map(|&it| (it, game.won)));
            Share::of(positions.filter(|(it, _)| (it * 10.0).round() as u8 == tenth).map(|it| it.1))
        };
        let graded = |grade| {
            (
                grade,
                Share::of(games.iter().filter(|it| it.grade == grade).map(|it| it.untrained_won)),
            )
        };
        let (wins, secs) =
            (Share::of(games.iter().map(|it| it.won)), games.iter().map(|it| it.secs));
        Self {
            suits,
            wins,
            interval: wins.interval(),
            mean_secs: secs.clone().sum::<f64>() / games.len() as f64,
            most_secs: secs.fold(0.0, f64::max),
            calibration: (0..=10).map(near).collect(),
            grades: Difficulty::GRADES
                .iter()
                .copied()
                .chain([Difficulty::Any])
                .map(graded)
                .collect(),
        }
    }
}

impl Share {
    fn of(results: impl Iterator<Item = bool>) -> Self {
        results.fold(Self { won: 0, of: 0 }, |so_far, won| Self {
            won: so_far.won + usize::from(won),
            of: so_far.of + 1,
        })
    }

    fn interval(self) -> [f64; 2] {
        let (won, of) = (self.won as f64, self.of as f64);
        let spread = Z * (won * (of - won) / of + Z * Z / 4.0).sqrt();
        [-spread, spread].map(|side| (won + Z * Z / 2.0 + side) / (of + Z * Z))
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.of {
            0 => f.write_str("none"),
            of => write!(f, "{:.1}% of {of}", 100.0 * self.won as f64 / of as f64),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { suits, wins, mean_secs, most_secs, .. } = self;
        let [low, high] = self.interval.map(|share| 100.0 * share);
        writeln!(
            f,
            "{suits}: won {wins} ({low:.1} to {high:.1}%), in {mean_secs:.2} s a game and {most_secs:.2} s at most"
        )?;
        for (tenth, share) in self.calibration.iter().enumerate() {
            writeln!(f, "  positions put near {}%: won {share}", 10 * tenth)?;
        }
        self.grades.iter().try_for_each(|&(grade, share)| {
            let name = if grade == Difficulty::Any { "ungraded" } else { grade.name() };
            writeln!(f, "  {name} deals: the untrained player won {share}")
        })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_is_wilsons() {
        let percents = super::Share { won: 81, of: 263 }.interval().map(|it| (it * 1e4).round());
        assert_eq!(percents, [2553.0, 3662.0]);
    }
}
