//! The cloth on the table.

use egui::{Color32, Mesh, Ui, vec2};

use super::palette::rgb;
use crate::store::{Felt, Prefs};

/// At its brightest, which still lets chalk be read on it.
pub(crate) fn felt_colour(felt: Felt) -> Color32 {
    rgb(match felt {
        Felt::Green => 0x1d_7a_56,
        Felt::Blue => 0x27_6b_a6,
        Felt::Wine => 0x96_36_4c,
        Felt::Slate => 0x5c_68_74,
    })
}

/// Cloth under a lamp: brightest a little above the middle.
pub(crate) fn paint_felt(ui: &Ui, prefs: &Prefs) {
    const CELLS: u32 = 12;
    let shadows = match (prefs.high_contrast, ui.visuals().dark_mode) {
        (true, _) => [0.7, 0.8],
        (false, true) => [0.16, 0.55],
        (false, false) => [0.0, 0.25],
    };
    let [middle, corner] =
        shadows.map(|it| felt_colour(prefs.felt).lerp_to_gamma(Color32::BLACK, it));
    let rect = ui.ctx().viewport_rect();
    let mut mesh = Mesh::default();
    for (row, column) in (0..=CELLS).flat_map(|row| (0..=CELLS).map(move |column| (row, column))) {
        let at = vec2(column as f32, row as f32) / CELLS as f32;
        let shade = ((at - vec2(0.5, 0.38)).length_sq() * 2.0).min(1.0);
        let index = mesh.vertices.len() as u32;
        mesh.colored_vertex(rect.lerp_inside(at), middle.lerp_to_gamma(corner, shade));
        if row > 0 && column > 0 {
            mesh.add_triangle(index, index - 1, index - CELLS - 1);
            mesh.add_triangle(index - 1, index - CELLS - 1, index - CELLS - 2);
        }
    }
    ui.painter().add(mesh);
}
