//! Carries messages to and from `assets/web/page/bridge.js`. Each is JSON, with any bytes beside it.
#![expect(unsafe_code, reason = "calls to and from the page")]

use std::cell::RefCell;

use serde::de::DeserializeOwned;

use super::messages::{Event, Request};

type Listener = Box<dyn FnMut(Event, Vec<u8>) -> bool>;

thread_local! {
    static LISTENER: RefCell<Option<Listener>> = const { RefCell::new(None) };
}

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Returns the length of the answer, which is then the next parcel.
    fn request(json: *const u8, json_length: usize, bytes: *const u8, length: usize) -> usize;
    /// Copies at most `length` bytes of the next parcel that the page has for the game.
    fn collect(into: *mut u8, length: usize);
}

fn next_parcel(length: usize) -> Vec<u8> {
    let mut parcel = vec![0; length];
    // SAFETY: The page writes no more than the length that it is given.
    unsafe { collect(parcel.as_mut_ptr(), parcel.len()) };
    parcel
}

/// The error is the page's reason for refusing, and is fit to show.
pub(super) fn ask_with<T: DeserializeOwned>(asked: &Request, bytes: &[u8]) -> Result<T, String> {
    let json = serde_json::to_vec(asked).expect("a request is plain data");
    // SAFETY: The page only reads the two slices, and keeps neither.
    let length = unsafe { request(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len()) };
    serde_json::from_slice(&next_parcel(length)).unwrap_or_else(|error| Err(error.to_string()))
}

pub(super) fn ask<T: DeserializeOwned>(asked: &Request) -> Result<T, String> {
    ask_with(asked, &[])
}

/// Sends a request that has no answer, where nothing can be done if it fails.
pub(super) fn tell(told: &Request) {
    _ = ask::<()>(told);
}

/// `listener` says whether it had a use for the event.
pub(super) fn listen(listener: impl FnMut(Event, Vec<u8>) -> bool + 'static) {
    LISTENER.set(Some(Box::new(listener)));
}

/// The page has two parcels ready. It never calls this while the game is calling it.
#[unsafe(no_mangle)]
extern "C" fn snakefield_event(json_length: usize, length: usize) -> bool {
    let json = next_parcel(json_length);
    let bytes = next_parcel(length);
    let Ok(event) = serde_json::from_slice(&json) else { return false };
    LISTENER.with_borrow_mut(|listener| listener.as_mut().is_some_and(|it| it(event, bytes)))
}
