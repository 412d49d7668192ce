//! A real `<input>` lies over each text field. A phone's keyboard, a password manager, a screen
//! reader and typing from right to left work well only with those.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::Rc,
};

use egui::{Id, Response, Ui};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

use crate::platform::{Covered, FieldLook};

thread_local! {
    static COVERS: RefCell<HashMap<Id, Cover>> = RefCell::default();
}

struct Cover {
    input: HtmlInputElement,
    /// The text that both sides last agreed on, which tells who has changed it since.
    agreed: String,
    entered: Rc<Cell<bool>>,
    was_typing: bool,
    used: bool,
    _on_event: Closure<dyn Fn(Event)>,
}

/// Keeps the field's cover in place and its text in step. `None` if the field needs no cover.
pub(crate) fn cover_field(
    ui: &Ui,
    response: &Response,
    field: &FieldLook<'_>,
    text: &mut String,
) -> Option<Covered> {
    let reachable = ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
    if !reachable || !ui.is_visible() {
        return None;
    }
    COVERS.with_borrow_mut(|covers| {
        if !covers.contains_key(&response.id) {
            covers.extend(Cover::new(ui, response.id, field).map(|cover| (response.id, cover)));
        }
        let cover = covers.get_mut(&response.id)?;
        let entered = cover.update(ui, response, field, text);
        if field.focus || response.has_focus() {
            response.surrender_focus();
            _ = cover.input.focus();
        }
        Some(Covered { entered })
    })
}

/// The Enter that confirms a word belongs to the input method. Safari ends the word first, and
/// then shows it only by the key's code.
fn is_enter(key: &KeyboardEvent) -> bool {
    const IN_A_WORD: u32 = 229;
    key.key() == "Enter" && !key.is_composing() && key.key_code() != IN_A_WORD
}

pub(super) fn remove_unused() {
    COVERS.with_borrow_mut(|covers| covers.retain(|_, cover| std::mem::take(&mut cover.used)));
}

impl Cover {
    fn new(ui: &Ui, id: Id, field: &FieldLook<'_>) -> Option<Self> {
        let document = web_sys::window()?.document()?;
        let input: HtmlInputElement = document.create_element("input").ok()?.dyn_into().ok()?;
        input.set_class_name("cover");
        // The mirror puts it in its place among the other elements.
        input.set_id(&id.accesskit_id().0.to_string());
        input.set_type(if field.secret { "password" } else { "text" });
        input.set_max_length(field.max_chars as i32);
        for (name, value) in [("dir", "auto"), ("autocorrect", "off"), ("enterkeyhint", "go")] {
            input.set_attribute(name, value).ok()?;
        }
        let (entered, ctx) = (Rc::new(Cell::new(false)), ui.ctx().clone());
        let flag = entered.clone();
        let on_event = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            flag.set(flag.get() || event.dyn_ref::<KeyboardEvent>().is_some_and(is_enter));
            ctx.request_repaint();
        });
        input.set_oninput(Some(on_event.as_ref().unchecked_ref()));
        input.set_onkeydown(Some(on_event.as_ref().unchecked_ref()));
        input.set_onfocus(Some(on_event.as_ref().unchecked_ref()));
        document.get_element_by_id("mirror")?.append_child(&input).ok()?;
        Some(Self {
            input,
            agreed: String::new(),
            entered,
            was_typing: false,
            used: true,
            _on_event: on_event,
        })
    }

    fn update(
        &mut self,
        ui: &Ui,
        response: &Response,
        field: &FieldLook<'_>,
        text: &mut String,
    ) -> bool {
        let typing = self.input.matches(":focus").unwrap_or(false);
        let has_begun = !std::mem::replace(&mut self.was_typing, typing) && typing;
        if field.selects && has_begun && self.input.value() == self.agreed {
            self.input.select();
        }
        if *text == self.agreed {
            *text = self.input.value();
        } else {
            self.input.set_value(text);
        }
        self.agreed.clone_from(text);
        self.used = true;
        if self.input.placeholder() != field.hint || !self.input.has_attribute("aria-label") {
            self.input.set_placeholder(field.hint);
            _ = self.input.set_attribute("aria-label", field.label);
        }

        // An open keyboard can push the field out of view, and hiding it would close the keyboard.
        let (clip, mut rect) = (ui.clip_rect(), response.rect);
        if typing && !clip.contains_rect(rect) {
            response.scroll_to_me(None);
        }
        let shown = typing || clip.expand(1.0).contains_rect(rect);
        rect = rect * ui.ctx().zoom_factor();
        let size = rect.size();
        self.input.style().set_css_text(&format!(
            "left:{}px;top:{}px;width:{}px;height:{}px;color:{};background:{};border-color:{};font-size:{}px;{}",
            rect.left(), rect.top(), size.x, size.y,
            field.ink.to_hex(), field.fill.to_hex(), field.edge.to_hex(),
            16.0 * ui.ctx().zoom_factor(),
            if shown { "" } else { "opacity:0;pointer-events:none" },
        ));
        self.entered.take()
    }
}

impl Drop for Cover {
    fn drop(&mut self) {
        self.input.set_oninput(None);
        self.input.set_onkeydown(None);
        self.input.set_onfocus(None);
        self.input.remove();
    }
}
