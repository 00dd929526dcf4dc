//! What all figures share. A figure's file starts with `use super::frame::*`.

mod history;
mod keys;
mod param;
mod player;
mod report;
mod rule;
mod trace;
mod view;
mod widget;

pub use history::History;
pub use keys::{Key, Keys};
pub(crate) use param::params;
pub use param::{FromValue, Kind, Param};
pub use player::Player;
pub use report::{Data, Reading, Report, Table, cap_warning};
pub use rule::{RIVALS, Rival, Rule, Yours};
pub use trace::{Playhead, Trace, rows_by_rate};
pub use view::ViewSpec;
pub(crate) use view::views;
pub use widget::{Action, Spec, Widget};

pub use crate::number::{exact as digits, fixed, quantity, short, signed};
pub use crate::scene::*;
