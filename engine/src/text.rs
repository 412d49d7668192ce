//! Text for people.

use std::fmt;

use crate::{Board, COLUMNS, Column, Face, RUNS_TO_WIN};

/// Someone else's text, made safe and short enough for an error message.
pub(crate) fn quoted(text: &str) -> String {
    const MAX_CHARS: usize = 40;
    let mut shown: String = text.chars().take(MAX_CHARS).collect();
    if shown.len() < text.len() {
        shown.push('…');
    }
    format!("{shown:?}")
}

/// Draws the table, with `##` for a face-down card and `??` for an unknown one.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let heading: String = (1..=COLUMNS).map(|number| format!("{number:>4}")).collect();
        writeln!(f, "{heading}")?;
        for depth in 0..self.columns.iter().map(Column::len).max().unwrap_or(0) {
            let cell = |column| match self.faces(column).nth(depth) {
                Some((_, Face::Up(card))) => format!("  {card}"),
                Some((_, Face::Down)) => "  ##".into(),
                Some((_, Face::Unknown)) => "  ??".into(),
                None => "    ".into(),
            };
            writeln!(f, "{}", (0..COLUMNS).map(cell).collect::<String>().trim_end())?;
        }
        write!(f, "  stock rows {}, runs {} of {RUNS_TO_WIN}", self.stock_left(), self.runs())
    }
}
