use egui::{Color32, Painter, Pos2};

use super::pen::{Pen, Point, arc};

const WEIGHT: f32 = 0.22;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Icon {
    Undo,
    Redo,
    Restart,
    Hint,
    Star,
    Deal,
    Flag,
    Menu,
    More,
    Close,
    Tick,
    Crown,
    Chat,
    Play,
    Pause,
    Previous,
    Next,
}

impl Icon {
    pub(crate) fn paint(self, painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
        let mut shapes = Vec::new();
        let mut pen = Pen::around(&mut shapes, centre, radius);
        let mut line = |points: &[Point]| pen.line(points, WEIGHT, colour);
        match self {
            Self::Undo | Self::Redo => {
                let side = if self == Self::Undo { 1.0 } else { -1.0 };
                let bend = arc((0.25, 0.2), 0.58, -0.25, 0.25);
                let shaft = [(-0.75, -0.38)].into_iter().chain(bend).chain([(-0.4, 0.78)]);
                line(&shaft.map(|(x, y)| (side * x, y)).collect::<Vec<_>>());
                line(&[(-0.35, -0.85), (-0.82, -0.38), (-0.35, 0.09)].map(|(x, y)| (side * x, y)));
            }
            Self::Restart => {
                line(&arc((0.0, 0.0), 0.78, -0.42, 0.45));
                line(&[(-0.82, -0.92), (-0.78, -0.3), (-0.16, -0.3)]);
            }
            Self::Hint => {
                line(
                    &[
                        vec![(-0.28, 0.5)],
                        arc((0.0, -0.3), 0.6, 0.35, 1.15),
                        vec![(0.28, 0.5), (-0.39, 0.5)],
                    ]
                    .concat(),
                );
                line(&[(-0.24, 0.88), (0.24, 0.88)]);
            }
            Self::Star => {
                let corner = |index: u8| {
                    let (sin, cos) = (f32::from(index) * std::f32::consts::TAU / 10.0).sin_cos();
                    let reach = if index.is_multiple_of(2) { 0.95 } else { 0.48 };
                    (reach * sin, 0.08 - reach * cos)
                };
                line(&(0..=10).map(corner).collect::<Vec<_>>());
            }
            Self::Deal => {
                line(&[(-0.3, -0.85), (0.75, -0.85), (0.75, 0.45)]);
                pen.block((-0.75, -0.5), (0.4, 0.95), 0.16, colour);
            }
            Self::Flag => {
                line(&[(-0.6, -0.9), (-0.6, 0.95)]);
                pen.fill(&[(-0.6, -0.9), (0.9, -0.35), (-0.6, 0.2)], colour);
            }
            Self::Menu => [-0.6, 0.0, 0.6].into_iter().for_each(|y| line(&[(-0.8, y), (0.8, y)])),
            Self::More => {
                [-0.7, 0.0, 0.7].into_iter().for_each(|x| pen.disc((x, 0.0), 0.18, colour));
            }
            Self::Close => [-0.65, 0.65].into_iter().for_each(|x| line(&[(x, -0.65), (-x, 0.65)])),
            Self::Tick => line(&[(-0.75, 0.05), (-0.25, 0.55), (0.75, -0.55)]),
            Self::Chat => {
                let bubble = [
                    (-0.3, 0.45),
                    (0.9, 0.45),
                    (0.9, -0.75),
                    (-0.9, -0.75),
                    (-0.9, 0.45),
                    (-0.6, 0.45),
                    (-0.6, 0.9),
                ];
                line(&[&bubble[..], &[(-0.15, 0.45)]].concat());
            }
            Self::Play => pen.fill(&[(-0.6, -0.85), (0.85, 0.0), (-0.6, 0.85)], colour),
            Self::Pause => [-0.7, 0.2]
                .into_iter()
                .for_each(|x| pen.block((x, -0.8), (x + 0.5, 0.8), 0.1, colour)),
            Self::Previous => line(&[(0.35, -0.7), (-0.35, 0.0), (0.35, 0.7)]),
            Self::Next => line(&[(-0.35, -0.7), (0.35, 0.0), (-0.35, 0.7)]),
            Self::Crown => {
                let points = [
                    (-0.8, 0.7),
                    (-1.0, -0.5),
                    (-0.42, 0.0),
                    (0.0, -0.8),
                    (0.42, 0.0),
                    (1.0, -0.5),
                    (0.8, 0.7),
                ];
                pen.fill(&[&[(0.0, 0.7)], &points[..]].concat(), colour);
            }
        }
        painter.extend(shapes);
    }
}
