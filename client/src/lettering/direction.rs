//! Lines of mixed direction, by Unicode's bidirectional algorithm.

use std::ops::Range;

use egui::{
    Galley,
    epaint::{FontsView, text::ByteIndex},
    text::{LayoutJob, LayoutSection, TextWrapping},
};
use unicode_bidi::{BidiClass, BidiInfo, ParagraphInfo, bidi_class};
use unicode_segmentation::UnicodeSegmentation;

use crate::language::is_right_to_left;

/// The pairs that are mirrored in right-to-left text, of those that the fonts have.
const MIRRORED: [[&str; 2]; 6] =
    [["(", ")"], ["[", "]"], ["{", "}"], ["<", ">"], ["«", "»"], ["‹", "›"]];

/// The same text in as much space, as a job that reads rightly when it is drawn from left to right.
pub(super) fn in_visual_order(fonts: &mut FontsView<'_>, galley: &Galley) -> LayoutJob {
    let (logical, mut rows) = (&*galley.job, Vec::new());
    let text = Bidi { job: logical, info: BidiInfo::new(&logical.text, None) };
    let paragraphs = &text.info.paragraphs;
    for (index, paragraph) in paragraphs.iter().enumerate() {
        // Words may wrap otherwise in this order. Unless the text is cut, later paragraphs keep a row each.
        let kept = if galley.elided { 0 } else { paragraphs.len() - index - 1 };
        let mut rest = paragraph.range.clone();
        while !rest.is_empty() && (!galley.elided || rows.len() < galley.rows.len()) {
            let is_last = rows.len() + 1 + kept >= galley.rows.len();
            let end = match (is_last, galley.elided) {
                (true, false) => rest.end,
                _ => text.end_of_line(fonts, paragraph, rest.clone(), is_last),
            };
            rows.push((paragraph, rest.start..end, is_last && end < rest.end));
            rest.start = end;
        }
    }
    let mut job = text.empty_job();
    for (index, (paragraph, line, is_cut)) in rows.into_iter().enumerate() {
        if index > 0 {
            text.push(&mut job, line.start, "\n");
        }
        text.push_line(&mut job, paragraph, line, is_cut);
    }
    job
}

struct Bidi<'a> {
    job: &'a LayoutJob,
    info: BidiInfo<'a>,
}

impl Bidi<'_> {
    /// Lines are broken in the order of reading, after a space if that fits.
    fn end_of_line(
        &self,
        fonts: &mut FontsView<'_>,
        paragraph: &ParagraphInfo,
        rest: Range<usize>,
        is_cut: bool,
    ) -> usize {
        let letters = self.job.text[rest.clone()].grapheme_indices(true);
        let ends: Vec<usize> = letters.map(|(at, letter)| rest.start + at + letter.len()).collect();
        let fitting = ends.partition_point(|&end| {
            let mut job = self.empty_job();
            self.push_line(&mut job, paragraph, rest.start..end, is_cut);
            fonts.layout_job(job).size().x <= self.job.wrap.max_width + 0.5
        });
        let end = ends[fitting.max(1) - 1];
        let space = self.job.text[rest.start..end].rfind(' ').filter(|_| !is_cut && end < rest.end);
        space.map_or(end, |at| rest.start + at + 1)
    }

    fn push_line(
        &self,
        job: &mut LayoutJob,
        paragraph: &ParagraphInfo,
        line: Range<usize>,
        is_cut: bool,
    ) {
        let line = line.start..line.start + self.job.text[line].trim_end().len();
        if line.is_empty() {
            return;
        }
        let (levels, runs) = self.info.visual_runs(paragraph, line.clone());
        for run in runs {
            let is_reversed = levels[run.start].is_rtl();
            let mut pieces = pieces(&self.job.text, run.clone(), is_reversed);
            if is_cut && run.end == line.end {
                pieces.push((run.end - 1, "…"));
            }
            if is_reversed {
                pieces.reverse();
            }
            for (at, piece) in pieces {
                self.push(job, at, if is_reversed { mirrored(piece) } else { piece });
            }
        }
    }

    fn empty_job(&self) -> LayoutJob {
        let LayoutJob { first_row_min_height, halign, .. } = *self.job;
        let wrap = TextWrapping::no_max_width();
        LayoutJob { first_row_min_height, halign, wrap, ..LayoutJob::default() }
    }

    /// egui shapes each section by itself. This one looks as the text did at a byte.
    fn push(&self, job: &mut LayoutJob, at: usize, piece: &str) {
        let sections = &self.job.sections;
        let Some(like) = sections.iter().rfind(|it| it.byte_range.start <= ByteIndex(at)) else {
            return;
        };
        let leading_space = if job.sections.is_empty() { sections[0].leading_space } else { 0.0 };
        let start = ByteIndex(job.text.len());
        job.text.push_str(piece);
        let byte_range = start..ByteIndex(job.text.len());
        job.sections.push(LayoutSection { leading_space, byte_range, ..like.clone() });
    }
}

