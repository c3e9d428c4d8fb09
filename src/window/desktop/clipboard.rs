//! The system's clipboard. macroquad's own holds only text, but is all that there is under Wayland.

use std::io::Cursor;
use std::sync::{Arc, Mutex, PoisonError};

use arboard::ImageData;
use macroquad::miniquad::window;

use crate::text::tr;

/// Its clones share one connection, which under X11 must stay open for others to paste from.
#[derive(Clone, Default)]
pub(super) struct Clipboard(Arc<Mutex<Option<arboard::Clipboard>>>);

impl Clipboard {
    /// It connects at the first use, since that starts a thread.
    fn with<T>(
        &self,
        call: impl FnOnce(&mut arboard::Clipboard) -> Result<T, arboard::Error>,
    ) -> Result<T, arboard::Error> {
        let mut held = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let open = held.take().map_or_else(arboard::Clipboard::new, Ok)?;
        call(held.insert(open))
    }

    pub(super) fn copy_text(&self, text: &str) -> Result<(), String> {
        match self.with(|clipboard| clipboard.set_text(text)) {
            Err(_) if is_under_wayland() => window::clipboard_set(text),
            Err(error) => return Err(tr!("the clipboard cannot be reached: {error}", error)),
            Ok(()) => (),
        }
        Ok(())
    }

    pub(super) fn text(&self) -> Option<String> {
        match self.with(arboard::Clipboard::get_text) {
            Ok(text) => Some(text),
            Err(arboard::Error::ContentNotAvailable) => None,
            Err(_) if is_under_wayland() => window::clipboard_get(),
            Err(_) => None,
        }
    }

    pub(super) fn copy_picture(&self, png: &[u8]) -> Result<(), String> {
        let picture = pixels_of(png).map_err(|error| error.to_string())?;
        let copied = self.with(|clipboard| clipboard.set_image(picture));
        copied.map_err(|_| {
            tr!("this desktop's clipboard takes no picture from snakefield").to_owned()
        })
    }
}

fn is_under_wayland() -> bool {
    cfg!(target_os = "linux") && std::env::var_os("DISPLAY").is_none_or(|name| name.is_empty())
}

fn pixels_of(png: &[u8]) -> Result<ImageData<'static>, png::DecodingError> {
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_ignore_text_chunk(true);
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info()?;
    let mut bytes = vec![0; reader.output_buffer_size().ok_or(png::DecodingError::LimitsExceeded)?];
    let frame = reader.next_frame(&mut bytes)?;
    Ok(ImageData {
        width: frame.width as usize,
        height: frame.height as usize,
        bytes: bytes.into(),
    })
}
