//! What `-o` asks for.

use std::path::Path;

use crate::capture::PageFormat;
use crate::cli::{UsageError, usage_error};

/// Extensions that surely name a file, and so must not be taken for a folder.
const UNSUPPORTED_FORMATS: &[&str] = &[
    "m4v", "mov", "webm", "mkv", "avi", "wmv", "mpg", "mpeg", "ogv", "flv", "jpg", "jpeg", "jxl",
    "webp", "avif", "heic", "bmp", "tif", "tiff", "tga", "ppm", "ico", "eps", "ppt", "pptx",
    "html", "txt", "zip",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    Frames,
    Pages(PageFormat),
    Gif,
    Apng,
    Mp4,
}

impl Output {
    /// The extension picks the format. Any other name, even with a dot in it, is a folder.
    /// `still` is the option that asks for still pictures, if one does.
    pub fn of(path: &Path, still: Option<&str>) -> Result<Output, UsageError> {
        // A slash after the last dot makes it part of a folder's name, and so no format.
        let name = path.to_string_lossy().to_lowercase();
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension.trim());
        if UNSUPPORTED_FORMATS.contains(&extension) {
            return usage_error(format!(
                "hanoi cannot write a .{extension} file. Name a .png, .svg or .pdf for pictures, \
                 or a .gif, .apng or .mp4 for an animation"
            ));
        }
        match (extension, still) {
            ("pdf", _) => Ok(Output::Pages(PageFormat::Pdf)),
            ("png", Some(_)) => Ok(Output::Pages(PageFormat::Png)),
            ("svg", Some(_)) => Ok(Output::Pages(PageFormat::Svg)),
            ("png" | "svg", None) => usage_error(format!(
                "one {} holds one picture. Add --at K for a position or --sheet for a grid of \
                 them, or name a .pdf, a .gif, an .apng, an .mp4 or a folder for the whole run",
                extension.to_uppercase()
            )),
            (_, Some(option)) => usage_error(format!(
                "{option} writes a still picture; name a .png, .svg or .pdf file with -o"
            )),
            ("gif", None) => Ok(Output::Gif),
            ("apng", None) => Ok(Output::Apng),
            ("mp4", None) => Ok(Output::Mp4),
            _ => Ok(Output::Frames),
        }
    }
}
