//! The steps of a walk.

use std::{collections::HashMap, time::Duration};

use egui::{Key, Vec2, vec2};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use spider_protocol::Invite;
use spider_race::Launch;
use spider_race_server::{Config, Server};
use tempfile::{TempDir, tempdir};
use tokio::runtime::Handle;

use super::{
    plant::Plant,
    player::{Computer, Player},
};
use crate::{
    rig::*,
    sight::{Control, Fault, Sight, bring_into_view},
};

/// Only at the first is the layout checked, so it comes up most.
const SIZES: [Vec2; 5] = [PHONE, PHONE, PHONE, vec2(PHONE.y, PHONE.x), DESKTOP];
const MOST_WINDOWS: usize = 3;

#[derive(Clone, Copy, Debug)]
pub(super) enum Start {
    /// With a win in the statistics, and another game under way.
    Solo,
    /// Two players, in a race that has just begun.
    Room,
}

pub(super) struct Walker {
    rng: ChaCha8Rng,
    plant: Option<Plant>,
    /// The first is the one in front.
    players: Vec<Player>,
    room: Option<(Invite, Server)>,
    /// How often each control has been pressed, so that rare ones get their turn.
    presses: HashMap<String, usize>,
    yeses: usize,
    trail: Vec<String>,
    folders: Vec<TempDir>,
}

impl Walker {
    pub(super) fn new(start: Start, seed: u64, plant: Option<Plant>) -> Self {
        let mut walker = Self {
            rng: ChaCha8Rng::seed_from_u64(seed),
            plant,
            players: Vec::new(),
            room: None,
            presses: HashMap::new(),
            yeses: 0,
            trail: Vec::new(),
            folders: Vec::new(),
        };
        match start {
            Start::Solo => walker.start_solo(),
            Start::Room => walker.start_race(),
        }
        walker
    }

    pub(super) fn trail(&self) -> String {
        self.trail.join("; ")
    }

    pub(super) fn walk(&mut self, steps: usize) -> Result<(), Fault> {
        (0..steps).try_for_each(|_| self.step().and_then(|()| self.look()))
    }

    /// A player on a computer of their own, whose window is then the one in front.
    fn arrive(&mut self, name: &'static str, launch: Launch) -> &mut Window {
        let folder = tempdir().unwrap();
        let computer = Computer { name, data: folder.path().into(), plant: self.plant };
        self.folders.push(folder);
        self.open(computer, PHONE, launch);
        &mut self.players[0].window
    }

    fn open(&mut self, computer: Computer, size: Vec2, launch: Launch) {
        self.players.insert(0, Player::open(computer, size, launch, self.rng.random()));
    }

    fn start_solo(&mut self) {
        let window = self.arrive("Ann", solo(DEAL));
        window.play_by_keys(DEAL, &winning_line(DEAL));
        window.click("New game");
        (0..2).for_each(|_| window.key(Key::D));
    }

    fn start_race(&mut self) {
        self.arrive("Ann", Launch::default());
        let mut config = Config::new("127.0.0.1:0".parse().unwrap());
        config.countdown = Duration::from_millis(50);
        let server = Handle::current().block_on(Server::start(config)).unwrap();
        let host = &mut self.players[0].window;
        host.click("On another server");
        host.type_into("Server address", &server.local_url().to_string());
        host.key(Key::Enter);
        host.find("Lobby");
        let invite: Invite = host.find("http://").0.parse().unwrap();

        self.arrive("Bo", Launch { invite: Some(invite.clone()), ..Launch::default() })
            .click("I'm ready");
        self.players[1].window.click("Start race");
        self.players.iter_mut().for_each(|player| _ = player.window.find("Stock"));
        self.room = Some((invite, server));
    }

    fn step(&mut self) -> Result<(), Fault> {
        match self.rng.random_range(0..100) {
            0..55 => return self.press(false),
            55..70 => return self.press(true),
            70..78 => return self.restart(),
            78..85 => {
                self.note("play the hint");
                [Key::H, Key::Enter].into_iter().for_each(|key| self.players[0].window.key(key));
            }
            85..90 => {
                let size = *SIZES.choose(&mut self.rng).unwrap();
                self.note(format!("resize to {size}"));
                self.players[0].resize(size);
            }
            90..92 if self.players.len() < MOST_WINDOWS => {
                self.note("open another window");
                self.open(self.players[0].computer.clone(), PHONE, Launch::default());
            }
            _ => {
                self.players.rotate_left(1);
                self.note("turn to the next window");
                self.players[0].come_to_the_front();
            }
        }
        Ok(())
    }

    fn note(&mut self, step: impl std::fmt::Display) {
        self.trail.push(format!("{}: {step}", self.players[0].computer.name));
    }

