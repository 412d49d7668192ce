//! Finds and checks deals off the async threads, and keeps a few ready.

mod honest;
mod solver;
mod stock;

use std::sync::Arc;

use futures::{FutureExt, future::BoxFuture};
use spider_engine::{DealCode, Difficulty, Pool, Suits};

pub(crate) use self::honest::honest_game;
use self::{
    solver::Solver,
    stock::{Stock, shuffle},
};
use crate::{
    date::now,
    journal::format::{DealChoice, Dealt, Source},
    room::{Delivery, Order},
};

/// Where rooms get their deals.
pub(crate) trait Deals: Send + Sync {
    /// `None` if the server is stopping.
    fn deal(&self, order: Order) -> BoxFuture<'_, Option<Delivery>>;
}

pub(crate) struct Dealer {
    stocks: Vec<Stock>,
    /// Apart from the stock's, so that stubborn chosen deals can't starve everyone else.
    chosen: Solver,
    /// Apart again, since a daily deal and an honest bot's game are nearly always quick.
    quick: Solver,
}

impl Dealer {
    /// Starts filling the stock. That stops when the dealer is dropped.
    pub(crate) fn start() -> Self {
        let (plain, graded) = (Arc::<Solver>::default(), Arc::<Solver>::default());
        let of_suits = |suits| {
            let grades = Difficulty::GRADES.iter().copied().chain([Difficulty::Fair]);
            let grades: Vec<_> = grades.map(|it| Stock::start(suits, it, graded.clone())).collect();
            grades.into_iter().chain([Stock::start(suits, Difficulty::Any, plain.clone())])
        };
        let stocks = Suits::ALL.into_iter().flat_map(of_suits).collect();
        Self { stocks, chosen: Solver::default(), quick: Solver::default() }
    }

    /// How many deals of no grade are ready.
    pub(crate) fn in_stock(&self) -> impl Iterator<Item = (Suits, usize)> {
        let plain = self.stocks.iter().filter(|stock| stock.difficulty == Difficulty::Any);
        plain.map(|stock| (stock.suits, stock.count()))
    }

    async fn find(&self, suits: Suits, choice: DealChoice, wanted: Difficulty) -> Option<Dealt> {
        let solver = if choice == DealChoice::Daily { &self.quick } else { &self.chosen };
        let source = match choice {
            DealChoice::Shuffle => return Some(Dealt::new(shuffle(suits), None)),
            DealChoice::Daily => Source::Code(DealCode::Daily { suits, date: now().date() }),
            DealChoice::Code { code } => Source::Code(code),
            DealChoice::Record { record } => Source::Record(record),
            DealChoice::Winnable => {
                let is_it = |stock: &&Stock| (stock.suits, stock.difficulty) == (suits, wanted);
                return self.stocks.iter().find(is_it)?.take().await;
            }
        };
        // With the pool's own budget, every daily deal is proved again.
        Some(solver.check(source, Pool::frozen(suits).budget).await)
    }

    async fn deliver(
        &self,
        Order { suits, choice, difficulty, honest }: Order,
    ) -> Option<Delivery> {
        let mut dealt = self.find(suits, choice, difficulty.into()).await?;
        for (bot, level) in honest {
            let deal = dealt.source.deal();
            let game = self.quick.run(move || honest_game(deal, level, rand::random())).await;
            dealt.honest.insert(bot, game.unwrap_or_default());
        }
        Some(Delivery { dealt, date: now(), pace_seed: rand::random() })
    }
}

impl Deals for Dealer {
    fn deal(&self, order: Order) -> BoxFuture<'_, Option<Delivery>> {
        self.deliver(order).boxed()
    }
}

#[cfg(test)]
mod tests {
    use spider_solver::coach::grade;

    use super::*;

    #[tokio::test]
    async fn a_deal_has_the_grade_that_was_asked_for() {
        let dealer = Dealer::start();
        for &wanted in Difficulty::GRADES {
            let dealt = dealer.find(Suits::Two, DealChoice::Winnable, wanted).await.unwrap();
            assert_eq!((grade(&dealt.source.deal()), dealt.line.is_some()), (wanted, true));
        }
    }
}
