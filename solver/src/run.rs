use spider_engine::Card;

pub(crate) const KING: u8 = 13;

/// Cards of one suit in descending order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Run {
    /// The last card: its suit times 16, plus its rank.
    pub(crate) last: u8,
    pub(crate) len: u8,
}

impl Run {
    /// A card that has turned up and has not been seen. Nothing fits on it.
    pub(crate) const UNKNOWN: Self = Self { last: 15, len: 1 };

    pub(crate) fn of(card: Card) -> Self {
        Self { last: card.suit as u8 * 16 + card.rank.number(), len: 1 }
    }

    pub(crate) fn suit(self) -> u8 {
        self.last >> 4
    }

    /// The rank of the last card. It is 0 for no cards.
    pub(crate) fn low(self) -> u8 {
        self.last & 15
    }

    /// The rank that the run must be put on.
    pub(crate) fn needs(self) -> u8 {
        self.low() + self.len
    }

    /// The last `len` cards.
    pub(crate) fn tail(self, len: u8) -> Self {
        Self { len, ..self }
    }

    /// All but the last `count` cards.
    pub(crate) fn without(self, count: u8) -> Self {
        Self { last: self.last + count, len: self.len - count }
    }

    pub(crate) fn links_to(self, under: Self) -> bool {
        self.last + self.len == under.last
    }

    /// Whether the two together go from king to ace.
    pub(crate) fn completes(self, under: Self) -> bool {
        self.links_to(under) && under.len + self.len == KING
    }
}
