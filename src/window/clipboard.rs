//! Reading the clipboard's text.

use std::thread;
use std::time::{Duration, Instant};

use arboard::{Clipboard, Error};

use super::platform::{Native, Platform};
use crate::app::ReadText;
use crate::grading::reader::{Problem, Unreadable};

/// No further attempt begins after this time.
const RETRY_TIMEOUT: Duration = Duration::from_secs(1);
const RETRY_INTERVAL: Duration = Duration::from_millis(50);

/// macOS allows only the main thread to read its pasteboard, which answers at once.
pub fn create_reader() -> ReadText {
    if cfg!(target_os = "macos") {
        let text = read_text();
        Box::new(|| text)
    } else {
        Box::new(read_text)
    }
}

fn read_text() -> Result<Vec<u8>, Unreadable> {
    let deadline = Instant::now() + RETRY_TIMEOUT;
    loop {
        let cause = match Clipboard::new().and_then(|mut clipboard| clipboard.get_text()) {
            Ok(text) if !text.is_empty() => return Ok(text.into_bytes()),
            // On X11, arboard reports a transfer that broke off as an empty clipboard.
            Err(Error::ContentNotAvailable) if Native::has_clipboard_owner() => {
                "the program that you copied from has sent no text"
            }
            Ok(_) | Err(Error::ContentNotAvailable) => return Err(Problem::EmptyClipboard.into()),
            Err(Error::ClipboardOccupied) => "another program has locked the clipboard",
            Err(Error::ConversionFailure) => "the copied text is not valid Unicode",
            Err(_) => "no text could be fetched from the clipboard",
        };
        if Instant::now() >= deadline {
            return Err(Problem::Clipboard(cause).into());
        }
        thread::sleep(RETRY_INTERVAL);
    }
}
