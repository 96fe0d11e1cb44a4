/// Letters are in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Enter,
    Escape,
    Backspace,
    Tab,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    /// F5, which a presenter's remote sends, or F11.
    FullScreen,
    /// Ctrl+V, or Cmd+V.
    Paste,
}

impl Key {
    /// How the help and the tips show it.
    pub fn name(self) -> String {
        match self {
            Key::Char(' ') => "Space".into(),
            Key::Char('-') => "−".into(),
            // One row of the key table stands for all the pegs.
            Key::Char('1') => "1, 2 …".into(),
            Key::Char(character) => character.to_ascii_uppercase().into(),
            Key::Paste if cfg!(target_os = "macos") => "Cmd+V".into(),
            Key::Paste => "Ctrl+V".into(),
            Key::Escape => "Esc".into(),
            Key::Left => "←".into(),
            Key::Right => "→".into(),
            Key::Up => "↑".into(),
            Key::Down => "↓".into(),
            named => format!("{named:?}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyPress {
    pub key: Key,
    /// The digit on the key. A French keyboard types it only with Shift.
    pub digit: Option<char>,
    /// Whether the key is being held down.
    pub is_repeat: bool,
}

impl From<Key> for KeyPress {
    fn from(key: Key) -> KeyPress {
        KeyPress { key, digit: None, is_repeat: false }
    }
}

impl KeyPress {
    /// The key's digit if it has one, or else the key.
    pub fn digit_or_key(self) -> Key {
        self.digit.map_or(self.key, Key::Char)
    }
}
