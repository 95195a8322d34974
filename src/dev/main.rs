//! The benchmarks' own program. It is only built with the `dev` feature.

fn main() -> std::process::ExitCode {
    siteswap_rummy::run_bench()
}
