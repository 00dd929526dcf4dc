//! The code module: the checker, the exercises, and the classes for programs.

mod check;
mod drawing;
mod exercise;
mod game;
mod numbers;
mod plot;
mod project;
mod question;
mod rule;
mod simulator;
mod task;
mod world;