/// Cuts a run of one direction into pieces that egui lays out rightly, each with its first byte.
/// The shaper reverses a right-to-left word itself, and would do so to Arabic digits too.
fn pieces(text: &str, run: Range<usize>, is_reversed: bool) -> Vec<(usize, &str)> {
    let is_letter = |it: char| matches!(bidi_class(it), BidiClass::R | BidiClass::AL);
    let is_digit = |it: char| is_right_to_left(it) || ('۰'..='۹').contains(&it);
    let (mut pieces, mut last_joins) = (Vec::<Range<usize>>::new(), false);
    for (at, letter) in text[run.clone()].grapheme_indices(true) {
        let joins = if is_reversed {
            letter.starts_with(is_letter)
        } else {
            !letter.starts_with(is_digit) && letter != " "
        };
        let range = run.start + at..run.start + at + letter.len();
        match pieces.last_mut() {
            Some(last) if joins && last_joins => last.end = range.end,
            _ => pieces.push(range),
        }
        last_joins = joins;
    }
    pieces.into_iter().map(|piece| (piece.start, &text[piece])).collect()
}

fn mirrored(piece: &str) -> &str {
    let other = |pair: &[&'static str; 2]| Some(pair[1 - pair.iter().position(|it| *it == piece)?]);
    MIRRORED.iter().find_map(other).unwrap_or(piece)
}

#[cfg(test)]
mod tests {
    use egui::{Color32, Context, FontId, RawInput};
    use rand::{RngExt, SeedableRng, seq::IndexedRandom};

    use super::*;
    use crate::lettering::Script;

    fn with_fonts(mut test: impl FnMut(&mut FontsView<'_>)) {
        let ctx = Context::default();
        crate::lettering::install(&ctx);
        Script::Hebrew.fonts()[0].install(&ctx, include_bytes!("../../fonts/hebrew.ttf"));
        Script::Arabic.fonts()[0].install(&ctx, include_bytes!("../../fonts/arabic.ttf"));
        ctx.run_ui(RawInput::default(), |ui| ui.fonts_mut(&mut test))
            .drop_without_applying_deltas();
    }

    fn reordered(fonts: &mut FontsView<'_>, text: &str, width: f32, rows: usize) -> LayoutJob {
        let mut job =
            LayoutJob::simple(text.into(), FontId::proportional(14.0), Color32::WHITE, width);
        job.wrap.max_rows = rows;
        let galley = fonts.layout_job(job);
        in_visual_order(fonts, &galley)
    }

    #[test]
    fn words_and_figures_stand_from_left_to_right_as_they_are_seen() {
        with_fonts(|fonts| {
            for (text, width, rows, seen) in [
                ("אב גד 12 wins", 500.0, 9, "wins| |12| |גד| |אב"),
                ("Bo: אב (גד)", 500.0, 9, "Bo:| |(|גד|)| |אב"),
                ("\u{2068}אב\u{2069} 12", 500.0, 9, "\u{2068}|אב|\u{2069}| |12"),
                ("عام ٢٠٢٦", 500.0, 9, "٢|٠|٢|٦| |عام"),
                ("אבג דהו זחט", 55.0, 9, "דהו| |אבג|\n|זחט"),
                ("אבג דהו זחט", 40.0, 1, "…|אבג"),
            ] {
                let job = reordered(fonts, text, width, rows);
                let pieces = job
                    .sections
                    .iter()
                    .map(|it| &job.text[it.byte_range.start.0..it.byte_range.end.0]);
                assert_eq!(pieces.collect::<Vec<_>>().join("|"), seen);
            }
        });
    }

    #[test]
    fn no_mixture_at_any_width_loses_a_letter() {
        let letters = [
            "א", "ב", "ع", "لا", "\u{64e}", "a", "1", "٢", " ", " ", "\n", "-", "\u{2068}",
            "\u{2069}", "\u{200d}",
        ];
        let sorted = |text: &str| {
            let mut all: Vec<char> = text.chars().filter(|it| it.is_alphanumeric()).collect();
            all.sort_unstable();
            all
        };
        let mut dice = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        with_fonts(|fonts| {
            for _ in 0..300 {
                let text: String = (0..24).map(|_| *letters.choose(&mut dice).unwrap()).collect();
                let width = dice.random_range(1.0..120.0);
                assert_eq!(
                    sorted(&reordered(fonts, &text, width, 99).text),
                    sorted(&text),
                    "{text:?}"
                );
                reordered(fonts, &text, width, 1);
            }
        });
    }
}
