//! A steady clock. In a browser the standard library has none, and `web-time` would need
//! wasm-bindgen, which the page does not use.

use std::time::Duration;

/// The time since some moment that stays the same.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn now() -> Duration {
    use std::sync::LazyLock;
    use std::time::Instant;

    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// The time since the page began to load.
#[cfg(target_family = "wasm")]
#[expect(unsafe_code, reason = "it is imported from the page")]
pub(crate) fn now() -> Duration {
    #[link(wasm_import_module = "page")]
    unsafe extern "C" {
        safe fn milliseconds() -> f64;
    }
    Duration::from_secs_f64(milliseconds() / 1000.0)
}
