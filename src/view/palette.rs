//! Every colour, named by its role.

use std::sync::LazyLock;

use crate::appearance::Theme;
use crate::draw::Colour;
use crate::puzzle::{Disk, DiskCount, JavaRandom};

pub struct Palette {
    pub ground: Colour,
    pub panel: Colour,
    pub edge: Colour,
    pub ink: Colour,
    pub muted: Colour,
    /// Finished calls, and the base under the pegs.
    pub spent: Colour,
    pub peg: Colour,
    pub accent: Colour,
    pub accent_wash: Colour,
    pub good: Colour,
    pub bad: Colour,
}

const LIGHT: Palette = Palette {
    ground: Colour(0xEEEEEE),
    panel: Colour(0xFFFFFF),
    edge: Colour(0xD6D8DC),
    ink: Colour(0x16181D),
    muted: Colour(0x5B616C),
    spent: Colour(0xB9BDC5),
    peg: Colour::BLACK,
    accent: Colour(0x1D58D8),
    accent_wash: Colour(0xD7E3FB),
    good: Colour(0x14753B),
    bad: Colour(0xBF2420),
};

const PRINT: Palette = Palette {
    ground: Colour::WHITE,
    edge: Colour(0xB9BDC5),
    ink: Colour::BLACK,
    muted: Colour(0x464B54),
    ..LIGHT
};

const DARK: Palette = Palette {
    ground: Colour(0x16181D),
    panel: Colour(0x22252C),
    edge: Colour(0x383D47),
    ink: Colour(0xF0F2F5),
    muted: Colour(0xA3AAB6),
    spent: Colour(0x586070),
    peg: Colour(0xD9DCE2),
    accent: Colour(0x7FB0FF),
    accent_wash: Colour(0x243659),
    good: Colour(0x5FD38D),
    bad: Colour(0xFF8A80),
};

/// What a mark or a message means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Accent,
    Good,
    Bad,
}

impl Palette {
    pub fn of(theme: Theme) -> &'static Palette {
        match theme {
            Theme::Light => &LIGHT,
            Theme::Dark => &DARK,
            Theme::Print => &PRINT,
        }
    }

    pub fn tone(&self, tone: Tone) -> Colour {
        match tone {
            Tone::Plain => self.ink,
            Tone::Accent => self.accent,
            Tone::Good => self.good,
            Tone::Bad => self.bad,
        }
    }

    /// The colour of an edge of a tree, or of a line between two values.
    pub fn get_connector(&self) -> Colour {
        self.spent.mix(self.muted, 110)
    }

    pub fn way_ahead(&self) -> Colour {
        self.accent.mix(self.panel, 125)
    }

    pub fn peg_cap(&self) -> Colour {
        self.peg.mix(self.muted, 200)
    }
}

#[derive(Clone, Copy)]
pub struct DiskColours {
    /// The Java version's: `new Random(disk)`, then `nextInt(255)` for red, green and blue.
    pub body: Colour,
    /// Black or white. The better of the two always has a contrast of at least 4.58.
    pub number: Colour,
    /// The upper face of a solid disk.
    pub face: Colour,
    /// The theme in which the body is too close to the ground to go without a rim.
    faint_in: Option<Theme>,
}

static DISKS: LazyLock<[DiskColours; DiskCount::MAX as usize]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        let mut random = JavaRandom::new(index as u64 + 1);
        let red = random.below(255);
        let green = random.below(255);
        let blue = random.below(255);
        let body = Colour::from_rgb([red, green, blue]);
        let is_dark = body.contrast(Colour::WHITE) > body.contrast(Colour::BLACK);
        let is_faint = |&theme: &Theme| body.contrast(Palette::of(theme).ground) < 1.5;
        DiskColours {
            body,
            number: if is_dark { Colour::WHITE } else { Colour::BLACK },
            face: body.mix(Colour::WHITE, 80),
            faint_in: [Theme::Light, Theme::Dark].into_iter().find(is_faint),
        }
    })
});

impl DiskColours {
    fn of(disk: Disk) -> DiskColours {
        DISKS[usize::from(disk - 1)]
    }

    /// On paper the disks are pale under black numbers, which any printer keeps legible.
    pub fn in_theme(disk: Disk, theme: Theme) -> DiskColours {
        let own = DiskColours::of(disk);
        if theme != Theme::Print {
            return own;
        }
        DiskColours {
            body: own.body.mix(Colour::WHITE, 150),
            face: own.face.mix(Colour::WHITE, 150),
            number: Colour::BLACK,
            ..own
        }
    }

    pub fn rim(self, theme: Theme) -> Option<Colour> {
        match theme {
            // In greyscale, two disks may be of one shade.
            Theme::Print => Some(Colour::BLACK),
            _ if self.faint_in == Some(theme) => Some(self.body.mix(Palette::of(theme).ink, 80)),
            _ => None,
        }
    }

    pub fn hole(self) -> Colour {
        self.body.mix(Colour::BLACK, 110)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn disks_have_the_colours_that_java_prints() {
        let rows = include_str!("../../tests/java-colours.csv").lines().skip(1);
        let computed = (1..=64).map(|disk| {
            let [red, green, blue] = DiskColours::of(disk).body.rgb();
            format!("{disk},{red},{green},{blue}")
        });
        assert_eq!(computed.collect::<Vec<_>>(), rows.collect::<Vec<_>>());
    }

    #[test]
    fn printed_numbers_stay_legible_in_greyscale() {
        for disk in 1..=64 {
            let DiskColours { body, number, .. } = DiskColours::in_theme(disk, Theme::Print);
            let darkest = body.rgb().into_iter().min().unwrap();
            assert!(number.contrast(Colour::from_rgb([darkest; 3])) >= 7.0);
        }
    }

    #[test]
    fn all_text_has_a_contrast_of_4_5() {
        let mut pairs: Vec<_> = (1..=64).map(DiskColours::of).map(|d| (d.number, d.body)).collect();
        for theme in [LIGHT, DARK, PRINT] {
            for ink in [theme.ink, theme.muted, theme.accent, theme.good, theme.bad] {
                pairs.extend([(ink, theme.ground), (ink, theme.panel)]);
            }
            for ink in [theme.ink, theme.muted, theme.accent] {
                pairs.push((ink, theme.accent_wash));
            }
            pairs.push((theme.ink, theme.edge));
        }
        for (ink, ground) in pairs {
            assert!(ink.contrast(ground) >= 4.5, "{ink:x?} on {ground:x?}");
        }
    }
}
