//! Box2D, whose world multiplies a force by the time that it is stepped by.
//!
//! Checked against the reference for `b2Body_ClearForces`: a step of the world clears the forces.

use super::facts::{Meaning::*, *};
use crate::script::Language;

#[rustfmt::skip]
pub const ENGINE: Engine = Engine {
    languages: &[Language::C],
    signs: &["b2Vec2", "b2Body", "b2World"],
    facts: &[
        (&[".ApplyForce", ".ApplyForceToCenter", ".ApplyTorque"], Moves("velocity", Amount::At(0), Times::Dt)),
        (&[".ApplyLinearImpulse", ".ApplyLinearImpulseToCenter"], Moves("velocity", Amount::At(0), Times::One)),
        (&["b2World_Step"], Moves("time", Amount::At(1), Times::One)),
        (&[".SetLinearVelocity", ".SetAngularVelocity"], Rate),
    ],
    ..Engine::PLAIN
};
