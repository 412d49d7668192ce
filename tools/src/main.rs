//! Spider Race on the command line.

mod batch;
mod bot;
mod cli;
mod coach;
mod deal;
mod demo;
mod host;
mod input;
mod load;
mod output;
mod play;
mod player;
mod pool;
mod replay;
mod seat;
mod solve;
mod standings;
mod watch;

use std::{io, process::ExitCode};

use clap::Parser;

use crate::{
    cli::{Cli, Command},
    output::{Answer, Output},
};

fn main() -> ExitCode {
    let cli = Cli::parse();
    match run(cli.command, Output { json: cli.json }) {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        // Whoever was reading, such as `head`, has all that they want.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::note(format_args!("spider-tools: {error:#}"));
            ExitCode::from(2)
        }
    }
}

fn run(command: Command, output: Output) -> anyhow::Result<Answer> {
    match command {
        Command::Deal(args) => deal::run(&args, output),
        Command::Replay(args) => replay::run(&args, output),
        Command::Solve(args) => solve::run(&args, output),
        Command::Play(args) => play::run(&args, output),
        Command::Coach(command) => coach::run(&command, output),
        Command::Pool(command) => pool::run(&command, output),
        Command::Host(args) => block_on(host::run(args, output)),
        Command::Bot(args) => block_on(bot::run(args, output)),
        Command::Watch(args) => block_on(watch::run(args, output)),
        Command::Demo(args) => block_on(demo::run(args, output)),
        Command::Load(args) => block_on(load::run(args, output)),
    }
}

fn block_on(command: impl Future<Output = anyhow::Result<Answer>>) -> anyhow::Result<Answer> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let answer = runtime.block_on(command);
    // A read of standard input can't be cancelled, so it is not waited for.
    runtime.shutdown_background();
    answer
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
