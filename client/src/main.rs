//! Spider Race, in a window or a page.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    spider_race::run()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    spider_race::run();
}
