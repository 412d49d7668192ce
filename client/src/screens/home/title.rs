use egui::{Align2, Rect, Sense, Ui, WidgetInfo, vec2};
use spider_engine::{Card, Rank, Suit};

use crate::{
    art::{self, CARD_RATIO, CardStyle},
    store::Prefs,
    theme::{CHALK, bold, regular},
};

pub(super) fn title_ui(ui: &mut Ui, prefs: &Prefs, large: bool) {
    let scale = if large { 1.0 } else { 0.56_f32.min(ui.available_width() / 590.0) };
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 170.0 * scale), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Heading, true, "Spider Race"));
    let origin = rect.center_top() + vec2(-290.0, 14.0) * scale;
    let card = |order: f32| {
        let corner = origin + vec2(40.0 * order, 14.0 - 4.5 * order) * scale;
        Rect::from_min_size(corner.round(), (vec2(1.0, CARD_RATIO) * 90.0 * scale).round())
    };
    let mut shapes = vec![art::shadow(card(0.0), 5.0)];
    art::back(&mut shapes, card(0.0), prefs.back, false);
    let style = CardStyle::of(prefs).in_usual_print();
    let courts = Rank::all().skip(10).zip([Suit::Clubs, Suit::Hearts, Suit::Spades]);
    for ((rank, suit), order) in courts.zip([1.0, 2.0, 3.0]) {
        shapes.push(art::shadow(card(order), 5.0));
        art::face(ui.painter(), &mut shapes, card(order), Card { suit, rank }, style);
    }
    ui.painter().extend(shapes);
    let text = origin + vec2(240.0, 84.0) * scale;
    ui.painter().text(
        text,
        Align2::LEFT_BOTTOM,
        "Spider Race",
        bold((58.0 * scale).round()),
        CHALK,
    );
    let motto = regular(if large { 20.0 } else { 13.0 });
    let words = t!("motto").into();
    let motto = ui.painter().layout(words, motto, CHALK, rect.right() - text.x);
    ui.painter().galley(text, motto, CHALK);
}
