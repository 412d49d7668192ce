//! Brief messages over whatever is on the screen.

use std::collections::VecDeque;

use egui::{Align2, Area, Color32, Frame, Id, Order, RichText, Role, Ui, WidgetInfo, vec2};

use crate::{
    theme::{ALARM, CHALK, bold},
    widgets,
};

const AT_ONCE: usize = 3;

struct Notice {
    text: String,
    warning: bool,
    secs: f64,
    /// Set when it is first shown, since a hidden window's notices would otherwise go unseen.
    until: Option<f64>,
}

#[derive(Default)]
pub(crate) struct Notices(VecDeque<Notice>);

impl Notices {
    pub(crate) fn tell(&mut self, text: impl Into<String>) {
        self.add(text.into(), false, 2.5);
    }

    /// For news that must be read to its end.
    pub(crate) fn tell_at_length(&mut self, text: String) {
        self.add(text, false, 8.0);
    }

    pub(crate) fn warn(&mut self, text: impl Into<String>) {
        let text = text.into();
        let secs = 4.0 + text.len() as f64 * 0.05;
        self.add(text, true, secs);
    }

    fn add(&mut self, text: String, warning: bool, secs: f64) {
        self.0.retain(|notice| notice.text != text);
        if self.0.len() == AT_ONCE {
            self.0.remove(self.0.iter().position(|notice| !notice.warning).unwrap_or(0));
        }
        self.0.push_back(Notice { text, warning, secs, until: None });
    }

    /// They take no input, so they never stand between a player and a card.
    pub(crate) fn ui(&mut self, ui: &Ui) {
        let now = ui.input(|input| input.time);
        self.0.retain(|notice| notice.until.is_none_or(|until| until > now));
        if self.0.is_empty() {
            return;
        }
        let width = (ui.ctx().content_rect().width() - 24.0).min(440.0);
        let area = Area::new(Id::unique("notices")).order(Order::Tooltip).interactable(false);
        area.anchor(Align2::CENTER_BOTTOM, vec2(0.0, -68.0)).show(ui.ctx(), |ui| {
            ui.set_width(width);
            ui.vertical_centered(|ui| self.0.iter_mut().for_each(|notice| notice.ui(ui, now)));
        });
    }
}

impl Notice {
    fn ui(&mut self, ui: &mut Ui, now: f64) {
        ui.ctx()
            .request_repaint_after_secs((*self.until.get_or_insert(now + self.secs) - now) as f32);
        let fill = if self.warning { ALARM } else { Color32::from_black_alpha(215) };
        let text = egui::WidgetText::from(RichText::new(&self.text).font(bold(14.0)).color(CHALK));
        let text = text.into_galley(ui, None, ui.available_width() - 28.0, egui::TextStyle::Body);
        let (rect, response) =
            ui.allocate_exact_size(text.size() + vec2(28.0, 16.0), egui::Sense::hover());
        ui.painter().add(Frame::new().fill(fill).corner_radius(16).paint(rect));
        let corner = rect.center() - text.rect.center().to_vec2();
        ui.painter().galley(corner, text, CHALK);
        widgets::announce(&response, || WidgetInfo::labeled(Role::Status, true, &self.text));
    }
}
