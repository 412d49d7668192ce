use spider_engine::{Board, Column, Move, Suit, View};

/// What some moves do, as far as the player can tell beforehand. A deal's cards play no part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effects {
    /// Whether they win the game.
    pub wins: bool,
    /// How many runs they complete.
    pub runs: u8,
    /// How many more columns are empty. It is negative if they fill some.
    pub gaps: i8,
    /// Whether they turn up a card.
    pub turns: bool,
    /// The suit in which they link most cards, if they make more links than they break.
    pub joins: Option<Suit>,
    /// Whether they end with a deal.
    pub deals: bool,
}

impl Effects {
    /// The effects of as many of the moves as are legal.
    pub fn of(view: &View, moves: &[Move]) -> Self {
        let mut end = view.clone();
        _ = moves
            .iter()
            .take_while(|&&next| next != Move::Deal)
            .try_for_each(|&next| end.play(next));
        let (before, after) = (view.board(), end.board());
        let gaps = |board: &Board| board.columns().iter().filter(|it| it.is_empty()).count() as i8;
        let face_down =
            |board: &Board| board.columns().iter().map(Column::face_down).sum::<usize>();
        let gains = Suit::ALL.map(|suit| (links(after, suit) - links(before, suit), suit));
        let is_a_gain = gains.iter().map(|(gain, _)| gain).sum::<i32>() > 0;
        Self {
            wins: after.is_won(),
            runs: after.runs().saturating_sub(before.runs()),
            gaps: gaps(after) - gaps(before),
            turns: face_down(after) < face_down(before),
            joins: gains.into_iter().max().filter(|_| is_a_gain).map(|(_, suit)| suit),
            deals: moves.contains(&Move::Deal),
        }
    }
}

/// On the table, and in the runs that have left it.
fn links(board: &Board, suit: Suit) -> i32 {
    let complete = board.complete_runs().iter().map(|run| &run[..]);
    let pairs =
        board.columns().iter().map(Column::face_up).chain(complete).flat_map(|it| it.windows(2));
    let cards = pairs.filter_map(|pair| board.card(pair[0]).zip(board.card(pair[1])));
    cards.filter(|(under, over)| under.suit == suit && over.links_to(*under)).count() as i32
}
