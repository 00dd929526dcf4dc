//! Small drawings made of primitives: markers, arrows and measures.

use super::{Marker, Point, Role, Scene, Series, Style, Text, pt};

impl Text {
    /// Moved from its place in the direction `away`, until all of it is `gap` clear of a line across that direction.
    pub fn aside(self, away: Point, gap: f64) -> Self {
        let away = away.normalize_or(Point::X);
        let reach = away.abs().dot(pt(self.width(), self.size) / 2.0);
        Self { at: self.at + away * (gap + reach), ..self }.centered()
    }
}

/// Its four points lie on the diagonals, so that it cannot be taken for the diamond.
#[rustfmt::skip]
const STAR: [Point; 8] = [
    pt(-1.4, -1.4), pt(0.0, -0.55), pt(1.4, -1.4), pt(0.55, 0.0),
    pt(1.4, 1.4), pt(0.0, 0.55), pt(-1.4, 1.4), pt(-0.55, 0.0),
];

impl Scene {
    /// A marker about `radius` in size at each of `points`.
    pub fn markers(&mut self, points: &[Point], marker: Marker, radius: f64, style: Style) {
        let corners: &[Point] = match marker {
            Marker::Circle => return self.circles(points.to_vec(), radius, style),
            Marker::Square => &[pt(-0.9, -0.9), pt(0.9, -0.9), pt(0.9, 0.9), pt(-0.9, 0.9)],
            Marker::Diamond => &[pt(0.0, -1.3), pt(1.3, 0.0), pt(0.0, 1.3), pt(-1.3, 0.0)],
            Marker::Up => &[pt(0.0, -1.3), pt(1.2, 0.9), pt(-1.2, 0.9)],
            Marker::Down => &[pt(0.0, 1.3), pt(-1.2, -0.9), pt(1.2, -0.9)],
            Marker::Star => &STAR,
        };
        let bounds = self.visible().grown(2.0 * radius);
        let mut outlines = Vec::new();
        for &point in points.iter().filter(|&&point| bounds.contains(point)) {
            outlines.push(corners.iter().map(|&corner| point + corner * radius).collect());
        }
        self.polygons(outlines, style);
    }

    /// A line through the results of steps. Each gets a marker, unless they are too close to tell apart.
    pub fn steps(&mut self, points: &[Point], spacing: f64, series: Series) {
        self.line(points, series.style);
        if spacing >= 7.0 {
            self.markers(points, series.marker, (spacing / 3.5).min(4.0), series.role().fill());
        }
    }

    /// An arrow whose head shrinks with it, so that a short one keeps its true length.
    pub fn arrow(&mut self, from: Point, to: Point, style: Style) {
        let Some(along) = (to - from).try_normalize() else { return };
        let head = (4.0 + 2.6 * style.width).min(from.distance(to) * 0.7);
        let (base, wing) = (to - along * head, along.perp() * head * 0.42);
        self.line(&[from, base], style);
        self.polygon(&[to, base + wing, base - wing], style.role.fill().alpha(style.alpha));
    }

    /// A line with a bar across each end, which measures a gap.
    pub fn measure(&mut self, from: Point, to: Point, role: Role) {
        let Some(along) = (to - from).try_normalize() else { return };
        let bar = along.perp() * 4.0;
        self.segments(&[[from, to], [from - bar, from + bar], [to - bar, to + bar]], role.line(1.25));
    }
}
