//! Playing alone, with no server.

mod assist;
mod game;
mod save;
mod screen;

use spider_engine::{Date, DealCode, Move, Pool, Suits};
use web_time::{SystemTime, UNIX_EPOCH};

pub(crate) use self::save::{Kind, Mode, Save, Stats};
use self::{assist::Assist, game::SoloGame};
use crate::{
    env::{Env, Route},
    table::{Celebration, Table},
};

/// Which game to open.
pub(crate) enum Start {
    Winnable(Suits),
    Shuffle(Suits),
    Daily(Suits),
    Code(DealCode),
    /// A race's deal, played on from the end of a line.
    Race {
        code: Option<DealCode>,
        deal: Box<spider_engine::Deal>,
        winnable: bool,
        line: Vec<Move>,
    },
    /// The mode's unfinished game, if it has one.
    Resume(Mode),
}

pub(crate) struct Solo {
    game: SoloGame,
    /// What is stored for this mode. An unfinished game in it stays until this one has a move.
    save: Save,
    /// What this window last read or wrote, to tell when another has written.
    stored: Save,
    /// Whether the stored game is another, unfinished one.
    offers_resume: bool,
    table: Table,
    assist: Assist,
    celebration: Celebration,
    menu_open: bool,
    /// When the last frame was shown.
    shown_at: Option<f64>,
    /// The game's clock when it was last stored.
    saved_at_ms: u64,
}

pub(crate) fn today() -> Date {
    Date::from_unix_secs(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs())
}

impl Solo {
    pub(crate) fn open(start: Start, env: &mut Env) -> Option<Self> {
        let fresh = match start {
            Start::Winnable(suits) => SoloGame::of(Pool::frozen(suits).code(rand::random())),
            Start::Shuffle(suits) => {
                SoloGame::of(DealCode::Seeded { suits, seed: rand::random::<u64>().into() })
            }
            Start::Daily(suits) => SoloGame::of(DealCode::Daily { suits, date: today() }),
            Start::Code(code) => SoloGame::of(code),
            Start::Race { code, deal, winnable, line } => {
                SoloGame::after(code, *deal, winnable, &line)
            }
            Start::Resume(mode) => mode.load(&mut env.store).game?,
        };
        let save = fresh.mode().load(&mut env.store);
        let same =
            save.game.clone().filter(|saved| saved.is_dealt_like(&fresh) && !fresh.is_under_way());
        let offers_resume = same.is_none() && save.is_unfinished();
        let game = same.unwrap_or(fresh);
        env.prefs.suits = game.mode().suits;
        let mut solo = Self {
            game,
            stored: save.clone(),
            save,
            offers_resume,
            table: Table::default(),
            assist: Assist::Idle,
            celebration: Celebration::default(),
            menu_open: false,
            shown_at: None,
            saved_at_ms: 0,
        };
        solo.save(env);
        Some(solo)
    }

    pub(crate) fn mode(&self) -> Mode {
        self.game.mode()
    }

    /// Stores the game, unless it is untouched and would replace an unfinished one.
    pub(crate) fn save(&mut self, env: &mut Env) {
        if self.yield_to_other_window(env) || (self.offers_resume && !self.game.started) {
            return;
        }
        if std::mem::take(&mut self.offers_resume) {
            self.save.stats.abandon();
        }
        self.save.update(&mut self.game);
        self.saved_at_ms = self.game.elapsed_ms;
        if env.store.save(&self.mode().key(), &self.save) {
            self.stored = self.save.clone();
        }
    }

    /// Takes up what another window has stored since. Only a move made here overrides its game.
    fn yield_to_other_window(&mut self, env: &mut Env) -> bool {
        let now: Option<Save> = env.store.load(&self.mode().key());
        let Some(theirs) = now.filter(|now| !now.is_like(&self.stored)) else { return false };
        self.save.stats = theirs.stats;
        if self.game.changed {
            return false;
        }
        // A window that is on its way elsewhere, or has nothing to lose, is left to itself.
        if self.shown_at.is_some() && env.route.is_none() {
            env.notices.tell_at_length("This game has gone on in another window.".into());
            env.go(theirs.game.map_or(Route::Back, |_| Route::Solo(Start::Resume(self.mode()))));
            self.shown_at = None;
        }
        true
    }

    /// Stores the game for the last time.
    pub(crate) fn close(mut self, env: &mut Env) {
        self.shown_at = None;
        self.save(env);
    }
}
