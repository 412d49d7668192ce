use egui::{Color32, Pos2, Rect, Shape, Stroke, Vec2, pos2};

/// A point in a drawing's own units.
pub(crate) type Point = (f32, f32);

/// The radius of a card's corners.
pub(crate) fn corner_radius(card: Rect) -> f32 {
    (card.width() * 0.075).round().max(2.0)
}

/// Draws in units of its own, scaled and placed on the screen.
pub(crate) struct Pen<'a> {
    shapes: &'a mut Vec<Shape>,
    origin: Pos2,
    scale: Vec2,
    /// Multiplies every colour.
    tint: Color32,
}

impl<'a> Pen<'a> {
    /// Spans a card with 100 by 140 units.
    pub(crate) fn on_card(shapes: &'a mut Vec<Shape>, card: Rect, tint: Color32) -> Self {
        Self { shapes, origin: card.min, scale: card.size() / Vec2::new(100.0, 140.0), tint }
    }

    /// Spans -1 to 1 around a centre.
    pub(crate) fn around(shapes: &'a mut Vec<Shape>, centre: Pos2, radius: f32) -> Self {
        Self { shapes, origin: centre, scale: Vec2::splat(radius), tint: Color32::WHITE }
    }

    /// A pen that spans -1 to 1 around one of this one's points. A negative radius turns it over.
    pub(crate) fn at(&mut self, centre: Point, radius: f32) -> Pen<'_> {
        Pen {
            origin: self.place(centre),
            scale: self.scale * radius,
            tint: self.tint,
            shapes: self.shapes,
        }
    }

    /// Every corner must be in sight of the first, since the fill is a fan from there.
    pub(crate) fn fill(&mut self, corners: &[Point], colour: Color32) {
        let corners = corners.iter().map(|&corner| self.place(corner)).collect();
        self.shapes.push(Shape::convex_polygon(corners, colour * self.tint, Stroke::NONE));
    }

    pub(crate) fn line(&mut self, points: &[Point], width: f32, colour: Color32) {
        let points = points.iter().map(|&point| self.place(point)).collect();
        self.shapes.push(Shape::line(points, Stroke::new(self.length(width), colour * self.tint)));
    }

    pub(crate) fn disc(&mut self, centre: Point, radius: f32, colour: Color32) {
        self.shapes.push(Shape::circle_filled(
            self.place(centre),
            self.length(radius),
            colour * self.tint,
        ));
    }

    pub(crate) fn block(&mut self, min: Point, max: Point, radius: f32, colour: Color32) {
        let rect = Rect::from_two_pos(self.place(min), self.place(max));
        self.shapes.push(Shape::rect_filled(rect, self.length(radius), colour * self.tint));
    }

    fn place(&self, (x, y): Point) -> Pos2 {
        self.origin + pos2(x, y).to_vec2() * self.scale
    }

    fn length(&self, units: f32) -> f32 {
        units * self.scale.x.abs()
    }
}

/// A path of cubic Béziers: a start, then two controls and an end for each.
pub(crate) fn curve(start: Point, segments: &[[Point; 3]]) -> Vec<Point> {
    const STEPS: u8 = 9;
    let mut points = vec![start];
    let mut from = start;
    for &[first, second, to] in segments {
        points.extend((1..=STEPS).map(|step| {
            let t = f32::from(step) / f32::from(STEPS);
            let mix = |a: Point, b: Point| (a.0 + (b.0 - a.0) * t, a.1 + (b.1 - a.1) * t);
            let middle = mix(first, second);
            mix(mix(mix(from, first), middle), mix(middle, mix(second, to)))
        }));
        from = to;
    }
    points
}

/// Closes a half outline, which starts and ends on the line `x = axis`, with its mirror image.
pub(crate) fn mirrored(mut half: Vec<Point>, axis: f32) -> Vec<Point> {
    let other: Vec<Point> =
        half[1..half.len() - 1].iter().rev().map(|&(x, y)| (2.0 * axis - x, y)).collect();
    half.extend(other);
    half
}

/// Points along a circle, between two fractions of a turn clockwise from the right.
pub(crate) fn arc(centre: Point, radius: f32, from: f32, to: f32) -> Vec<Point> {
    let point = |step: u8| {
        let angle = (from + (to - from) * f32::from(step) / 16.0) * std::f32::consts::TAU;
        (centre.0 + radius * angle.cos(), centre.1 + radius * angle.sin())
    };
    (0..=16).map(point).collect()
}
