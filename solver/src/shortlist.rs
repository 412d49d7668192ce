/// Keeps the `width` items with the lowest keys, and one of each key.
///
/// Equal keys must mean interchangeable items; of those, the first offered is kept. So the result
/// does not depend on the standard library's sorting algorithm.
pub(crate) struct Shortlist<T> {
    items: Vec<(u64, T)>,
    width: usize,
    /// Keys from this one up can no longer make the list.
    bar: u64,
}

impl<T> Shortlist<T> {
    pub(crate) fn new(width: usize) -> Self {
        Self { items: Vec::new(), width, bar: u64::MAX }
    }

    pub(crate) fn wants(&self, key: u64) -> bool {
        key < self.bar
    }

    pub(crate) fn offer(&mut self, key: u64, item: T) {
        self.items.push((key, item));
        if self.items.len() >= 3 * self.width {
            self.trim();
        }
    }

    /// Empties the list. Gives its items, best first, and whether any had to be left out.
    pub(crate) fn take(&mut self) -> (impl Iterator<Item = T>, bool) {
        self.trim();
        let overflowed = std::mem::replace(&mut self.bar, u64::MAX) != u64::MAX;
        (self.items.drain(..).map(|(_, item)| item), overflowed)
    }

    fn trim(&mut self) {
        self.items.sort_by_key(|&(key, _)| key);
        self.items.dedup_by_key(|&mut (key, _)| key);
        if let Some(&(key, _)) = self.items.get(self.width) {
            self.bar = key;
            self.items.truncate(self.width);
        }
    }
}
