//! One colour for each concept, the same in prose, code, sliders and pictures.

use crate::motion::Integrator;

macro_rules! roles {
    ($($(#[$doc:meta])* $role:ident = $name:literal, $light:literal, $dark:literal;)*) => {
        /// What a colour means. The theme decides how it looks.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
        pub enum Role {
            $($(#[$doc])* #[serde(rename = $name)] $role,)*
        }

        impl Role {
            /// For each role in order: its CSS name, its light colour and its dark colour.
            pub const PALETTE: &[[&str; 3]] = &[$([$name, $light, $dark]),*];
        }
    };
}

// Every role from Muted to Warning has a contrast of 4.5 or more on Paper, Panel, Sky and Space, so it can be text.
roles! {
    /// The background.
    Paper = "paper", "#ffffff", "#15181e";
    /// A faintly shaded area, such as a field or a lane.
    Panel = "panel", "#f5f6f8", "#1d2129";
    Grid = "grid", "#e0e3e9", "#2f3541";
    /// Ticks, captions and scenery.
    Muted = "muted", "#626a78", "#9aa3b3";
    Ink = "ink", "#1c2029", "#e6e9ef";
    Position = "position", "#1c62cc", "#74b2ff";
    Velocity = "velocity", "#147a3b", "#5ad289";
    /// Also forces and impulses.
    Acceleration = "acceleration", "#b24f00", "#ffa654";
    /// dt, frame rates and clocks.
    Time = "time", "#7743c9", "#c3a1ff";
    /// The true answer.
    Exact = "exact", "#434a58", "#c6ccd8";
    Explicit = "explicit", "#cc2a47", "#ff8090";
    SemiImplicit = "semi-implicit", "#00758a", "#45d0e2";
    Implicit = "implicit", "#856800", "#e3c54f";
    Verlet = "verlet", "#ad2f9c", "#f38fe3";
    Rk4 = "rk4", "#4a4ed4", "#a3aaff";
    /// A low frame rate, where several are compared. A middling one is `Time`.
    Slow = "slow", "#b82f72", "#ff8fc0";
    /// A high frame rate.
    Fast = "fast", "#1a6f9e", "#6cc6f5";
    /// Something has gone wrong.
    Warning = "warning", "#c42b1c", "#ff8b78";
    /// Scenery, which stands for no concept.
    Sky = "sky", "#edf5fd", "#182233";
    Cloud = "cloud", "#ffffff", "#222e43";
    Space = "space", "#f3f4fa", "#0d111c";
    Grass = "grass", "#86c06c", "#4c8a57";
    Earth = "earth", "#dccdb1", "#3d372f";
    Stone = "stone", "#a3abb9", "#667085";
    Wood = "wood", "#d4a05e", "#b58546";
    Flame = "flame", "#ffc83d", "#ffe9a3";
    /// White and black in either theme, for eyes, highlights and shadows.
    Shine = "shine", "#ffffff", "#ffffff";
    Shade = "shade", "#1c2029", "#10131a";
}

impl Role {
    pub const fn fill(self) -> Style {
        self.line(0.0)
    }

    pub const fn line(self, width: f64) -> Style {
        Style { role: self, width, dash: Dash::Solid, alpha: 1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dash {
    Solid,
    Dashed,
    Dotted,
    DashDot,
    Long,
}

impl Dash {
    /// Lengths of line and gap, for lines with round ends.
    pub const fn pattern(self) -> &'static [f64] {
        match self {
            Self::Solid => &[],
            Self::Dashed => &[4.0, 5.0],
            Self::Dotted => &[0.1, 4.5],
            Self::DashDot => &[8.0, 5.0, 0.1, 5.0],
            Self::Long => &[11.0, 6.0],
        }
    }
}

/// How a shape is painted: filled if `width` is zero, and otherwise outlined.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub role: Role,
    pub width: f64,
    pub dash: Dash,
    pub alpha: f64,
}

impl Style {
    /// The true answer is always a thin dashed line.
    pub const EXACT: Self = Role::Exact.line(1.5).dash(Dash::Dashed);

    pub const fn dash(self, dash: Dash) -> Self {
        Self { dash, ..self }
    }

    pub const fn alpha(self, alpha: f64) -> Self {
        Self { alpha, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Circle,
    Square,
    Diamond,
    Up,
    Down,
    Star,
}

/// The look of one line among several. Dash and marker tell it apart without colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Series {
    pub style: Style,
    pub marker: Marker,
}

impl Series {
    /// A low, a middling and a high frame rate, and then uneven frames.
    pub const RATES: [Self; 4] = [
        Self::new(Role::Slow, Dash::Solid, Marker::Square),
        Self::new(Role::Time, Dash::Long, Marker::Circle),
        Self::new(Role::Fast, Dash::DashDot, Marker::Diamond),
        Self::new(Role::Implicit, Dash::Dotted, Marker::Up),
    ];

    pub const fn new(role: Role, dash: Dash, marker: Marker) -> Self {
        Self { style: role.line(2.0).dash(dash), marker }
    }

    pub const fn of(integrator: Integrator) -> Self {
        match integrator {
            Integrator::Explicit => Self::new(Role::Explicit, Dash::Solid, Marker::Square),
            Integrator::SemiImplicit => Self::new(Role::SemiImplicit, Dash::Solid, Marker::Circle),
            Integrator::Implicit => Self::new(Role::Implicit, Dash::Long, Marker::Down),
            Integrator::Verlet => Self::new(Role::Verlet, Dash::DashDot, Marker::Diamond),
            Integrator::Rk4 => Self::new(Role::Rk4, Dash::Dotted, Marker::Up),
        }
    }

    pub const fn role(self) -> Role {
        self.style.role
    }
}
