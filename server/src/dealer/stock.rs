//! Secret deals that are kept ready, so that Start need not wait for one.

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use spider_engine::{DealCode, Difficulty, Suits};
use spider_solver::coach::grade;
use tokio::{
    sync::{Mutex, Notify, mpsc},
    time::timeout,
};

use super::solver::{RANDOM_BUDGET, Solver};
use crate::journal::format::{Dealt, Source};

const PLAIN: usize = 8;
const OF_EACH_GRADE: usize = 2;
/// Grading waits this long unless it is asked for, since a server has much to do as it starts.
const GRADING_DELAY: Duration = Duration::from_secs(10);

/// Winnable deals of one suit count and difficulty. It is refilled until it is dropped.
pub(super) struct Stock {
    pub(super) suits: Suits,
    pub(super) difficulty: Difficulty,
    /// tokio's mutex is fair, so rooms queue for deals in the order in which they asked.
    deals: Mutex<mpsc::Receiver<Dealt>>,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    /// How many are ready.
    count: AtomicUsize,
    asked: Notify,
}

impl Stock {
    pub(super) fn start(suits: Suits, difficulty: Difficulty, solver: Arc<Solver>) -> Self {
        let size = if difficulty == Difficulty::Any { PLAIN } else { OF_EACH_GRADE };
        let ((ready, deals), shared) = (mpsc::channel(size), Arc::<Shared>::default());
        let stock = Self { suits, difficulty, deals: Mutex::new(deals), shared: shared.clone() };
        tokio::spawn(async move {
            if difficulty != Difficulty::Any {
                _ = timeout(GRADING_DELAY, shared.asked.notified()).await;
            }
            while let Ok(place) = ready.reserve().await {
                if let Some(dealt) = try_a_shuffle(suits, difficulty, &solver).await {
                    shared.count.fetch_add(1, Ordering::Relaxed);
                    place.send(dealt);
                }
            }
        });
        stock
    }

    pub(super) fn count(&self) -> usize {
        self.shared.count.load(Ordering::Relaxed)
    }

    pub(super) async fn take(&self) -> Option<Dealt> {
        self.shared.asked.notify_one();
        let dealt = self.deals.lock().await.recv().await?;
        self.shared.count.fetch_sub(1, Ordering::Relaxed);
        Some(dealt)
    }
}

async fn try_a_shuffle(suits: Suits, wanted: Difficulty, solver: &Solver) -> Option<Dealt> {
    let source = shuffle(suits);
    if wanted != Difficulty::Any {
        let deal = source.deal();
        solver.run(move || grade(&deal)).await.filter(|grade| grade.satisfies(wanted))?;
    }
    Some(solver.check(source, RANDOM_BUDGET).await).filter(|dealt| dealt.line.is_some())
}

pub(super) fn shuffle(suits: Suits) -> Source {
    Source::Code(DealCode::Seeded { suits, seed: rand::random() })
}
