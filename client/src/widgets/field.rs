use egui::{
    Key, Margin, Modifiers, Response, TextEdit, Ui,
    text::{CCursor, CCursorRange},
};
use spider_protocol::limits;

use super::{Repeat, caption, slips};
use crate::{
    platform::{self, FieldLook},
    theme::{TARGET, palette, regular},
    words,
};

/// One line of text to type.
pub(crate) struct Field<'a> {
    pub(crate) label: &'a str,
    pub(crate) hint: &'a str,
    pub(crate) secret: bool,
    pub(crate) max_chars: usize,
    /// Whether it keeps the keyboard after Enter.
    pub(crate) stays: bool,
    /// Whether it takes the keyboard in this frame.
    pub(crate) focus: bool,
    /// Whether its text is selected when it gets the keyboard, so that typing replaces it.
    pub(crate) selects: bool,
}

impl<'a> Field<'a> {
    pub(crate) fn new(label: &'a str, hint: &'a str) -> Self {
        Self {
            label,
            hint,
            secret: false,
            max_chars: 400,
            stays: false,
            focus: false,
            selects: false,
        }
    }

    pub(crate) fn password(label: &'a str) -> Self {
        Self { secret: true, max_chars: limits::PASSWORD_BYTES / 4, ..Self::new(label, label) }
    }

    pub(crate) fn name() -> Self {
        // A limit counts characters as a reader does, and one of those may be several of egui's.
        Self {
            max_chars: 3 * limits::NAME_CHARS,
            selects: true,
            ..Self::new(t!("your-name"), t!("your-name"))
        }
    }

    /// Says whether Enter was pressed in it.
    pub(crate) fn ui(&self, ui: &mut Ui, text: &mut String) -> bool {
        let response = TextEdit::singleline(text)
            .id_salt(self.label)
            .hint_text(self.hint.to_owned())
            .password(self.secret)
            .char_limit(self.max_chars)
            .margin(Margin::symmetric(10, 12))
            .desired_width(f32::INFINITY)
            .min_size(egui::vec2(0.0, TARGET))
            .show(ui)
            .response
            .response
            .accessible_name(self.label);
        slips::guard(&response, Repeat::AtOnce);
        // The key is used up, or a table that is drawn later would play it too.
        let entered = response.lost_focus()
            && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        let Self { label, hint, secret, max_chars, focus, selects, .. } = *self;
        let (ink, fill, edge) = (palette(ui).text, palette(ui).sunken, palette(ui).edge);
        let look = FieldLook { label, hint, secret, max_chars, focus, selects, ink, fill, edge };
        if let Some(cover) = platform::cover_field(ui, &response, &look, text) {
            return cover.entered;
        }
        if selects {
            select_on_first_click(&response, text);
        }
        if self.focus || (entered && self.stays) {
            response.request_focus();
        }
        entered
    }

    /// The field with a button after it, or under it if both would not fit. Says whether either was used to send the text.
    pub(crate) fn with_button(&self, ui: &mut Ui, text: &mut String, button: &str) -> bool {
        use super::Buttons;
        let font = egui::TextStyle::Button.resolve(ui.style());
        let button_width = (super::width_of(ui, button, font) + 28.0).max(TARGET) + 9.0;
        let hint_width = super::width_of(ui, self.hint, regular(16.0)) + 22.0;
        if hint_width + button_width > ui.available_width() && !self.stays {
            return self.ui(ui, text) | super::rows(ui, |ui| ui.secondary(button).clicked());
        }
        let row = ui.horizontal(|ui| {
            let field = egui::vec2((ui.available_width() - button_width).max(TARGET), TARGET);
            ui.allocate_ui(field, |ui| self.ui(ui, text)).inner | ui.secondary(button).clicked()
        });
        row.inner
    }
}

/// The player's name, under its caption.
pub(crate) fn name_field(ui: &mut Ui, name: &mut String) {
    caption(ui, t!("your-name"));
    Field::name().ui(ui, name);
    if let Some(cut) = words::name_cut(name) {
        caption(ui, cut);
    }
}

/// The press gives the field the keyboard and places the cursor, so this waits for the release.
fn select_on_first_click(field: &Response, text: &str) {
    let (ctx, key) = (&field.ctx, field.id.with("was being typed in"));
    let was_in_use = ctx.data(|data| data.get_temp(key)).unwrap_or(false);
    if field.clicked()
        && !was_in_use
        && let Some(mut state) = TextEdit::load_state(ctx, field.id)
    {
        let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
        state.cursor.set_char_range(Some(all));
        state.store(ctx, field.id);
    }
    if !field.is_pointer_button_down_on() {
        let is_in_use = field.has_focus();
        ctx.data_mut(|data| data.insert_temp(key, is_in_use));
    }
}
