//! A deal code means the same cards for ever. Nothing pinned here may ever change.

use spider_engine::{DealCode, Pool, Slot, Suits};

#[test]
fn codes_give_their_pinned_cards() {
    let pinned: Vec<_> = include_str!("codes.txt").lines().collect();
    assert_eq!(pinned.len(), 10);
    for line in pinned {
        let (code, cards) = line.split_once(' ').unwrap();
        let deal = code.parse::<DealCode>().unwrap().deal();
        let dealt: String = Slot::all().map(|slot| deal.card(slot).to_string()).collect();
        assert_eq!(dealt, cards, "{code}");
    }
}

#[test]
fn the_pool_behind_daily_codes_is_frozen() {
    let facts =
        Suits::ALL.map(Pool::frozen).map(|pool| (pool.tried, pool.dropped.iter().sum::<u32>()));
    assert_eq!(facts, [(10_000, 0), (10_001, 9597), (10_019, 82_615)]);
}
