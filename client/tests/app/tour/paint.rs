//! The text that a frame has painted, and whether it can be read.

use egui::{
    Color32, Pos2, Rect, Rgba, Shape,
    epaint::{ClippedShape, TextShape, Vertex},
};

use crate::{
    rig::{Window, is_chinese},
    sight::Fault,
};

/// WCAG's level AA, for text of any size.
const LEAST_CONTRAST: f32 = 4.5;

pub(super) struct Paint<'a> {
    /// From the bottom up. What lies under a dialog is left out.
    shapes: Vec<(Rect, &'a Shape)>,
    /// Controls that can't be pressed just now, and so may be faint.
    disabled: Vec<Rect>,
}

impl<'a> Paint<'a> {
    pub(super) fn of(window: &'a Window) -> Self {
        let (ctx, mut shapes) = (&window.harness.ctx, Vec::new());
        for ClippedShape { clip_rect, shape, .. } in &window.harness.output().shapes {
            match shape {
                Shape::Vec(parts) => shapes.extend(parts.iter().map(|part| (*clip_rect, part))),
                Shape::Rect(backdrop) if backdrop.rect == ctx.content_rect() => shapes.clear(),
                _ => shapes.push((*clip_rect, shape)),
            }
        }
        let disabled = ctx.viewport(|viewport| {
            let widgets = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
            widgets.filter(|it| !it.enabled).map(|it| it.rect).collect()
        });
        Self { shapes, disabled }
    }

    /// Each with its place among the shapes, and its ink as far as that is in view.
    pub(super) fn texts(&self) -> impl Iterator<Item = (usize, Rect, &'a TextShape)> {
        self.shapes
            .iter()
            .enumerate()
            .filter_map(|(index, &(clip, shape))| match shape {
                Shape::Text(text) => {
                    Some((index, text.visual_bounding_rect().intersect(clip), text))
                }
                _ => None,
            })
            .filter(|(_, ink, _)| ink.is_positive())
    }

    /// No text may run into another, or be broken in the middle of a word.
    pub(super) fn check_fit(&self) -> Result<(), Fault> {
        let is_covered = |index: usize, ink: Rect| {
            self.shapes[index..].iter().any(|(_, shape)| matches!(shape, Shape::Rect(it) if it.fill.a() > 200 && it.rect.intersects(ink)))
        };
        let mut lines: Vec<(Rect, usize, &str)> = Vec::new();
        for (index, ink, text) in self.texts().filter(|&(index, ink, _)| !is_covered(index, ink)) {
            let (words, rows) = (text.galley.text(), &text.galley.rows);
            let is_in_a_word = |letter: char| letter.is_alphabetic() && !is_chinese(letter);
            let is_broken = rows.array_windows().any(|[above, below]| {
                !above.ends_with_newline
                    && above.text().ends_with(is_in_a_word)
                    && below.text().starts_with(is_in_a_word)
            });
            if is_broken && !words.contains("://") && !words.contains("#challenge") {
                return Err(format!("{words:?} is broken inside a word"));
            }
            // A ten is set as two close digits.
            for row in rows.iter().filter(|_| words.chars().count() > 1) {
                let line = row
                    .visuals
                    .mesh_bounds
                    .translate(text.pos.to_vec2() + row.pos.to_vec2())
                    .intersect(ink);
                let meets = |other: &&(Rect, usize, &str)| {
                    other.1 != index && other.0.intersect(line).size().min_elem() > 2.0
                };
                if let Some((.., other)) = lines.iter().find(meets) {
                    return Err(format!("{words:?} runs into {other:?}"));
                }
                lines.push((line, index, words));
            }
        }
        Ok(())
    }

    pub(super) fn check_contrast(&self) -> Result<(), Fault> {
        for (index, ink, text) in self.texts() {
            if self.disabled.iter().any(|control| control.contains(ink.center())) {
                continue;
            }
            let ground =
                self.shapes[..index].iter().filter(|(clip, _)| clip.contains(ink.center()));
            let ground = ground
                .filter_map(|(_, shape)| fill_at(shape, ink.center()))
                .fold(Color32::TRANSPARENT, Color32::blend);
            for section in &text.galley.job.sections {
                let own = Some(section.format.color).filter(|&it| it != Color32::PLACEHOLDER);
                let colour = text.override_text_color.or(own).unwrap_or(text.fallback_color);
                let ratio =
                    contrast(ground.blend(colour.gamma_multiply(text.opacity_factor)), ground);
                if ratio < LEAST_CONTRAST {
                    let words = text.galley.text();
                    return Err(format!(
                        "{words:?} has a contrast of {ratio:.2}: {colour:?} on {ground:?}"
                    ));
                }
            }
        }
        Ok(())
    }
}

fn fill_at(shape: &Shape, at: Pos2) -> Option<Color32> {
    match shape {
        Shape::Rect(it) => it.rect.contains(at).then_some(it.fill),
        Shape::Circle(it) => (it.center.distance(at) < it.radius).then_some(it.fill),
        Shape::Mesh(it) => {
            let corners = it.triangles().map(|corners| corners.map(|at| it.vertices[at as usize]));
            let over = corners.filter(|corners| encloses(corners.map(|it| it.pos), at));
            let nearest = |corners: [Vertex; 3]| {
                corners.into_iter().min_by_key(|it| it.pos.distance(at) as u32).map(|it| it.color)
            };
            over.filter_map(nearest).reduce(Color32::blend)
        }
        _ => None,
    }
}

fn encloses([a, b, c]: [Pos2; 3], at: Pos2) -> bool {
    let sides = [(a, b), (b, c), (c, a)].map(|(from, to)| (to - from).rot90().dot(at - from));
    sides.iter().all(|&side| side >= 0.0) != sides.iter().all(|&side| side <= 0.0)
}

fn contrast(one: Color32, other: Color32) -> f32 {
    let [one, other] = [one, other]
        .map(Rgba::from)
        .map(|it| 0.2126 * it.r() + 0.7152 * it.g() + 0.0722 * it.b() + 0.05);
    one.max(other) / one.min(other)
}

#[test]
fn contrast_is_reckoned_as_wcag_does() {
    assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
    assert!(contrast(Color32::from_gray(0x76), Color32::WHITE) > LEAST_CONTRAST);
    assert!(contrast(Color32::from_gray(0x77), Color32::WHITE) < LEAST_CONTRAST);
}
