//! PNG frames, in bands.
//!
//! A PNG's pixels are one zlib stream, but a stream can be joined from pieces that were compressed
//! apart. So the picture is cut into bands of rows, and a band is compressed again only when it
//! changes. A disk in flight touches only a few.

use std::io::Write;

use anyhow::Result;
use png::{ColorType, Encoder, PixelDimensions, Unit, chunk};
use zlib_rs::adler32::{adler32, adler32_combine};

use super::deflate::Compressor;
use crate::draw::{Colour, DrawList, Image, Painter, Size};

/// Thinner bands leave less to compress again, but they make the file larger.
const BAND_ROWS: usize = 16;
const LEVEL: i32 = 3;
const ZLIB_HEADER: [u8; 2] = [0x78, 0x5E];
const EMPTY_LAST_BLOCK: [u8; 2] = [0x03, 0x00];
/// PNG's filter that stores each byte as its difference from the one above.
const FILTER_UP: u8 = 2;
const METRES_PER_INCH: f32 = 0.0254;

#[derive(Clone)]
struct Band {
    blocks: Vec<u8>,
    checksum: u32,
    length: u64,
}

/// Paints draw lists and encodes them, keeping what it can from one to the next.
pub struct PngEncoder {
    painter: Painter,
    /// `None` where the picture has changed.
    bands: Vec<Option<Band>>,
    compressor: Compressor,
    filtered: Vec<u8>,
    pixel_dimensions: Option<PixelDimensions>,
}

impl Default for PngEncoder {
    fn default() -> Self {
        PngEncoder {
            painter: Painter::default(),
            bands: Vec::new(),
            compressor: Compressor::of_blocks(LEVEL),
            filtered: Vec::new(),
            pixel_dimensions: None,
        }
    }
}

impl PngEncoder {
    /// Says how large the picture is on paper.
    pub(super) fn printed_at(pixels_per_inch: Option<f32>) -> PngEncoder {
        let pixel_dimensions = pixels_per_inch.map(|density| {
            let pixels_per_metre = (density / METRES_PER_INCH).round() as u32;
            PixelDimensions { xppu: pixels_per_metre, yppu: pixels_per_metre, unit: Unit::Meter }
        });
        PngEncoder { pixel_dimensions, ..PngEncoder::default() }
    }

    pub fn write(mut self, picture: DrawList, out: &mut impl Write) -> Result<()> {
        self.update(picture);
        out.write_all(&self.file()?)?;
        Ok(())
    }

    /// Paints a picture, and tells whether anything was repainted.
    pub fn update(&mut self, picture: DrawList) -> bool {
        self.bands.resize(picture.size.height().div_ceil(BAND_ROWS), None);
        let damage = self.painter.paint(picture);
        for area in &damage {
            // The row below the damage may be stored as a repeat of it.
            let first = area.y as usize / BAND_ROWS;
            let last = area.bottom() as usize / BAND_ROWS;
            for band in self.bands.iter_mut().take(last + 1).skip(first) {
                *band = None;
            }
        }
        !damage.is_empty()
    }

    pub fn image(&self) -> &Image {
        self.painter.image()
    }

    /// The picture as the bytes of a PNG file.
    pub fn file(&mut self) -> Result<Vec<u8>> {
        let stream = self.zlib_stream()?;
        let mut file = Vec::with_capacity(stream.len() + 64);
        let mut encoder = create_encoder(&mut file, self.image().size(), ColorType::Rgb);
        encoder.set_pixel_dims(self.pixel_dimensions);
        let mut writer = encoder.write_header()?;
        writer.write_chunk(chunk::IDAT, &stream)?;
        writer.finish()?;
        Ok(file)
    }

    /// Compresses the bands that have changed, and joins them all.
    fn zlib_stream(&mut self) -> Result<Vec<u8>> {
        for index in 0..self.bands.len() {
            if self.bands[index].is_none() {
                self.bands[index] = Some(self.compress_band(index)?);
            }
        }
        let mut stream = ZLIB_HEADER.to_vec();
        let mut checksum = 1;
        for band in self.bands.iter().flatten() {
            stream.extend_from_slice(&band.blocks);
            checksum = adler32_combine(checksum, band.checksum, band.length);
        }
        stream.extend(EMPTY_LAST_BLOCK);
        stream.extend(checksum.to_be_bytes());
        Ok(stream)
    }

    fn compress_band(&mut self, index: usize) -> Result<Band> {
        let rows = filter(self.painter.image(), index * BAND_ROWS, &mut self.filtered);
        let blocks = self.compressor.compress(rows)?;
        Ok(Band { blocks, checksum: adler32(1, rows), length: rows.len() as u64 })
    }
}

pub fn create_encoder<W: Write>(out: W, size: Size, colour: ColorType) -> Encoder<'static, W> {
    let mut encoder = Encoder::new(out, size.width() as u32, size.height() as u32);
    encoder.set_color(colour);
    encoder
}

/// A band as RGB rows. Flat colours compress best unfiltered, but a row that repeats the one above
/// is quicker as zeros.
fn filter<'a>(image: &Image, first_row: usize, out: &'a mut Vec<u8>) -> &'a [u8] {
    let width = image.size().width();
    let rows = first_row..image.size().height().min(first_row + BAND_ROWS);
    let stride = 1 + 3 * width;
    out.clear();
    out.resize(rows.len() * stride, 0);
    let row = |y: usize| &image.pixels()[y * width..][..width];
    for (y, bytes) in rows.zip(out.chunks_exact_mut(stride)) {
        if y > 0 && row(y) == row(y - 1) {
            bytes[0] = FILTER_UP;
            continue;
        }
        let (triples, _) = bytes[1..].as_chunks_mut();
        for (&pixel, rgb) in row(y).iter().zip(triples) {
            *rgb = Colour(pixel).rgb();
        }
    }
    out
}
