//! The sound device, which asks for one channel of 44,100 samples a second until it is dropped.
//!
//! It calls miniaudio's bare bindings, because their safe wrapper, `maudio`, does not compile with
//! MinGW, which builds the Windows download.

#![expect(unsafe_code, reason = "it calls a C library")]

use std::ffi::c_void;
use std::{ptr, slice};

use maudio_sys::ffi;

const BACKENDS: [ffi::ma_backend; 4] = [
    ffi::ma_backend_ma_backend_wasapi,
    ffi::ma_backend_ma_backend_coreaudio,
    ffi::ma_backend_ma_backend_pulseaudio,
    ffi::ma_backend_ma_backend_alsa,
];

type Fill = Box<dyn FnMut(&mut [f32]) + Send>;

/// miniaudio's own thread uses both of these until the device is closed, so neither may move.
pub(super) struct Device {
    device: *mut ffi::ma_device,
    fill: *mut Fill,
}

impl Device {
    pub(super) fn start(fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<Self> {
        // SAFETY: a device of zeros is one that is not yet initialised, which may also be closed.
        // The backends and the configuration are read only during the call.
        unsafe {
            let opened = Self {
                device: Box::into_raw(Box::new(std::mem::zeroed())),
                fill: Box::into_raw(Box::new(Box::new(fill) as Fill)),
            };
            let mut config =
                ffi::ma_device_config_init(ffi::ma_device_type_ma_device_type_playback);
            config.playback.format = ffi::ma_format_ma_format_f32;
            config.playback.channels = 1;
            config.sampleRate = 44_100;
            config.dataCallback = Some(ask_for_samples);
            config.pUserData = opened.fill.cast();
            let (backends, count) = (BACKENDS.as_ptr(), BACKENDS.len() as u32);
            succeeded(ffi::ma_device_init_ex(
                backends,
                count,
                ptr::null(),
                &config,
                opened.device,
            ))?;
            succeeded(ffi::ma_device_start(opened.device))?;
            Some(opened)
        }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: closing waits for miniaudio's thread, after which the boxes are ours alone.
        unsafe {
            // miniaudio would wait for ever to close a device that still runs on a dead server.
            ffi::ma_device_stop(self.device);
            ffi::ma_device_uninit(self.device);
            drop(Box::from_raw(self.device));
            drop(Box::from_raw(self.fill));
        }
    }
}

unsafe extern "C" fn ask_for_samples(
    device: *mut ffi::ma_device,
    out: *mut c_void,
    _input: *const c_void,
    frames: u32,
) {
    // SAFETY: one thread at a time calls this, with the data given in `start`, and with room for
    // `frames` of the format given there, which it has filled with silence.
    unsafe {
        let fill = &mut *(*device).pUserData.cast::<Fill>();
        fill(slice::from_raw_parts_mut(out.cast(), frames as usize));
    }
}

fn succeeded(result: ffi::ma_result) -> Option<()> {
    (result == ffi::ma_result_MA_SUCCESS).then_some(())
}
