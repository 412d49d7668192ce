//! A read-only list of what is on the screen, for tests that drive a real window or page.
//!
//! It holds what a screen reader is told, and so nothing that the player can't see.

use egui::{Context, FullOutput, accesskit::Role};
use serde_json::{Value, json};

/// JSON: a `[label, left, top, right, bottom]` for each widget, in the window's or page's units.
pub(crate) fn describe(ctx: &Context, output: &FullOutput) -> Option<String> {
    let zoom = f64::from(ctx.zoom_factor());
    let nodes = &output.platform_output.accesskit_update.as_ref()?.nodes;
    // A run of text only repeats one line of its label.
    let widgets =
        nodes.iter().filter(|(_, node)| node.role() != Role::TextRun).filter_map(|(_, node)| {
            let (label, at) = (node.label().or(node.value())?, node.bounds()?);
            let label = label.replace(['\u{2068}', '\u{2069}'], "");
            Some(json!([label, at.x0 * zoom, at.y0 * zoom, at.x1 * zoom, at.y1 * zoom]))
        });
    Some(widgets.collect::<Value>().to_string())
}
