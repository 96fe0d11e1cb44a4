use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::{consts, flag};

#[derive(Debug, thiserror::Error)]
#[error("interrupted; nothing was written")]
pub struct Interrupted;

/// Turns Ctrl-C, a hang-up or `kill` into an ordinary error, so that unfinished files are cleaned
/// up on the way out.
#[derive(Clone, Default)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub fn on_signals() -> io::Result<Interrupt> {
        let interrupt = Interrupt::default();
        for &signal in consts::TERM_SIGNALS {
            flag::register(signal, Arc::clone(&interrupt.0))?;
        }
        #[cfg(unix)]
        if !ignores_hang_up() {
            flag::register(consts::SIGHUP, Arc::clone(&interrupt.0))?;
        }
        // Once this is handled, passing a limit on file size fails the write, not the process.
        #[cfg(unix)]
        flag::register(consts::SIGXFSZ, Arc::default())?;
        Ok(interrupt)
    }

    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn check(&self) -> Result<(), Interrupted> {
        if self.0.load(Ordering::Relaxed) { Err(Interrupted) } else { Ok(()) }
    }
}

/// Under `nohup` a hang-up must stay ignored. Linux lists the ignored signals; elsewhere a missing
/// terminal is taken to mean `nohup`.
#[cfg(unix)]
fn ignores_hang_up() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match ignored.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask & (1 << (consts::SIGHUP - 1)) != 0,
        None => !io::IsTerminal::is_terminal(&io::stderr()),
    }
}
