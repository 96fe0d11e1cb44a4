//! The binary, through its command line.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod animation;
mod bad_input;
mod bugs;
mod check;
mod class;
mod figures;
mod formats;
mod frames;
mod moves;
#[cfg(unix)]
mod readme;
#[path = "../support/mod.rs"]
mod support;
#[cfg(any(target_os = "linux", windows))]
mod systems;
