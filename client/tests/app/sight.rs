//! What one window shows, and whether it can all be reached.

use egui::{LayerId, Rect, Shape, WidgetRect, accesskit::Role};
use egui_kittest::kittest::NodeT;

use crate::rig::Window;

/// A promise that was broken.
pub(crate) type Fault = String;

const PRESSABLE: [Role; 5] =
    [Role::Button, Role::CheckBox, Role::RadioButton, Role::TextInput, Role::PasswordInput];

pub(crate) struct Sight {
    labels: Vec<String>,
    /// What can be pressed now: under a dialog, only the dialog's own.
    pub(crate) controls: Vec<Control>,
}

#[derive(Clone)]
pub(crate) struct Control {
    pub(crate) label: String,
    pub(crate) rect: Rect,
    /// The part that is not scrolled out of view.
    pub(crate) shown: Rect,
    layer: LayerId,
    /// Or the stock. Tab passes over them.
    pub(crate) is_card: bool,
}

impl Sight {
    pub(crate) fn of(window: &Window) -> Self {
        let ctx = &window.harness.ctx;
        let dialog = ctx.memory(egui::Memory::top_modal_layer);
        let live: Vec<WidgetRect> = ctx.viewport(|viewport| {
            let layers = viewport.prev_pass.widgets.layers();
            let open = layers.filter(|&(&layer, _)| dialog.is_none_or(|dialog| dialog == layer));
            let widgets = open.flat_map(|(_, widgets)| widgets.iter().copied());
            widgets.filter(|it| it.enabled && it.visible && it.sense.senses_click()).collect()
        });
        let control = |node: egui_kittest::Node<'_>| {
            let inner = node.accesskit_node();
            let label = inner.label().filter(|_| PRESSABLE.contains(&inner.role()))?;
            let at = inner.raw_bounds()?;
            let rect =
                Rect::from_x_y_ranges(at.x0 as f32..=at.x1 as f32, at.y0 as f32..=at.y1 as f32);
            let widget = live.iter().find(|widget| widget.rect == rect)?;
            Some(Control {
                label,
                rect: widget.rect,
                shown: widget.interact_rect,
                layer: widget.layer_id,
                is_card: !widget.sense.is_focusable(),
            })
        };
        Self {
            labels: window.widgets().into_iter().map(|(label, _)| label).collect(),
            controls: window.harness.root().children_recursive().filter_map(control).collect(),
        }
    }

    pub(crate) fn shows(&self, start: &str) -> bool {
        self.after(start).next().is_some()
    }

    pub(crate) fn mentions(&self, words: &str) -> bool {
        self.labels.iter().any(|label| label.contains(words))
    }

    /// The rest of each label that starts so.
    pub(crate) fn after(&self, start: &str) -> impl Iterator<Item = &str> {
        self.labels.iter().filter_map(move |label| label.strip_prefix(start))
    }

    /// The moves on a table that is being played.
    pub(crate) fn moves(&self) -> Option<u32> {
        self.after("Moves: ").next()?.parse().ok()
    }

    pub(crate) fn is_racing(&self) -> bool {
        self.moves().is_some() && self.shows("Time left: ")
    }

    pub(crate) fn is_won(&self) -> bool {
        self.shows("You won!") || self.shows("Won, with help")
    }

    /// The seconds on a solo game's clock.
    pub(crate) fn clock(&self) -> Option<u32> {
        let time = self.after("Time: ").next().filter(|_| self.moves().is_some())?;
        time.split(':').try_fold(0, |sum, part| Some(sum * 60 + part.parse::<u32>().ok()?))
    }

    /// The cards of a table that is being played.
    pub(crate) fn table(&self) -> Option<Vec<&str>> {
        self.moves().map(|_| self.after("Column ").chain(self.after("Stock: ")).collect())
    }

    /// Each table on the screen must hold two whole packs.
    pub(crate) fn count_cards(&self) -> Result<(), Fault> {
        let sum = |start| -> usize {
            let count = |rest: &str| rest.split(' ').next().unwrap().parse::<usize>().unwrap();
            self.after(start).map(count).sum()
        };
        let in_columns = self.after("Column ").filter(|rest| rest.contains(", card ")).count();
        let cards = in_columns + 10 * sum("Stock: ") + 13 * sum("Complete runs: ");
        match self.after("Stock: ").count() {
            tables if cards == 104 * tables => Ok(()),
            tables => Err(format!("{cards} cards on {tables} tables")),
        }
    }

    /// No control may be off the screen, under another or under 44 px, and no text may be cut short.
    ///
    /// One that is above or below the screen is left for [`bring_into_view`].
    pub(crate) fn check_layout(&self, window: &Window) -> Result<(), Fault> {
        let ctx = &window.harness.ctx;
        let screen = ctx.content_rect().expand(0.5);
        for (index, control) in self.controls.iter().enumerate() {
            let Control { label, rect, shown, layer, .. } = control;
            if rect.left() < screen.left() || rect.right() > screen.right() {
                return Err(format!("{label:?} is off the screen, at {rect}"));
            }
            // A panel may lie over the cards: they are done with, or one of its own.
            if control.is_card || !shown.is_positive() {
                continue;
            }
            let overlaps = |other: &&Control| {
                !other.is_card && other.shown.intersect(*shown).size().min_elem() > 1.0
            };
            if rect.size().min_elem() * ctx.zoom_factor() < 43.5 {
                return Err(format!("{label:?} is too small for a finger, at {}", rect.size()));
            }
            if let Some(other) = self.controls[index + 1..].iter().find(overlaps) {
                return Err(format!("{label:?} lies under {:?}", other.label));
            }
            if ctx.layer_id_at(shown.center()).is_some_and(|top| top != *layer) {
                return Err(format!("{label:?} lies under a panel"));
            }
        }
        for clipped in &window.harness.output().shapes {
            if let Shape::Text(text) = &clipped.shape {
                let (ink, within) =
                    (text.visual_bounding_rect(), clipped.clip_rect.intersect(screen));
                let spills = ink.left() < within.left() - 1.0 || ink.right() > within.right() + 1.0;
                if text.galley.elided || (spills && ink.intersects(within)) {
                    return Err(format!("{:?} is cut short", text.galley.text()));
                }
            }
        }
        Ok(())
    }
}

/// Scrolls to a control, and gives where it then is. It may have gone meanwhile.
pub(crate) fn bring_into_view(
    window: &mut Window,
    control: &Control,
) -> Result<Option<Rect>, Fault> {
    let is_in_view = |window: &Window, control: &Control| {
        let shown = control.shown.intersect(window.harness.ctx.content_rect());
        shown.expand(1.0).contains_rect(control.rect)
    };
    if is_in_view(window, control) {
        return Ok(Some(control.rect));
    }
    window.scroll_to(control.rect);
    let mut same = Sight::of(window).controls;
    same.retain(|it| it.label == control.label);
    match same.iter().find(|it| is_in_view(window, it)) {
        None if !same.is_empty() => {
            let at: Vec<_> = same.iter().map(|it| (it.rect, it.shown)).collect();
            Err(format!(
                "{:?} is off the screen: it went from {} to {at:?}",
                control.label, control.rect
            ))
        }
        found => Ok(found.map(|it| it.rect)),
    }
}
