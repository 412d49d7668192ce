//! The cards and their places.

use egui::{Color32, Painter, Rect, Shape, Stroke, StrokeKind, Ui, vec2};
use spider_engine::{Board, COLUMNS, Card, Face, PACK, STOCK_ROWS, Slot};

use super::{
    layout::Layout,
    marks::paint_targets,
    motion::{Motion, Pile, Pose, Target},
    state::State,
};
use crate::{
    art::{self, CardStyle, corner_radius},
    store::{Back, Prefs},
    widgets::kept,
};

/// A card, ready to be drawn.
#[derive(Clone, Copy, PartialEq)]
struct Sprite {
    pose: Pose,
    card: Option<Card>,
    dimmed: bool,
    /// How much of it shows below the card that lies on it, if that is not all.
    strip: Option<f32>,
    /// Whether it lies directly on the felt.
    lowest: bool,
}

/// One frame's painting of the cards.
pub(super) struct Cards<'a> {
    pub(super) motion: &'a mut Motion,
    pub(super) table: &'a State,
}

impl Cards<'_> {
    pub(super) fn paint(
        &mut self,
        ui: &Ui,
        layout: &Layout,
        board: &Board,
        finish_runs: usize,
        prefs: &Prefs,
    ) {
        self.motion.begin_frame(layout.area, prefs.reduced_motion);
        let mut piles = vec![self.stock_sprites(layout, board), self.run_sprites(layout, board)];
        piles.extend(
            (0..layout.columns.len()).map(|column| self.column_sprites(layout, board, column)),
        );
        if piles.iter().flatten().any(|sprite| !sprite.pose.at_rest) {
            ui.ctx().request_repaint();
        }
        let spread = layout.spread.map(|(column, cover)| (piles.remove(2 + column), cover));

        let (painter, look) = (ui.painter(), (CardStyle::of(prefs), prefs.back));
        let places = places(layout, finish_runs);
        kept(painter, ui.scope_id().with("places"), places.clone(), || painter.extend(places));
        let mut aloft = Vec::new();
        let mut lay = |index: usize, mut pile: Vec<Sprite>| {
            aloft.extend(pile.extract_if(.., |sprite| sprite.pose.aloft));
            let paint = || pile.iter().for_each(|sprite| draw(painter, sprite, look));
            kept(painter, ui.scope_id().with(("pile", index)), (pile.clone(), look), paint);
        };
        let count = piles.len();
        piles.into_iter().enumerate().for_each(|(index, pile)| lay(index, pile));
        if let Some((pile, cover)) = spread {
            painter.rect_filled(cover, 8, Color32::from_black_alpha(225));
            lay(count, pile);
        }
        paint_targets(self.table, ui, layout, board);
        aloft.iter().for_each(|sprite| draw(painter, sprite, look));
    }

    fn sprite(&mut self, layout: &Layout, board: &Board, slot: Slot, target: Target) -> Sprite {
        let stock = if target.pile == Pile::Stock {
            target.rect
        } else {
            layout.stock[layout.stock.len() - 1]
        };
        let pose = self.motion.pose(slot, target, stock, self.table.now);
        Sprite { pose, card: board.card(slot), dimmed: false, strip: None, lowest: false }
    }

    fn stock_sprites(&mut self, layout: &Layout, board: &Board) -> Vec<Sprite> {
        let rows = board.stock().rev().zip(layout.stock);
        let cards = rows.flat_map(|(row, rect)| row.map(|slot| (slot, rect, 0.0)));
        self.heap(layout, board, Pile::Stock, cards)
    }

    /// The king goes last, so that it ends on top.
    fn run_sprites(&mut self, layout: &Layout, board: &Board) -> Vec<Sprite> {
        let runs = board.complete_runs().iter().zip(layout.runs);
        let cards = runs.flat_map(|(run, rect)| {
            run.iter()
                .rev()
                .zip(0..)
                .map(move |(&slot, order)| (slot, rect, 0.025 * f64::from(order)))
        });
        self.heap(layout, board, Pile::Complete, cards)
    }

    /// Cards squared up in heaps. Of those at rest in each, only the top one is drawn.
    fn heap(
        &mut self,
        layout: &Layout,
        board: &Board,
        pile: Pile,
        cards: impl Iterator<Item = (Slot, Rect, f64)>,
    ) -> Vec<Sprite> {
        let mut sprites: Vec<Sprite> = Vec::new();
        for (slot, rect, delay) in cards {
            let target = Target { rect, pile, face_up: pile == Pile::Complete, delay };
            let sprite = self.sprite(layout, board, slot, target);
            sprites.pop_if(|under| sprite.pose.at_rest && under.pose.rect == sprite.pose.rect);
            sprites.push(Sprite { lowest: sprite.pose.at_rest, ..sprite });
        }
        // Cards that are waiting their turn to leave must still overlap as they did in the column.
        sprites.sort_by(|a, b| match (a.pose.aloft, b.pose.aloft) {
            (true, true) => a.pose.rect.top().total_cmp(&b.pose.rect.top()),
            (a, b) => a.cmp(&b),
        });
        sprites
    }

    fn column_sprites(&mut self, layout: &Layout, board: &Board, column: usize) -> Vec<Sprite> {
        let laid = &layout.columns[column];
        let grab = self.table.grab.filter(|grab| grab.from == column);
        let run_starts = laid.cards.len() - board.run_len(column);
        let mut sprites: Vec<Sprite> = Vec::with_capacity(laid.cards.len());
        for (depth, (slot, face)) in board.faces(column).enumerate() {
            let held = grab.filter(|grab| depth + grab.count >= laid.cards.len());
            let target = Target {
                rect: laid.cards[depth].translate(held.map_or(vec2(0.0, 0.0), |grab| grab.offset)),
                pile: if held.is_some() { Pile::Hand } else { Pile::Column(column) },
                face_up: matches!(face, Face::Up(_)),
                delay: 0.018 * column as f64
                    + if slot.index() < PACK - STOCK_ROWS * COLUMNS {
                        0.03 * depth as f64
                    } else {
                        0.0
                    },
            };
            let sprite = self.sprite(layout, board, slot, target);
            if let Some(under) = sprites.last_mut() {
                let (below, above) = (under.pose.rect, sprite.pose.rect);
                let squared = (below.left() - above.left()).abs()
                    + (below.right() - above.right()).abs()
                    < 1.0;
                let strip = above.top() - below.top();
                under.strip =
                    Some(strip).filter(|_| squared && (0.0..laid.step + 1.5).contains(&strip));
            }
            let lowest = sprites.last().is_none_or(|under| under.strip.is_none());
            sprites.push(Sprite { dimmed: depth < run_starts, lowest, ..sprite });
        }
        sprites
    }
}

