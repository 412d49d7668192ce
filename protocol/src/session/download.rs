//! Fetching a race's export, one page after another.

use std::time::Duration;

use spider_engine::MAX_FILE_BYTES;

use super::Event;
use crate::{ClientMessage, Problem, ProblemCode, RaceId};

/// Pages that may be asked for without a wait. They use half of what a server takes at once.
const PAGE_BURST: u32 = 50;
/// After those, this leaves a sixth of the server's rate for the player's moves and requests.
const PAGE_EVERY: Duration = Duration::from_millis(60);

const RESTARTS: u32 = 3;

#[derive(Clone, Default)]
pub(super) struct Downloads {
    current: Option<Download>,
    /// When the pages that have come so far will no longer count against the server's rate.
    paid_at: Duration,
}

#[derive(Clone)]
struct Download {
    race: RaceId,
    next_page: u32,
    /// How many pages it was last said to have.
    pages: u32,
    /// How often it has been started afresh.
    restarts: u32,
    text: String,
    /// When the next page is to be asked for, if that is still to be done.
    due: Option<Duration>,
}

impl Downloads {
    pub(super) fn start(&mut self, race: RaceId) {
        let due = Some(Duration::ZERO);
        self.current =
            Some(Download { race, next_page: 0, pages: 0, restarts: 0, text: String::new(), due });
    }

    /// A new connection brings no answer to what was asked on the last.
    pub(super) fn ask_again(&mut self) {
        if let Some(download) = &mut self.current {
            download.due = Some(Duration::ZERO);
        }
    }

    pub(super) fn due(&self) -> Option<Duration> {
        self.current.as_ref()?.due
    }

    pub(super) fn poll_request(&mut self, now: Duration) -> Option<ClientMessage> {
        let download = self.current.as_mut()?;
        download.due.take_if(|due| *due <= now)?;
        Some(ClientMessage::Export { race: download.race, page: download.next_page })
    }

    /// Gives the outcome, if this page ends the download.
    pub(super) fn take_page(
        &mut self,
        now: Duration,
        race: RaceId,
        page: u32,
        pages: u32,
        text: &str,
    ) -> Option<Event> {
        self.paid_at = self.paid_at.max(now) + PAGE_EVERY;
        let mut download = self.current.take_if(|it| (it.race, it.next_page) == (race, page))?;
        if std::mem::replace(&mut download.pages, pages) != pages && page > 0 {
            let problem = Problem::new(ProblemCode::NotNow, "The race keeps changing. Try again.");
            return (!self.restart(&download)).then_some(Event::Export(race, Err(problem)));
        }
        download.text.push_str(text);
        download.next_page += 1;
        if download.text.len() > MAX_FILE_BYTES || text.is_empty() {
            let problem = Problem::new(ProblemCode::Limit, "The server's export makes no sense.");
            return Some(Event::Export(race, Err(problem)));
        }
        if download.next_page >= pages {
            return Some(Event::Export(race, Ok(download.text)));
        }
        download.due = Some(self.paid_at.saturating_sub(PAGE_EVERY * PAGE_BURST));
        self.current = Some(download);
        None
    }

    pub(super) fn fail(&mut self, race: RaceId, problem: Problem) -> Option<Event> {
        let download = self.current.take_if(|download| download.race == race)?;
        (!self.restart(&download)).then_some(Event::Export(race, Err(problem)))
    }

    /// An open race's export changes with each attempt, and when it settles. Says whether a
    /// download that was partly done has been started afresh.
    fn restart(&mut self, old: &Download) -> bool {
        let restarts = old.next_page > 0 && old.restarts < RESTARTS;
        if restarts {
            let (text, due) = (String::new(), Some(Duration::ZERO));
            self.current =
                Some(Download { next_page: 0, restarts: old.restarts + 1, text, due, ..*old });
        }
        restarts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_export_that_keeps_changing_is_given_up_and_never_spliced() {
        let (mut downloads, race) = (Downloads::default(), RaceId(1));
        downloads.start(race);
        let outcome = (3..100).find_map(|pages| {
            downloads.take_page(Duration::ZERO, race, 0, pages, "old");
            downloads.take_page(Duration::ZERO, race, 1, 2, "new")
        });
        assert!(
            matches!(outcome, Some(Event::Export(_, Err(it))) if it.code == ProblemCode::NotNow)
        );
    }
}
