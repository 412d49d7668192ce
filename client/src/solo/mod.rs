//! Playing alone, with no server.

mod assist;
mod game;
mod save;
mod screen;

use spider_engine::{Date, DealCode, Move, Pool, Suits};
use web_time::{SystemTime, UNIX_EPOCH};

pub(crate) use self::save::{Mode, Save, Stats};
use self::{assist::Assist, game::SoloGame};
use crate::{
    env::Env,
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
        if self.offers_resume && !self.game.started {
            return;
        }
        if std::mem::take(&mut self.offers_resume) {
            self.save.stats.abandon();
        }
        self.save.update(&mut self.game);
        self.saved_at_ms = self.game.elapsed_ms;
        self.mode().store(&mut env.store, &self.save);
    }
}
