//! Code that only developers need: benchmarks, fakes, and tests that span several features. None of
//! it is in the program that users get.

#[cfg(feature = "dev")]
pub mod bench;
#[cfg(test)]
pub mod fuzz;
#[cfg(test)]
mod imports;
#[cfg(any(feature = "dev", all(test, feature = "app")))]
#[cfg_attr(
    not(feature = "dev"),
    allow(dead_code, reason = "some of it is only for the benchmarks")
)]
pub mod phone_client;
#[cfg(any(test, fuzzing))]
pub mod probes;
#[cfg(all(test, feature = "app"))]
mod random_input;
#[cfg_attr(
    not(feature = "dev"),
    allow(dead_code, reason = "some of it is only for the benchmarks")
)]
pub mod synthetic;
#[cfg(all(test, feature = "app"))]
pub mod testing;
#[cfg(all(test, feature = "app"))]
mod touch_targets;
