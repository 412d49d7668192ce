use std::time::Duration;

use rand::{Rng, RngExt};
use spider_engine::{Hint, Move, View};
use spider_protocol::{ClientMessage, Hello, Invite, Status};
use spider_transport::Client;
use tokio::time::{Instant, sleep_until};

use crate::{
    Answer,
    output::Output,
    seat::{self, Seat},
    standings::Scoreboard,
};

/// How many dead ends a bot backs out of before it gives up.
const PATIENCE: u32 = 40;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The room's invite link
    link: Invite,
    /// Moves a second, on average
    #[arg(long, value_name = "MOVES_PER_S", default_value = "2", value_parser = rate)]
    rate: f64,
    #[command(flatten)]
    seat: seat::Args,
}

pub(crate) fn rate(text: &str) -> Result<f64, &'static str> {
    let rate = text.parse().ok().filter(|rate| (0.01..=1000.0).contains(rate));
    rate.ok_or("a rate is a number from 0.01 to 1000")
}

pub(crate) async fn run(args: Args, output: Output) -> anyhow::Result<Answer> {
    let hello = Hello { bot: true, ..args.seat.hello(Some(args.link.room), "Bot") };
    let mut seat = Seat::take(args.link.server, hello).await?;
    let mut scoreboard = Scoreboard::new(output);
    let mut player = Player::default();
    let mut due = Instant::now();
    while !(args.seat.once && seat.race_is_over()) {
        tokio::select! {
            stays = seat.stays() => if !stays? { break },
            () = sleep_until(due) => {
                player.act(&mut seat.client, &mut rand::rng());
                let pause = Duration::from_secs_f64(rand::random_range(0.5..1.5) / args.rate);
                let racing = seat.client.session().is_racing();
                due = Instant::now() + if racing { pause } else { Duration::from_millis(100) };
            }
        }
        scoreboard.show(&seat.client)?;
    }
    seat.client.leave().await;
    Ok(Answer::Yes)
}

/// Plays as a beginner would: it follows hints, and at a dead end undoes a stretch and varies it.
#[derive(Default)]
struct Player {
    undos_to_go: u32,
    dead_ends: u32,
}

impl Player {
    fn act(&mut self, client: &mut Client, rng: &mut impl Rng) {
        let session = client.session();
        let Some(table) = session.table().filter(|_| session.is_racing()) else {
            *self = Self::default();
            if session.race().is_none() && session.you().is_some_and(|you| !you.ready) {
                client.request(&ClientMessage::Ready { ready: true });
            }
            return;
        };
        if table.backlog() > 0
            || *session.status() != Status::Online
            || table.view().board().is_won()
        {
            return;
        }
        match self.choose(table.view(), rng) {
            Some(next) => _ = client.play(next),
            None => _ = client.request(&ClientMessage::GiveUp { race: table.race() }),
        }
    }

    fn choose(&mut self, view: &View, rng: &mut impl Rng) -> Option<Move> {
        if self.undos_to_go == 0 {
            let hints = view.hints();
            let sensible = hints.iter().filter(|hint| **hint != Hint::Deal).count().max(1);
            let pick = if rng.random_bool(0.25) { rng.random_range(0..sensible) } else { 0 };
            if let Some(&hint) = hints.get(pick) {
                return Some(hint.into());
            }
            self.dead_ends += 1;
            self.undos_to_go = rng.random_range(1..=view.moves().max(1));
        }
        self.undos_to_go -= 1;
        (self.dead_ends <= PATIENCE && view.moves() > 0).then_some(Move::Undo)
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};
    use spider_engine::{Game, Pool, Suits};

    use super::*;

    #[test]
    fn a_bot_plays_legally_and_wins_most_one_suit_deals() {
        let wins = (0..10).filter(|&index| {
            let mut game = Game::new(Pool::frozen(Suits::One).code(index).deal());
            let (mut player, mut rng) = (Player::default(), StdRng::seed_from_u64(index));
            while !game.board().is_won()
                && let Some(next) = player.choose(game.view(), &mut rng)
            {
                game.play(next).unwrap();
            }
            game.board().is_won()
        });
        assert!(wins.count() >= 7);
    }
}
