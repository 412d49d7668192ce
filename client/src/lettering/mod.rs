//! Text in any script: a font for it, and the right order on the screen.
//!
//! egui shapes each word well, but lays every line out from left to right. So at the end of a
//! frame, any text with right-to-left letters in it is laid out again, whichever widget drew it.

mod direction;
mod scripts;

use egui::{Context, LayerId, Plugin, Shape, Ui, epaint::TextShape, layers::ShapeIdx};

pub(crate) use self::scripts::Script;
use crate::language::is_right_to_left;

pub(crate) fn install(ctx: &Context) {
    scripts::install_latin(ctx);
    ctx.add_plugin(Lettering::default());
}

/// The scripts that have been on the screen, and so need their fonts.
pub(crate) fn scripts_seen(ctx: &Context) -> Vec<Script> {
    ctx.with_plugin(|lettering: &mut Lettering| lettering.seen.clone()).unwrap_or_default()
}

#[derive(Default)]
struct Lettering {
    seen: Vec<Script>,
}

impl Plugin for Lettering {
    fn debug_name(&self) -> &'static str {
        "lettering"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let layers: Vec<LayerId> = ui.memory(|memory| memory.layer_ids().collect());
        for layer in layers {
            for (index, mut shape) in foreign_texts(ui.ctx(), layer) {
                self.note_scripts(ui.ctx(), shape.galley.text());
                if shape.galley.text().contains(is_right_to_left) {
                    let job =
                        ui.fonts_mut(|fonts| direction::in_visual_order(fonts, &shape.galley));
                    shape.galley = ui.fonts_mut(|fonts| fonts.layout_job(job));
                    ui.graphics_mut(|graphics| {
                        graphics.entry(layer).mutate_shape(index, |it| it.shape = shape.into());
                    });
                }
            }
        }
    }
}

impl Lettering {
    fn note_scripts(&mut self, ctx: &Context, text: &str) {
        for script in text.chars().filter_map(Script::of) {
            if !self.seen.contains(&script) {
                self.seen.push(script);
                ctx.request_repaint();
            }
        }
    }
}

fn is_foreign(letter: char) -> bool {
    !letter.is_ascii() && (Script::of(letter).is_some() || is_right_to_left(letter))
}

fn foreign_texts(ctx: &Context, layer: LayerId) -> Vec<(ShapeIdx, TextShape)> {
    ctx.graphics(|graphics| {
        let shapes = graphics.get(layer).into_iter().flat_map(egui::layers::PaintList::all_entries);
        let texts = shapes.enumerate().filter_map(|(index, clipped)| match &clipped.shape {
            Shape::Text(text) if text.galley.text().contains(is_foreign) => {
                Some((ShapeIdx(index), text.clone()))
            }
            _ => None,
        });
        texts.collect()
    })
}