    /// The least pressed of a few controls. All the cards together count as one.
    fn pick(&mut self, sight: &Sight) -> Option<Control> {
        let (cards, mut controls): (Vec<_>, Vec<_>) =
            sight.controls.iter().partition(|it| it.is_card);
        // It would open a window of the system's, on whichever desktop runs the tests.
        controls.retain(|control| control.label != "Choose a file…");
        // It would take minutes.
        controls.retain(|control| control.label != "Look longer");
        // The walk reads English, and measures in pixels. The tour has the other languages and text sizes.
        let languages = ["Español", "Português", "Deutsch", "Français", "简体中文"];
        controls.retain(|control| !languages.contains(&control.label.as_str()));
        controls.retain(|control| !control.label.ends_with('%'));
        controls.extend(cards.choose(&mut self.rng));
        let few = controls.sample(&mut self.rng, 2);
        let control = few.min_by_key(|control| self.presses.get(&control.label).copied())?;
        *self.presses.entry(control.label.clone()).or_default() += 1;
        Some((*control).clone())
    }

    fn press(&mut self, twice: bool) -> Result<(), Fault> {
        self.players[0].window.wait(THINKING_SECS);
        let before = self.players[0].moment();
        let Some(control) = self.pick(&before.sight) else {
            return Err("there is nothing to press".into());
        };
        self.note(format!("press {:?}{}", control.label, if twice { " twice" } else { "" }));
        let player = &mut self.players[0];
        let Some(at) = bring_into_view(&mut player.window, &control)? else { return Ok(()) };
        match (twice, self.plant) {
            (true, Some(Plant::NoGuard)) => (0..2).for_each(|_| player.window.tap(at.center())),
            (true, _) => player.window.double_tap(at.center()),
            (false, _) => player.window.tap(at.center()),
        }
        player.window.harness.run_steps(2);
        if self.plant == Some(Plant::NoQuestions) && player.window.shows("Yes, ") {
            player.window.click("Yes, ");
        }
        if control.label.starts_with("Yes, ") {
            self.yeses += 1;
            if control.label == "Yes, restart" {
                player.until("the first layout", |sight| {
                    sight.moves().is_none_or(|moves| moves == 0)
                });
            }
            return Ok(());
        }
        let after = player.moment();
        if twice && !before.sight.shows("Showing a win") {
            before.acted_once_by(&after)?;
        }
        before.lost_nothing_by(&after)
    }

    fn restart(&mut self) -> Result<(), Fault> {
        self.note("restart");
        let mut player = self.players.remove(0);
        if Sight::of(&player.window).is_racing() {
            player.wait_for_the_server();
        }
        let (before, size) = (player.moment(), player.size());
        // Whoever has left the room comes back by its link.
        let link = self.room.as_ref().filter(|_| before.sight.shows("Host a race"));
        let invite = link.map(|(invite, _)| invite.clone());
        self.open(player.stop(), size, Launch { invite, ..Launch::default() });

        let player = &mut self.players[0];
        player.until("the room", |sight| {
            let is_on_its_way = ["Connecting to", "Your table, as it last stood", "Starting in"]
                .iter()
                .any(|it| sight.shows(it));
            // A frame may fall between the room and the board.
            if before.sight.is_racing() {
                sight.is_racing() && !is_on_its_way
            } else {
                !is_on_its_way || sight.shows("Starting in")
            }
        });
        before.came_back_as(&player.moment())
    }

    /// The checks that follow every step.
    fn look(&mut self) -> Result<(), Fault> {
        // Windows at the back keep their connections going.
        self.players.iter_mut().for_each(|player| player.window.harness.step());
        let player = &mut self.players[0];
        player.window.harness.step();
        // How far a search gets in a frame depends on the machine, and a finding moves controls.
        player.until("the end of a search", |sight| {
            !["Looking for", "Looking back", "Making a puzzle"].iter().any(|it| sight.shows(it))
        });
        let sight = Sight::of(&player.window);
        sight.count_cards()?;

        let is_out = sight.shows("Race in progress") || sight.mentions(" results");
        if sight.is_racing() {
            player.racing_since.get_or_insert(self.yeses);
        } else if is_out
            && player.racing_since.take() == Some(self.yeses)
            && !sight.mentions("stuck")
        {
            return Err("a race was lost with no question".into());
        }

        if player.size() != PHONE {
            return Ok(());
        }
        sight.check_layout(&player.window)?;
        let lowest =
            sight.controls.iter().max_by(|a, b| a.rect.bottom().total_cmp(&b.rect.bottom()));
        lowest.map_or(Ok(()), |control| bring_into_view(&mut player.window, control).map(drop))
    }
}
