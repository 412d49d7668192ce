//! Where everything lies, for any size of table. It is only arithmetic.

use std::array;

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use spider_engine::{Board, COLUMNS, RUNS_TO_WIN, STOCK_ROWS};

use crate::{
    art::{CARD_RATIO, index_size},
    theme::TARGET,
};

/// The least strip of a covered card on which its rank can still be read.
const READABLE: f32 = 11.0;
const READABLE_IN_LARGE_PRINT: f32 = 15.0;
/// A card's width, as a share of the distance from one column to the next.
pub(super) const FILL: f32 = 0.92;
const FILL_IN_LARGE_PRINT: f32 = 0.98;

/// The settings that move things.
#[derive(Clone, Copy, Default)]
pub(super) struct Fit {
    pub(super) large_print: bool,
    /// Whether the stock is on the left.
    pub(super) left_handed: bool,
}

/// How many cards a column has face down, and in all.
pub(super) type Heights = [(usize, usize); COLUMNS];

pub(super) fn heights(board: &Board) -> Heights {
    board.columns().each_ref().map(|column| (column.face_down(), column.len()))
}

pub(super) struct Layout {
    pub(super) area: Rect,
    pub(super) card: Vec2,
    /// The distance from one column to the next.
    pub(super) pitch: f32,
    pub(super) columns: [ColumnLayout; COLUMNS],
    /// A place for each stock row. The last is dealt first.
    pub(super) stock: [Rect; STOCK_ROWS],
    pub(super) runs: [Rect; RUNS_TO_WIN],
    /// The column that is spread out over its neighbours, and what it covers.
    pub(super) spread: Option<(usize, Rect)>,
}

pub(super) struct ColumnLayout {
    /// Where its first card goes.
    pub(super) base: Rect,
    pub(super) cards: Vec<Rect>,
    /// The distance from one face-up card to the next.
    pub(super) step: f32,
    /// The least step at which they can be read.
    readable: f32,
}

impl ColumnLayout {
    /// Whether it must be spread to be read.
    pub(super) fn is_cramped(&self) -> bool {
        self.step < self.readable
    }

    /// The "+" that offers to spread it.
    pub(super) fn badge(&self) -> Rect {
        Rect::from_center_size(self.base.center_top(), Vec2::splat(24.0))
    }

    /// The last card, or the gap.
    pub(super) fn end(&self) -> Rect {
        self.cards.last().copied().unwrap_or(self.base)
    }

    /// The part of a card that no other covers.
    pub(super) fn visible(&self, depth: usize) -> Rect {
        let card = self.cards[depth];
        let cover = self.cards.get(depth + 1).filter(|next| next.left() == card.left());
        cover.map_or(card, |next| card.with_max_y(next.top()))
    }
}

impl Layout {
    pub(super) fn new(area: Rect, heights: &Heights, spread: Option<usize>, fit: Fit) -> Self {
        let margin = (area.width() * 0.012).clamp(2.0, 18.0);
        let inner = area.shrink2(vec2(margin, margin.clamp(6.0, 12.0)));
        let inner = Rect::from_min_size(inner.min, inner.size().max(Vec2::splat(50.0)));
        // The piles go above the columns or beside them, whichever leaves larger cards.
        let above = (inner.width() / 10.0).min(inner.height() / 5.9);
        let beside = (inner.width() / 11.2).min(inner.height() / 4.5);
        let pitch = above.max(beside).floor().max(4.0);
        let fill = if fit.large_print { FILL_IN_LARGE_PRINT } else { FILL };
        let card = (vec2(1.0, CARD_RATIO) * (pitch * fill).floor()).round();

        let width = pitch * if above >= beside { 9.0 } else { 10.2 } + card.x;
        let table = Rect::from_center_size(inner.center(), vec2(width, inner.height()));
        let (field, stock, runs) = if above >= beside {
            piles_above(table, card, fit)
        } else {
            piles_beside(table, card, pitch, fit)
        };

        let base = |column: usize| {
            Rect::from_min_size((field.min + vec2(pitch * column as f32, 0.0)).round(), card)
        };
        let columns = array::from_fn(|column| {
            stack(base(column), heights[column], field.height(), fit.large_print)
        });
        let mut layout = Self { area, card, pitch, columns, stock, runs, spread: None };
        if let Some(column) = spread.filter(|&column| layout.columns[column].is_cramped()) {
            layout.spread_out(column, heights[column].0, field, fit);
        }
        layout
    }

    /// The column and depth of the card at a point.
    pub(super) fn card_at(&self, point: Pos2) -> Option<(usize, usize)> {
        let slack = vec2((self.pitch - self.card.x) / 2.0, 0.0);
        let hit = |column: usize| {
            let cards = &self.columns[column].cards;
            Some((column, cards.iter().rposition(|card| card.expand2(slack).contains(point))?))
        };
        match self.spread {
            Some((column, cover)) if cover.contains(point) => hit(column),
            _ => (0..COLUMNS).find_map(hit),
        }
    }

