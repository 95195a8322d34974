fn main() -> std::process::ExitCode {
    siteswap_rummy::run()
}
