use anyhow::{Result, anyhow};
use zlib_rs::{Deflate, DeflateFlush, compress_bound};

/// The largest window that deflate has: 32 KiB.
const WINDOW_BITS: u8 = 15;

/// A zlib-rs compressor that is set up once and used for many independent pieces.
pub struct Compressor {
    deflate: Deflate,
    output: Vec<u8>,
    flush: DeflateFlush,
}

impl Compressor {
    /// Each piece is a whole zlib stream.
    pub fn of_streams(level: i32) -> Compressor {
        Compressor {
            deflate: Deflate::new(level, true, WINDOW_BITS),
            output: Vec::new(),
            flush: DeflateFlush::Finish,
        }
    }

    /// Each piece is deflate blocks that end on a byte, so that pieces can be joined.
    pub fn of_blocks(level: i32) -> Compressor {
        Compressor {
            deflate: Deflate::new(level, false, WINDOW_BITS),
            output: Vec::new(),
            flush: DeflateFlush::SyncFlush,
        }
    }

    pub fn compress(&mut self, piece: &[u8]) -> Result<Vec<u8>> {
        let room = compress_bound(piece.len()) + 64;
        if self.output.len() < room {
            // Fresh zeroed pages cost nothing until they are touched, and few will be.
            self.output = vec![0; room];
        }
        self.deflate.reset();
        let status = self.deflate.compress(piece, &mut self.output, self.flush);
        status.map_err(|error| anyhow!("cannot compress: {}", error.as_str()))?;
        Ok(self.output[..self.deflate.total_out() as usize].to_vec())
    }
}