    /// How many columns away from a column's middle an x is.
    pub(super) fn distance(&self, column: usize, x: f32) -> f32 {
        (self.columns[column].base.center().x - x).abs() / self.pitch
    }

    pub(super) fn stock_area(&self) -> Rect {
        self.stock[0].union(self.stock[STOCK_ROWS - 1])
    }

    /// Where a press counts as one on the stock.
    pub(super) fn stock_reach(&self) -> Rect {
        let area = self.stock_area().expand(4.0);
        Rect::from_center_size(area.center(), area.size().max(Vec2::splat(TARGET)))
    }

    /// The cramped column whose badge, or one of whose covered cards, is at a point.
    pub(super) fn cramped_at(&self, point: Pos2) -> Option<usize> {
        let badge = |column: &ColumnLayout| column.badge().contains(point) && column.is_cramped();
        let covered = |&(column, depth): &(usize, usize)| {
            self.columns[column].is_cramped() && depth + 1 < self.columns[column].cards.len()
        };
        let on_a_badge = self.columns.iter().position(badge).filter(|_| self.spread.is_none());
        on_a_badge.or_else(|| Some(self.card_at(point).filter(covered)?.0))
    }

    /// How far down the table the cards reach.
    pub(super) fn cards_bottom(&self) -> f32 {
        let cards = self.columns.iter().flat_map(|column| &column.cards);
        cards.map(Rect::bottom).fold(self.area.top(), f32::max)
    }

    /// Wraps a column's face-up cards into lanes side by side, each with room to be read.
    fn spread_out(&mut self, column: usize, face_down: usize, field: Rect, fit: Fit) {
        let step = roomy_step(self.card.x, fit.large_print);
        let lane_len =
            1 + ((field.height() - self.card.y - 2.0 * face_down as f32) / step).max(1.0) as usize;
        let lanes = (self.columns[column].cards.len() - face_down).div_ceil(lane_len);
        let first = column.min(COLUMNS.saturating_sub(lanes));
        let base = self.columns[first].base;

        let laid = &mut self.columns[column];
        for (depth, card) in laid.cards.iter_mut().enumerate() {
            let (lane, row) =
                depth.checked_sub(face_down).map_or((0, 0), |up| (up / lane_len, up % lane_len));
            let top = 2.0 * depth.min(face_down) as f32 + step * row as f32;
            *card = base.translate(vec2(self.pitch * lane as f32, top));
        }
        laid.step = step;
        let cover = laid.cards.iter().fold(base, |cover, card| cover.union(*card));
        self.spread = Some((column, cover.with_max_y(field.bottom()).expand(4.0)));
    }
}

fn roomy_step(card_width: f32, large_print: bool) -> f32 {
    (index_size(card_width, large_print) * if large_print { 1.0 } else { 1.1 })
        .round()
        .max(READABLE.min(card_width * 0.55))
}

/// Face-down cards give up their room first, since there is nothing to read on them.
pub(super) fn stack(
    base: Rect,
    (down, len): (usize, usize),
    height: f32,
    large_print: bool,
) -> ColumnLayout {
    let room = (height - base.height()).max(0.0);
    let covered = len.saturating_sub(down + 1) as f32;
    // A tall table spends its spare room on larger targets for a finger.
    let roomy = roomy_step(base.width(), large_print);
    let widest = roomy.max((room / 15.0).min(base.width() * 0.75)).round();
    let down_step = ((room - covered * widest) / down.max(1) as f32)
        .clamp(2.0, (widest * 0.4).max(2.0))
        .floor();
    let step = ((room - down_step * down as f32) / covered.max(1.0)).clamp(0.0, widest);
    let top = |depth: usize| {
        down_step * depth.min(down) as f32 + step * depth.saturating_sub(down) as f32
    };
    let cards = (0..len).map(|depth| base.translate(vec2(0.0, top(depth).floor()))).collect();
    let readable = if large_print { READABLE_IN_LARGE_PRINT } else { READABLE };
    ColumnLayout { base, cards, step, readable: readable.min(roomy) }
}

type Places = (Rect, [Rect; STOCK_ROWS], [Rect; RUNS_TO_WIN]);

fn fan<const N: usize>(first: Rect, step: Vec2) -> [Rect; N] {
    array::from_fn(|index| first.translate((step * index as f32).round()))
}

