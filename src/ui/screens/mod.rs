//! One file for each screen.

mod home;
mod judge;
mod watch;

pub use home::Home;
pub use judge::Judge;
pub use watch::{Watch, facts};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Home,
    Watch,
    Judge,
}
