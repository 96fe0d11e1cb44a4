/// What the menu can export through `hanoi capture`. A single picture is saved as S saves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportKind {
    Frames,
    Slides,
    Gif,
    /// An exam question and its key.
    Question,
}

impl ExportKind {
    pub const ALL: [Self; 4] = [Self::Frames, Self::Slides, Self::Gif, Self::Question];

    pub fn help(self) -> &'static str {
        match self {
            Self::Frames => "Save the whole run as a folder of PNG files",
            Self::Slides => "Save the whole run as a PDF, with a page for each step",
            Self::Gif => "Save the whole run as an animation",
            Self::Question => "Save an exam question about this position, and its answers",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Frames => "PNG frames",
            Self::Slides => "PDF slides",
            Self::Gif => "GIF",
            Self::Question => "Question and key",
        }
    }
}
