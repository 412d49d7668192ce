use egui::Ui;
use spider_protocol::{ClientMessage, Found, ProblemCode, Query, Session};

use crate::{
    screens::room::intent::{Intents, Page},
    widgets::{self, Buttons},
    words::Explain,
};

/// The answer to a query, which is asked whenever it may have changed. With none, it says why.
pub(super) fn look_up<'a>(
    ui: &mut Ui,
    session: &'a Session,
    query: Query,
    out: &mut Intents<'_>,
) -> Option<&'a Found> {
    let mut asks = session.should_look_up(query);
    match session.found(query) {
        Some(Ok(_)) => {}
        Some(Err(problem)) => {
            widgets::problem(ui, &problem.explain());
            let may_pass = matches!(problem.code, ProblemCode::Limit | ProblemCode::Unavailable);
            asks |= may_pass && ui.secondary(t!("try-again-label")).clicked();
        }
        None => _ = widgets::caption(ui, t!("looking-it-up")),
    }
    if asks {
        out.send(ClientMessage::LookUp { query });
    }
    session.found(query)?.ok()
}

/// The buttons at the foot of a long list.
pub(super) fn turn_ui(ui: &mut Ui, first: Option<Page>, next: Option<Page>, out: &mut Intents<'_>) {
    ui.horizontal_wrapped(|ui| {
        for (label, page) in [(t!("first-page"), first), (t!("next-page"), next)] {
            if let Some(page) = page
                && ui.secondary(label).clicked()
            {
                out.open(page);
                ui.scroll_with_delta(egui::vec2(0.0, 1e6));
            }
        }
    });
}
