use std::time::Duration;

use spider_engine::Suits;
use spider_protocol::{ServerUrl, limits};

use crate::bot;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The server, or several addresses of one. It should run with --no-ip-limits
    #[arg(required = true, value_name = "URL")]
    pub(super) urls: Vec<ServerUrl>,
    /// How many players in all
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    pub(super) players: u32,
    /// How many of them to a room
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = clap::value_parser!(u32).range(1..=limits::RACERS as i64))]
    pub(super) room_size: u32,
    /// Moves a second by each player
    #[arg(long, value_name = "MOVES_PER_S", default_value = "2", value_parser = bot::rate)]
    rate: f64,
    /// By how many percent the quickest and the slowest of each room differ from that rate
    #[arg(long, value_name = "PERCENT", default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=90))]
    spread: u8,
    /// How long to measure, once every race is running
    #[arg(long, value_name = "S", default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..=86_400))]
    pub(super) seconds: u32,
    /// How long to play before measuring
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=86_400))]
    pub(super) warm_up: u32,
    /// Watchers in each room, as well as its players
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=limits::WATCHERS as i64))]
    pub(super) watchers: u32,
    /// 1, 2 or 4
    #[arg(long, default_value = "1")]
    pub(super) suits: Suits,
    /// Each race's length at most
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(1..=3600))]
    pub(super) time_limit: Option<u32>,
    /// Have each player drop their connection about this often
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(1..=86_400))]
    pub(super) reconnect_every: Option<u32>,
}

impl Args {
    /// The time from one move of a player to their next.
    pub(super) fn pause_of(&self, player: u32) -> Duration {
        let (seat, last) = (f64::from(player % self.room_size), f64::from(self.room_size - 1));
        let offset = (2.0 * seat - last) / last.max(1.0) * f64::from(self.spread) / 100.0;
        Duration::from_secs_f64(1.0 / (self.rate * (1.0 + offset)))
    }

    /// The addresses in the order in which a seat tries them, in the room that player `first` opens.
    /// Rooms take them in turn, and so do the seats of each room.
    pub(super) fn urls_for(&self, first: u32, seat: u32) -> Vec<ServerUrl> {
        let mut urls = self.urls.clone();
        urls.rotate_left((first / self.room_size + seat) as usize % self.urls.len());
        urls
    }
}

#[cfg(test)]
mod tests {
    use clap::{Args as _, Command, FromArgMatches};

    use super::*;

    #[test]
    fn rooms_are_opened_at_each_address_in_turn_and_their_guests_use_them_all() {
        let words = ["load", "http://127.0.0.1:1", "http://127.0.0.1:2", "--room-size", "8"];
        let matches = Args::augment_args(Command::new("load")).get_matches_from(words);
        let args = Args::from_arg_matches(&matches).unwrap();
        let uses_first = |first, seat| args.urls_for(first, seat)[0] == args.urls[0];
        assert_eq!([0, 8, 16, 24].map(|first| uses_first(first, 0)), [true, false, true, false]);
        assert_eq!([1, 2].map(|seat| uses_first(8, seat)), [true, false]);
    }

    #[test]
    fn a_spread_gives_each_seat_its_own_pace_about_the_rate() {
        let words = ["load", "http://127.0.0.1:1", "--room-size=3", "--rate=2", "--spread=50"];
        let matches = Args::augment_args(Command::new("load")).get_matches_from(words);
        let args = Args::from_arg_matches(&matches).unwrap();
        assert_eq!([0, 1, 2, 3].map(|it| args.pause_of(it).as_millis()), [1000, 500, 333, 1000]);
    }
}
