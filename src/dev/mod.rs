//! What only developers need: benchmarks, fakes, and tests that span several features. None of it is in the program
//! that users get.

pub mod bench;
#[cfg(test)]
pub mod fuzz;
pub mod phone_client;
#[cfg(any(test, fuzzing))]
pub mod probes;
#[cfg(all(test, feature = "app"))]
mod random_input;
pub mod synthetic;
#[cfg(all(test, feature = "app"))]
pub mod testing;
#[cfg(all(test, feature = "app"))]
mod touch_targets;