fn draw(painter: &Painter, sprite: &Sprite, (style, back): (CardStyle, Back)) {
    let Sprite { pose: Pose { rect, face_up, aloft, .. }, card, dimmed, strip, lowest } = *sprite;
    let mut shapes = Vec::new();
    if lowest || strip.is_none() {
        shapes.push(art::shadow(rect, rect.height() * if aloft { 0.07 } else { 0.02 }));
    }
    match card.filter(|_| face_up) {
        Some(card) => art::face(painter, &mut shapes, rect, card, style.covered(strip, dimmed)),
        None => art::back(&mut shapes, rect, back, strip.is_some()),
    }
    painter.extend(shapes);
}

/// Outlines on the felt, for gaps, the stock and the runs to come.
fn places(layout: &Layout, finish_runs: usize) -> Vec<Shape> {
    let outline = |rect: Rect| {
        let edge = Stroke::new(1.0, Color32::from_white_alpha(36));
        let shade = Color32::from_black_alpha(28);
        egui::epaint::RectShape::new(rect, corner_radius(rect), shade, edge, StrokeKind::Inside)
            .into()
    };
    // Places that overlap are cut short, or their shades would add up.
    let runs = &layout.runs[..finish_runs];
    let runs = runs.iter().enumerate().map(|(index, &run)| match runs.get(index + 1) {
        Some(next) if next.intersects(run) && next.top() > run.top() => {
            run.with_max_y(next.top() - 2.0)
        }
        Some(next) if next.intersects(run) => run.with_max_x(next.left() - 2.0),
        _ => run,
    });
    let bases = layout.columns.iter().map(|column| column.base);
    bases.chain([layout.stock[0]]).chain(runs).map(outline).collect()
}
