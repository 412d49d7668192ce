use spider_engine::Move;

/// A place on a [`Trail`].
#[derive(Clone, Copy, Default)]
pub(crate) struct Mark {
    /// One more than the index of the last move, or 0 at the start.
    end: u32,
    /// How many moves lead here.
    pub(crate) moves: u32,
}

/// Every line that a search has kept, as a tree of moves.
#[derive(Default)]
pub(crate) struct Trail(Vec<(u32, Move)>);

impl Trail {
    pub(crate) fn extend(&mut self, from: Mark, next: Move) -> Mark {
        self.0.push((from.end, next));
        Mark { end: self.0.len() as u32, moves: from.moves + 1 }
    }

    pub(crate) fn line_to(&self, mark: Mark) -> Vec<Move> {
        let mut line = Vec::new();
        let mut end = mark.end as usize;
        while end > 0 {
            let (earlier, last) = self.0[end - 1];
            line.push(last);
            end = earlier as usize;
        }
        line.reverse();
        line
    }
}
