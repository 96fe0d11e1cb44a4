use crate::puzzle::Rules;

/// A choice among a few values. Its words serve the command line and the window alike.
pub trait Setting: Copy + PartialEq + Send + Sync + 'static {
    const ALL: &[Self];

    fn words(self) -> Words;

    fn name(self) -> &'static str {
        self.words().names[0]
    }

    /// The value after this one, going round.
    fn following(self) -> Self {
        value_after(Self::ALL.iter().copied(), self)
    }
}

#[derive(Clone, Copy)]
pub struct Words {
    /// What to type: the name, then other spellings.
    pub names: &'static [&'static str],
    /// What the window calls it.
    pub label: &'static str,
    pub help: &'static str,
}

impl Words {
    pub const fn new(
        names: &'static [&'static str],
        label: &'static str,
        help: &'static str,
    ) -> Words {
        Words { names, label, help }
    }
}

impl Setting for Rules {
    const ALL: &[Self] = &[Self::Classic, Self::Adjacent, Self::Cyclic];

    fn words(self) -> Words {
        match self {
            Self::Classic => Words::new(&["classic"], "Classic", "From any peg to any other"),
            Self::Adjacent => {
                Words::new(&["adjacent"], "Adjacent", "Only to the peg next door; up to 40 disks")
            }
            Self::Cyclic => Words::new(
                &["cyclic"],
                "Cyclic",
                "Only from 1 to 2, 2 to 3 and 3 to 1; up to 44 disks",
            ),
        }
    }
}

/// The value that follows one of some values, going round.
pub fn value_after<T: Copy + PartialEq>(values: impl Iterator<Item = T> + Clone, current: T) -> T {
    let next = values.clone().skip_while(|&value| value != current).nth(1);
    next.or(values.clone().next()).unwrap_or(current)
}