/// The stock at the top, on the side of the player's hand, and the runs on the other.
fn piles_above(table: Rect, card: Vec2, fit: Fit) -> Places {
    let pile = if card.x > 50.0 { (card * 0.7).round() } else { card };
    let (stock_step, run_step) =
        (pile.x * 0.24, (pile.x * 1.08).min((table.width() - pile.x * 3.2) / 7.0));
    let from_the_right = |steps: f32| table.right() - pile.x - steps;
    let (stock, runs) = if fit.left_handed {
        (table.left(), from_the_right(7.0 * run_step))
    } else {
        (from_the_right(4.0 * stock_step), table.left())
    };
    let first = |left: f32| Rect::from_min_size(pos2(left, table.top()).round(), pile);
    let field = table.with_min_y(table.top() + pile.y + (card.x * 0.16).max(10.0));
    (field, fan(first(stock), vec2(stock_step, 0.0)), fan(first(runs), vec2(run_step, 0.0)))
}

/// The stock at the top, on the side of the player's hand, and the runs below it.
fn piles_beside(table: Rect, card: Vec2, pitch: f32, fit: Fit) -> Places {
    let (left, field) = if fit.left_handed {
        (table.left(), table.with_min_x(table.left() + pitch * 1.2))
    } else {
        (table.right() - card.x, table.with_max_x(table.right() - pitch * 1.2))
    };
    let stock =
        fan(Rect::from_min_size(pos2(left, table.top()).round(), card), vec2(0.0, card.y * 0.08));
    let first_run = stock[STOCK_ROWS - 1].translate(vec2(0.0, (card.y * 1.15).round()));
    let roomy = roomy_step(card.x, fit.large_print);
    let step = ((table.bottom() - first_run.bottom()) / 7.0).clamp(0.0, roomy);
    (field, stock, fan(first_run, vec2(0.0, step)))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is left for the table in windows from a small phone to 4K.
    const AREAS: [(f32, f32); 6] = [
        (360.0, 500.0),
        (844.0, 310.0),
        (640.0, 280.0),
        (1000.0, 620.0),
        (768.0, 880.0),
        (3500.0, 2050.0),
    ];

    fn tables() -> impl Iterator<Item = ((f32, f32), Fit)> {
        let fits = [(false, false), (false, true), (true, false), (true, true)];
        let fits = fits.map(|(large_print, left_handed)| Fit { large_print, left_handed });
        AREAS.into_iter().flat_map(move |size| fits.map(|fit| (size, fit)))
    }

    fn area((width, height): (f32, f32)) -> Rect {
        Rect::from_min_size(pos2(0.0, 44.0), vec2(width, height))
    }

    #[test]
    fn every_rank_of_a_long_column_can_be_read_and_reached_if_need_be_by_spreading() {
        for ((size, fit), long) in tables().flat_map(|table| [(table, 0), (table, 9)]) {
            let mut heights = [(4, 5); COLUMNS];
            heights[long] = (5, 35);
            let folded = Layout::new(area(size), &heights, None, fit);
            assert_eq!(folded.card_at(folded.columns[long].end().center()), Some((long, 34)));

            let layout = Layout::new(area(size), &heights, Some(long), fit);
            let column = &layout.columns[long];
            assert_eq!(layout.spread.is_some(), folded.columns[long].is_cramped());
            for depth in 5..35 {
                assert!(area(size).contains_rect(column.cards[depth]), "{size:?}");
                assert!(column.visible(depth).height() >= READABLE, "{size:?}");
                assert_eq!(layout.card_at(column.visible(depth).center()), Some((long, depth)));
            }
        }
    }

    #[test]
    fn the_piles_are_in_view_and_clear_of_the_columns() {
        for (size, fit) in tables() {
            let layout = Layout::new(area(size), &[(5, 83); COLUMNS], None, fit);
            assert_eq!(layout.stock_area().center().x < size.0 / 2.0, fit.left_handed);
            assert!(layout.stock_reach().size().min_elem() >= TARGET);
            for pile in layout.stock.iter().chain(&layout.runs) {
                assert!(area(size).contains_rect(*pile), "{size:?}");
                assert!(
                    !layout
                        .columns
                        .iter()
                        .flat_map(|c| &c.cards)
                        .any(|card| card.intersects(*pile))
                );
            }
            assert!(!layout.stock_area().intersects(layout.runs[0]));
            assert!(layout.columns.iter().all(|column| area(size).contains_rect(column.end())));
        }
    }

    #[test]
    fn large_print_on_a_small_phone_is_half_as_large_again_for_a_whole_run() {
        let rank = |large_print| {
            let layout = Layout::new(
                area(AREAS[0]),
                &[(5, 18); COLUMNS],
                None,
                Fit { large_print, ..Fit::default() },
            );
            index_size(layout.card.x, large_print).min(layout.columns[0].step)
        };
        assert!(rank(true) >= 1.5 * rank(false), "{} and {}", rank(true), rank(false));
    }

    #[test]
    fn a_table_with_no_room_still_has_a_layout() {
        for size in [(0.0, 0.0), (5000.0, 1.0), (1.0, 5000.0)] {
            let layout = Layout::new(area(size), &[(5, 83); COLUMNS], Some(3), Fit::default());
            assert!(layout.columns.iter().flat_map(|column| &column.cards).all(Rect::is_finite));
        }
    }
}
