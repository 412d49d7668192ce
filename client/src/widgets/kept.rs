//! Painting that is done once, and shown again for as long as it would come out the same.
//!
//! egui makes every shape anew in each frame, and turns it into triangles. For the cards and the
//! standings, which are nearly all still, that would be much of a frame's work.

use std::sync::Arc;

use egui::{Color32, Galley, Id, Mesh, Painter, Rect, Shape, epaint::Tessellator};

use crate::{language::Language, theme::regular};

struct Kept<K> {
    key: K,
    setting: Setting,
    /// `None` until a second frame has had the same key, so that what moves costs nothing more.
    shapes: Option<Vec<Shape>>,
}

/// What all painting depends on.
#[derive(PartialEq)]
struct Setting {
    clip: Rect,
    opacity: f32,
    is_visible: bool,
    language: Language,
    fonts: Fonts,
}

/// Some text that is laid out in every frame. egui hands out the same one until the fonts, their
/// texture or the scale change, which is when all other text goes stale too.
struct Fonts(Arc<Galley>);

impl PartialEq for Fonts {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// `paint` may only add shapes to this painter, and `key` must hold all that they depend on.
pub(crate) fn kept<K>(painter: &Painter, id: Id, key: K, paint: impl FnOnce())
where
    K: PartialEq + Send + Sync + 'static,
{
    let (ctx, layer) = (painter.ctx(), painter.layer_id());
    let setting = Setting {
        clip: painter.clip_rect(),
        opacity: painter.opacity(),
        is_visible: painter.is_visible(),
        language: Language::spoken(),
        fonts: Fonts(painter.layout_no_wrap("A".into(), regular(12.0), Color32::PLACEHOLDER)),
    };
    let last = ctx.data(|data| data.get_temp::<Arc<Kept<K>>>(id));
    let last = last.filter(|last| last.key == key && last.setting == setting);
    if let Some(shapes) = last.as_ref().and_then(|last| last.shapes.as_ref()) {
        return ctx
            .graphics_mut(|all| all.entry(layer).extend(setting.clip, shapes.iter().cloned()));
    }
    let first = ctx.graphics_mut(|all| all.entry(layer).next_idx().0);
    paint();
    let shapes = last.map(|_| {
        let painted = ctx.graphics_mut(|all| {
            all.entry(layer).all_entries().skip(first).map(|it| it.shape.clone()).collect()
        });
        as_triangles(painter, painted)
    });
    ctx.data_mut(|data| data.insert_temp(id, Arc::new(Kept { key, setting, shapes })));
}

/// Text and discs stay as they are, since egui takes them from the fonts' texture, which may grow.
fn as_triangles(painter: &Painter, shapes: Vec<Shape>) -> Vec<Shape> {
    let options = painter.ctx().tessellation_options(|options| *options);
    let mut tessellator = Tessellator::new(painter.pixels_per_point(), options, [1, 1], Vec::new());
    let (mut done, mut mesh) = (Vec::new(), Mesh::default());
    let finish = |mesh: &mut Mesh| (!mesh.is_empty()).then(|| Shape::mesh(std::mem::take(mesh)));
    for shape in shapes {
        match shape {
            Shape::Text(_) | Shape::Circle(_) => {
                done.extend(finish(&mut mesh).into_iter().chain([shape]));
            }
            _ => tessellator.tessellate_shape(shape, &mut mesh),
        }
    }
    done.extend(finish(&mut mesh));
    done
}

#[cfg(test)]
mod tests {
    use egui::{Align2, Context, RawInput, pos2};

    use super::*;

    /// Whether the frame was painted anew, and where its triangles' corners are.
    fn frame(ctx: &Context, left: f32) -> (bool, Vec<egui::Pos2>) {
        let mut was_painted = false;
        let mut output = ctx.run_ui(RawInput::default(), |ui| {
            let painter = ui.painter();
            kept(painter, Id::unique("test"), left, || {
                was_painted = true;
                let rect = Rect::from_min_max(pos2(left, 0.0), pos2(90.0, 40.0));
                painter.rect_filled(rect, 6, Color32::RED);
                painter.text(rect.min, Align2::LEFT_TOP, "10", regular(20.0), Color32::WHITE);
                painter.rect_filled(rect.shrink(9.0), 0, Color32::BLUE);
            });
        });
        output.textures_delta.clear();
        let meshes = ctx.tessellate(output.shapes, output.pixels_per_point).into_iter();
        let corners = meshes.flat_map(|it| match it.primitive {
            egui::epaint::Primitive::Mesh(mesh) => mesh.vertices,
            _ => Vec::new(),
        });
        (was_painted, corners.map(|corner| corner.pos).collect())
    }

    #[test]
    fn what_is_kept_is_what_was_painted_until_its_key_the_scale_or_the_fonts_change() {
        let ctx = Context::default();
        crate::lettering::install(&ctx);
        let settles = |left| {
            let [first, second, third] = [(); 3].map(|()| frame(&ctx, left));
            assert_eq!((first.0, second.0, third.0), (true, true, false));
            assert!(first.1.len() > 20 && first.1 == third.1);
        };
        settles(0.0);
        settles(10.0);
        ctx.set_zoom_factor(2.0);
        settles(10.0);
        ctx.add_font(egui::epaint::text::FontInsert::new(
            "more",
            egui::FontData::from_static(include_bytes!("../../fonts/hebrew.ttf")),
            Vec::new(),
        ));
        settles(10.0);
    }
}
