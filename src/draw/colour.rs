/// An opaque colour as `0x00RRGGBB`, which is also the framebuffer's pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Colour(pub u32);

impl Colour {
    pub const BLACK: Colour = Colour(0x000000);
    pub const WHITE: Colour = Colour(0xFFFFFF);

    pub fn from_rgb([red, green, blue]: [u8; 3]) -> Colour {
        Colour(u32::from_be_bytes([0, red, green, blue]))
    }

    pub fn rgb(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// This colour with `other` over it, at an opacity of `amount / 255`.
    pub fn mix(self, other: Colour, amount: u8) -> Colour {
        let below = self.rgb();
        let above = other.rgb();
        let amount = u32::from(amount);
        Colour::from_rgb(std::array::from_fn(|i| {
            let sum = u32::from(below[i]) * (255 - amount) + u32::from(above[i]) * amount;
            ((sum + 127) / 255) as u8
        }))
    }

    /// The WCAG contrast ratio, from 1 to 21.
    pub fn contrast(self, other: Colour) -> f32 {
        let a = self.luminance() + 0.05;
        let b = other.luminance() + 0.05;
        a.max(b) / a.min(b)
    }

    fn luminance(self) -> f32 {
        let [red, green, blue] = self.rgb().map(to_linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

/// An sRGB channel as light, from 0 to 1.
fn to_linear(channel: u8) -> f32 {
    let value = f32::from(channel) / 255.0;
    if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
}
