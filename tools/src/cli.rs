use clap::{Parser, Subcommand};

use crate::{bot, coach, deal, demo, host, load, play, pool, replay, solve, watch};

const AFTER_HELP: &str = "\
Examples:
  spider-tools demo
  spider-tools deal 2-9f3a
  spider-tools deal --json pysol-4-1 | spider-tools solve --short -
  spider-tools host http://localhost:7797 --bots 2
  spider-tools watch http://localhost:7797/r/K7M2QX
  spider-tools load http://localhost:7797 --players 200 --room-size 8 --rate 2 --seconds 30

Exit status: 0 done, 1 the answer is no, 2 unusable input.";

/// Spider Race on the command line: deals, replays, a solver and bots.
#[derive(Parser)]
#[command(name = "spider-tools", version, propagate_version = true, after_help = AFTER_HELP)]
pub(crate) struct Cli {
    /// Print JSON lines instead of text for people
    #[arg(long, global = true)]
    pub(crate) json: bool,
    #[command(subcommand)]
    pub(crate) command: Command,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Show the deal that each code stands for
    #[command(
        after_help = "Examples:\n  spider-tools deal 2-9f3a\n  spider-tools deal --json daily-2-2026-12-25 pysol-4-14934"
    )]
    Deal(deal::Args),
    /// Play game records, show how each ends, and check a race export's commitment
    #[command(
        after_help = "Examples:\n  spider-tools replay race.jsonl\n  spider-tools demo --save - | spider-tools replay -"
    )]
    Replay(replay::Args),
    /// Look for a win from where each game record ends
    #[command(
        after_help = "Examples:\n  spider-tools solve --json --threads 0 deals.jsonl\n  spider-tools deal --json 4-9f3a | spider-tools solve --short -"
    )]
    Solve(solve::Args),
    /// Let the fair player, which sees no hidden card, play each record's deal from the start
    #[command(
        after_help = "Examples:\n  spider-tools play --json --threads 0 deals.jsonl\n  spider-tools deal --json 2-9f3a | spider-tools play -"
    )]
    Play(play::Args),
    /// Train or measure the fair player, or grade deals
    #[command(subcommand)]
    Coach(coach::Command),
    /// Build or describe the pool of winnable deals
    #[command(subcommand)]
    Pool(pool::Command),
    /// Open a room on a server, print its invite link, and start a race on Enter
    #[command(
        after_help = "Examples:\n  spider-tools host localhost:7797 --bots 2\n  spider-tools host https://spider.example.org --suits 2 --finish-runs 4 --password sesame"
    )]
    Host(host::Args),
    /// Join a room and play from what can be seen
    #[command(
        after_help = "Example:\n  spider-tools bot http://localhost:7797/r/K7M2QX --name Wolf --rate 1"
    )]
    Bot(bot::Args),
    /// Follow a room's standings
    #[command(after_help = "Example:\n  spider-tools watch http://localhost:7797/r/K7M2QX")]
    Watch(watch::Args),
    /// Start a server on this computer and race four bots on it
    #[command(after_help = "Example:\n  spider-tools demo --save race.jsonl")]
    Demo(demo::Args),
    /// Fill a server with racing players, and check that no move is lost
    #[command(
        after_help = "Example:\n  spider-tools load http://localhost:7797 --players 200 --room-size 8 --rate 2 --seconds 30"
    )]
    Load(load::Args),
}
