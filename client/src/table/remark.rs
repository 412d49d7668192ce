/// A remark stays for this long, and longer if it is long.
const REMARK_SECS: f64 = 3.0;
const LETTERS_A_SEC: f64 = 20.0;

/// A few words on the table, which fade by themselves.
pub(super) struct Remark {
    pub(super) text: String,
    /// The column that it is about.
    pub(super) column: Option<usize>,
    pub(super) marks_gaps: bool,
    pub(super) refused: bool,
    pub(super) until: f64,
}

impl Remark {
    pub(super) fn refusal(text: String, column: Option<usize>, now: f64) -> Self {
        let until = now + REMARK_SECS.max(text.len() as f64 / LETTERS_A_SEC);
        Self { text, column, marks_gaps: false, refused: true, until }
    }

    pub(super) fn advice(text: &str, now: f64) -> Self {
        Self { refused: false, ..Self::refusal(text.into(), None, now) }
    }
}
