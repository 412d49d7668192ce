//! One window of the walk, which can be stopped and started again.

use std::{fs, path::PathBuf};

use egui::{Event, Vec2};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use spider_race::Launch;

use super::{
    plant::Plant,
    promises::{Moment, Saves},
};
use crate::{rig::*, sight::Sight};

/// The daily deal is one of a fixed day, 2027-03-01.
const NOON: u64 = 1_803_902_400;

/// All that it takes to open a player's window.
#[derive(Clone)]
pub(super) struct Computer {
    pub(super) name: &'static str,
    pub(super) data: PathBuf,
    pub(super) plant: Option<Plant>,
}

pub(super) struct Player {
    pub(super) computer: Computer,
    pub(super) window: Window,
    /// How many yeses the walk had said when this window's race table came up.
    pub(super) racing_since: Option<usize>,
}

impl Player {
    pub(super) fn open(computer: Computer, size: Vec2, launch: Launch, seed: u64) -> Self {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        let launch = Launch { name: Some(computer.name.into()), ..launch };
        let window = Window::open_on(&computer.data, size, launch, |platform| {
            platform.with_clock(|| NOON).with_dice(move || dice.random())
        });
        if let Some(plant) = computer.plant {
            window.harness.ctx.add_plugin(plant);
        }
        Self { computer, window, racing_since: None }
    }

    pub(super) fn size(&self) -> Vec2 {
        self.window.harness.ctx.content_rect().size()
    }

    pub(super) fn resize(&mut self, size: Vec2) {
        self.window.harness.set_size(size);
        self.window.harness.run_steps(3);
    }

    pub(super) fn come_to_the_front(&mut self) {
        self.window.send([Event::WindowFocused(true)]);
        self.window.harness.run_steps(2);
    }

    pub(super) fn moment(&self) -> Moment {
        let names =
            fs::read_dir(&self.computer.data).unwrap().map(|file| file.unwrap().file_name());
        let is_seat = |name: &str| name.starts_with("seat-") && name.ends_with(".json");
        Moment {
            sight: Sight::of(&self.window),
            saves: Saves::read(&self.computer.data),
            seats: names.filter(|name| is_seat(name.to_str().unwrap())).count(),
        }
    }

    /// Draws frames until the screen is as wanted.
    #[track_caller]
    pub(super) fn until(&mut self, what: &str, wanted: impl Fn(&Sight) -> bool) {
        self.window.until(what, |window| wanted(&Sight::of(window)).then_some(()));
    }

    /// Waits until the standings show that the server has every move on a race's table.
    pub(super) fn wait_for_the_server(&mut self) {
        let size = self.size();
        self.resize(DESKTOP);
        self.until("the server's count of moves", |sight| {
            let Some(moves) = sight.moves().filter(|_| sight.is_racing()) else { return true };
            let is_ours =
                |row: &str| row.contains("(you), ") && row.contains(&format!(", {moves} move"));
            sight.after("").any(is_ours) && !sight.mentions("turning up")
        });
        self.resize(size);
    }

    /// Kills it, unless it is a server, whose tasks would outlive it in this process.
    pub(super) fn stop(self) -> Computer {
        if self.computer.data.join("hosting.json").exists() {
            self.window.quit();
        } else {
            drop(self.window);
        }
        if let Some(plant) = self.computer.plant {
            plant.between_runs(&self.computer.data);
        }
        self.computer
    }
}
