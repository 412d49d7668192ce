//! The cost of building and tessellating one frame of a full race: 104 cards and 32 standings.
//!
//! The peer is the least that egui could draw for the same screen: a rectangle and a label each.

#![cfg(test)]

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/app/rig.rs"]
mod rig;

use criterion::Criterion;
use egui::{Align2, Color32, Context, FontId, Key, Pos2, RawInput, Rect, Ui, Vec2, pos2, vec2};
use spider_race::Launch;

/// The same as the app's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Tall enough to show every row at once.
const SCREEN: Vec2 = vec2(1400.0, 2150.0);

fn frame(ctx: &Context, draw: impl FnMut(&mut Ui)) -> usize {
    let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, SCREEN));
    let mut output = ctx.run_ui(RawInput { screen_rect, ..RawInput::default() }, draw);
    output.textures_delta.clear();
    ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point).len()
}

fn bare(ui: &mut Ui) {
    for index in 0..104 + 32_u8 {
        let corner = pos2(100.0 * f32::from(index % 12), 140.0 * f32::from(index / 12));
        ui.painter().rect_filled(Rect::from_min_size(corner, vec2(90.0, 126.0)), 7, Color32::WHITE);
        ui.painter().text(corner, Align2::LEFT_TOP, index, FontId::default(), Color32::BLACK);
    }
}

fn main() -> std::io::Result<()> {
    let data = tempfile::tempdir()?;
    let mut window = rig::Window::open(data.path(), SCREEN, Launch::default());
    window.click("Host a race");
    window.click("4 suits");
    for bots in 1..32 {
        window.click("Add Easy bot");
        window.find(&if bots == 1 { "Easy bot".into() } else { format!("Easy bot {bots}") });
    }
    window.click("Start race");
    window.find("Stock: 5");
    (0..5).for_each(|_| window.key(Key::D));
    window.find("Column 1, card 11");
    window.pass(2.0);
    assert_eq!(window.board().len(), 104 + 1);

    let ctx = window.harness.ctx.clone();
    ctx.disable_accesskit();
    let app = &mut window.harness.state_mut().app;
    let mut criterion = Criterion::default().configure_from_args();
    criterion.bench_function("race", |bencher| bencher.iter(|| frame(&ctx, |ui| app.ui(ui))));
    criterion.bench_function("bare egui", |bencher| bencher.iter(|| frame(&ctx, bare)));
    Ok(())
}
