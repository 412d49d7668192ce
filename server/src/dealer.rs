//! Finds and checks deals off the async threads, and keeps a few ready.

use std::{
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

use spider_engine::{Date, DealCode, Game, Suits};
use spider_protocol::DealChoice;
use spider_solver::{Budget, solve};
use tokio::{
    sync::{Mutex, mpsc},
    task::spawn_blocking,
};

use crate::room::{Dealt, Order, Source};

/// Solved deals kept ready for each suit count.
const STOCK: usize = 8;
/// For a random deal. A stubborn one is dropped, since another costs less to find.
const RANDOM_BUDGET: Budget = Budget::positions(300_000);
/// For a chosen deal. It equals the pool's, so that every daily deal is proved again.
const CHOSEN_BUDGET: Budget = Budget::positions(2_000_000);

pub(crate) struct Dealer {
    /// tokio's mutex is fair, so rooms queue for deals in the order in which they asked.
    stock: [(Suits, Mutex<mpsc::Receiver<Dealt>>); 3],
    /// Apart from the stock's, so that stubborn chosen deals can't starve everyone else.
    chosen: Solver,
}

impl Dealer {
    /// Starts filling the stock. That stops when the dealer is dropped.
    pub(crate) fn start() -> Self {
        let solver = Solver::default();
        let stock = Suits::ALL.map(|suits| {
            let (shelf, stock) = mpsc::channel(STOCK);
            tokio::spawn(restock(suits, shelf, solver.clone()));
            (suits, Mutex::new(stock))
        });
        Self { stock, chosen: Solver::default() }
    }

    /// `None` if the server is stopping.
    pub(crate) async fn deal(&self, Order { suits, choice }: Order) -> Option<Dealt> {
        let source = match choice {
            DealChoice::Shuffle => return Some(Dealt { source: random(suits), line: None }),
            DealChoice::Daily => Source::Code(DealCode::Daily { suits, date: today() }),
            DealChoice::Code { code } => Source::Code(code),
            DealChoice::Record { record } => Source::Record(record),
            _ => {
                let (_, stock) = self.stock.iter().find(|(stocked, _)| *stocked == suits)?;
                return stock.lock().await.recv().await;
            }
        };
        self.chosen.check(source, CHOSEN_BUDGET).await
    }
}

async fn restock(suits: Suits, shelf: mpsc::Sender<Dealt>, solver: Solver) {
    while let Ok(place) = shelf.reserve().await
        && let Some(dealt) = solver.check(random(suits), RANDOM_BUDGET).await
    {
        if dealt.line.is_some() {
            place.send(dealt);
        }
    }
}

/// Solves one deal at a time, so that races keep their share of the cores.
#[derive(Clone, Default)]
struct Solver {
    turn: Arc<Mutex<()>>,
}

impl Solver {
    async fn check(&self, source: Source, budget: Budget) -> Option<Dealt> {
        let turn = self.turn.clone().lock_owned().await;
        let solving = spawn_blocking(move || {
            let line = solve(&Game::new(source.deal()), budget).into_line();
            drop(turn);
            Dealt { source, line }
        });
        solving.await.ok()
    }
}

fn random(suits: Suits) -> Source {
    Source::Code(DealCode::Seeded { suits, seed: rand::random() })
}

fn today() -> Date {
    Date::from_unix_secs(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs())
}
