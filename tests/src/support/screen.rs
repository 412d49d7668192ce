//! A player's eyes and hands, for a real window or a real page.

use std::{fs, path::PathBuf, time::Duration};

use spider_engine::Move;
use tokio::time::{Instant, sleep};

use super::PATIENCE;

pub(crate) type Point = (f64, f64);

/// Long enough that the app takes the next tap as meant, and not as half of a double click.
const THINKING: Duration = Duration::from_millis(550);

/// One entry of the app's read-only list of what is on the screen.
#[derive(Clone, Debug)]
pub(crate) struct Widget {
    pub(crate) label: String,
    pub(crate) centre: Point,
    pub(crate) size: Point,
}

/// Where a screenshot is kept for people to look at.
pub(crate) fn screenshot_path(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("screenshots");
    fs::create_dir_all(&folder).unwrap();
    folder.join(format!("{name}.png"))
}

pub(crate) trait Screen {
    /// The app's list as JSON, once it has drawn a frame.
    async fn probe(&mut self) -> Option<String>;
    /// Presses at one point, and lets go at another.
    async fn drag(&mut self, from: Point, to: Point);
    async fn capture(&mut self, name: &str);

    async fn widgets(&mut self) -> Vec<Widget> {
        let json = self.probe().await.unwrap_or("[]".into());
        let entries: Vec<(String, f64, f64, f64, f64)> = serde_json::from_str(&json).unwrap();
        let widget = |(label, left, top, right, bottom)| Widget {
            label,
            centre: (f64::midpoint(left, right), f64::midpoint(top, bottom)),
            size: (right - left, bottom - top),
        };
        entries.into_iter().map(widget).collect()
    }

    /// Looks again and again until `pick` finds what it wants.
    async fn watch<T>(&mut self, what: &str, pick: impl Fn(&[Widget]) -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let widgets = self.widgets().await;
            if let Some(found) = pick(&widgets) {
                return found;
            }
            if Instant::now() > deadline {
                self.capture("failure").await;
                panic!(
                    "no {what:?} among {:?}",
                    widgets.iter().map(|it| &it.label).collect::<Vec<_>>()
                );
            }
            sleep(Duration::from_millis(20)).await;
        }
    }

    /// The thing with this label, or else one whose label starts so.
    async fn find(&mut self, label: &str) -> Widget {
        self.watch(label, |widgets| {
            let matching = widgets.iter().filter(|widget| widget.label.starts_with(label));
            matching.min_by_key(|widget| widget.label != label).cloned()
        })
        .await
    }

    /// Waits until no label starts so.
    async fn lose(&mut self, label: &str) {
        let is_gone = |all: &[Widget]| all.iter().all(|it| !it.label.starts_with(label));
        self.watch(&format!("end of {label}"), |all| is_gone(all).then_some(())).await;
    }

    /// Waits for the thing to stand still, since a new dialog takes a few frames to find its place.
    async fn click(&mut self, label: &str) {
        let mut at = None;
        while at.replace(self.find(label).await.centre) != at {
            sleep(THINKING).await;
        }
        self.drag(at.unwrap(), at.unwrap()).await;
    }

    async fn screenshot(&mut self, name: &str) {
        sleep(Duration::from_millis(900)).await;
        self.capture(name).await;
    }

    /// Every card on the table, sorted.
    async fn board(&mut self) -> Vec<String> {
        self.watch("a board with every card known", |widgets| {
            let labels = widgets.iter().map(|widget| widget.label.clone());
            let is_of_a_column = |it: &String| it.starts_with("Column ") && it.contains(", ");
            let mut cards: Vec<_> = labels.filter(is_of_a_column).collect();
            cards.sort();
            let known = !cards.iter().any(|card| card.ends_with("turning up"));
            (known && !cards.is_empty()).then_some(cards)
        })
        .await
    }

    /// Where to press to pick up the last `count` cards of a column.
    async fn grip(&mut self, column: usize, count: usize) -> Point {
        let prefix = format!("Column {}, ", column + 1);
        let mut cards = self.widgets().await;
        cards.retain(|card| card.label.starts_with(&prefix));
        cards.sort_by(|a, b| b.centre.1.total_cmp(&a.centre.1));
        cards[count - 1].centre
    }

    async fn play(&mut self, moves: &[Move]) {
        // A new window draws its first frames before it is on the screen.
        self.board().await;
        sleep(Duration::from_secs(1)).await;
        for next in moves {
            self.board().await;
            let before = self.find("Moves: ").await.label;
            let (from, to) = match next {
                Move::Shift(shift) => {
                    let (from, to, count) = shift.parts();
                    (self.grip(from, count).await, self.grip(to, 1).await)
                }
                _ => {
                    sleep(THINKING).await;
                    [self.find("Stock").await.centre; 2].into()
                }
            };
            self.drag(from, to).await;
            let made =
                |widgets: &[Widget]| widgets.iter().all(|it| it.label != before).then_some(());
            self.watch(&format!("move {next}"), made).await;
        }
    }
}
