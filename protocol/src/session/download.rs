//! Fetching a race's export, one page after another.

use spider_engine::MAX_FILE_BYTES;

use super::{Event, Session};
use crate::{ClientMessage, Problem, ProblemCode, RaceId};

pub(super) struct Download {
    race: RaceId,
    next_page: u32,
    text: String,
}

impl Session {
    /// Starts to fetch a finished race's export, in place of any other. It survives a reconnect,
    /// and ends in [`Event::Export`].
    pub fn fetch_export(&mut self, race: RaceId) {
        self.download = Some(Download { race, next_page: 0, text: String::new() });
        self.ask_for_page();
    }

    pub(super) fn ask_for_page(&mut self) {
        if let Some(Download { race, next_page: page, .. }) = self.download {
            self.request(&ClientMessage::Export { race, page });
        }
    }

    pub(super) fn take_page(&mut self, race: RaceId, page: u32, pages: u32, text: &str) {
        let Some(mut download) =
            self.download.take_if(|it| (it.race, it.next_page) == (race, page))
        else {
            return;
        };
        download.text.push_str(text);
        download.next_page += 1;
        if download.text.len() > MAX_FILE_BYTES || text.is_empty() {
            let problem = Problem::new(ProblemCode::Limit, "The server's export makes no sense.");
            self.events.push_back(Event::Export(race, Err(problem)));
        } else if download.next_page >= pages {
            self.events.push_back(Event::Export(race, Ok(download.text)));
        } else {
            self.download = Some(download);
            self.ask_for_page();
        }
    }

    pub(super) fn drop_download(&mut self, race: RaceId, problem: Problem) {
        if self.download.take_if(|download| download.race == race).is_some() {
            self.events.push_back(Event::Export(race, Err(problem)));
        }
    }
}
