//! An X server of a test's own, with the program on it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use crate::support::{GROUND, Picture, Sandbox, eventually, wait_until};

pub const DEFAULT_SCREEN: &str = "1400x900x24";

/// A child process that is killed when it is dropped.
struct Process {
    child: Child,
}

impl Process {
    fn spawn(command: &mut Command) -> Process {
        Process { child: command.spawn().unwrap() }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.child.kill().is_ok() {
            let _ = self.child.wait();
        }
    }
}

/// The Windows build, where `.ci/platforms` asks for it to be run under Wine instead.
pub fn windows_build() -> Option<String> {
    std::env::var("HANOI_WINDOWS_BUILD").ok()
}

pub struct Desktop {
    hanoi: Option<Process>,
    window: String,
    display: String,
    pub here: Sandbox,
    /// The newest first, so that the server is dropped last.
    helpers: Vec<Process>,
}

impl Desktop {
    pub fn open(args: &str) -> Desktop {
        Desktop::new(DEFAULT_SCREEN).start(args)
    }

    /// An X server with no client. `last_client` is its option for when the last one leaves.
    pub fn bare(screen: &str, last_client: &str) -> Desktop {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", last_client, "-screen", "0", screen]);
        let mut server = Process::spawn(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()));
        let stdout = BufReader::new(server.child.stdout.as_mut().unwrap());
        let number = stdout.lines().next().unwrap().unwrap();
        let display = format!(":{number}");
        let here = Sandbox::new();
        Desktop { hanoi: None, window: String::new(), display, here, helpers: vec![server] }
    }

    pub fn new(screen: &str) -> Desktop {
        let mut desktop = Desktop::bare(screen, "-noreset");
        // Keys need a window manager to give focus. It makes the file once it is ready.
        let ready = desktop.here.path("ready");
        desktop.spawn(Command::new("openbox").args(["--startup", &format!("touch {ready:?}")]));
        wait_until("openbox", || ready.exists());
        std::fs::remove_file(&ready).unwrap();
        desktop
    }

    pub fn spawn(&mut self, command: &mut Command) {
        command.env("DISPLAY", &self.display).stdout(Stdio::null()).stderr(Stdio::null());
        self.helpers.insert(0, Process::spawn(command));
    }

    /// Every run names an input method that is not there, as a remote login often does.
    pub fn command(&self, args: &str) -> Command {
        let mut command = self.here.command(args);
        if let Some(program) = windows_build() {
            command = Command::new("wine");
            command.arg(program).args(args.split_whitespace()).current_dir(self.here.path("."));
            command.stdout(Stdio::piped());
        }
        command.env("DISPLAY", &self.display).env("XMODIFIERS", "@im=ibus");
        command
    }

    pub fn start(self, args: &str) -> Desktop {
        let command = self.command(args);
        self.start_command(command)
    }

    pub fn start_command(mut self, mut command: Command) -> Desktop {
        self.hanoi = Some(Process::spawn(&mut command));
        wait_until("the window", || self.active_title().starts_with("Towers Of Hanoi"));
        self.window = self.text("xdotool getactivewindow");
        self.sees("a first frame", |screen| screen.pixels[0] == GROUND);
        self
    }

    pub fn hanoi(&self) -> &Child {
        &self.hanoi.as_ref().unwrap().child
    }

    /// Waits for the next line that the program prints.
    pub fn printed_line(&mut self) -> String {
        let stdout = self.hanoi.as_mut().unwrap().child.stdout.as_mut().unwrap();
        // A larger buffer could take the line after it too.
        BufReader::with_capacity(1, stdout).lines().next().unwrap().unwrap()
    }

    /// Runs a tool, with `$W` for the window.
    pub fn run(&self, line: &str) -> Vec<u8> {
        let line = line.replace("$W", &self.window);
        let mut words = line.split(' ');
        let mut tool = Command::new(words.next().unwrap());
        tool.args(words).env("DISPLAY", &self.display).output().unwrap().stdout
    }

    fn text(&self, line: &str) -> String {
        String::from_utf8(self.run(line)).unwrap().trim().into()
    }

    pub fn active_title(&self) -> String {
        self.text("xdotool getactivewindow getwindowname")
    }

    fn screenshot(&self) -> Option<Picture> {
        decode_xwd(&self.run("xwd -silent -nobdrs -id $W"))
    }

    #[track_caller]
    pub fn sees(&self, what: &str, is_seen: impl Fn(&Picture) -> bool) -> Picture {
        eventually(what, || self.screenshot().filter(&is_seen))
    }

    #[track_caller]
    pub fn sees_disks_on(&self, pegs: [usize; 3]) {
        self.sees(&format!("disks on {pegs:?}"), |screen| screen.pegs() == pegs.map(Some));
    }

    #[track_caller]
    pub fn ends_with(&mut self, code: i32) {
        let status = eventually("the end", || self.hanoi.as_mut()?.child.try_wait().unwrap());
        assert_eq!(status.code(), Some(code));
    }
}

impl Drop for Desktop {
    /// Wine's server stays on one display, so it must end before the next test.
    fn drop(&mut self) {
        if windows_build().is_some() {
            self.run("wineserver -k");
            self.run("wineserver -w");
        }
    }
}

/// An XWD dump is a header of 32-bit fields, a table of 12 bytes a colour, and the pixels.
fn decode_xwd(dump: &[u8]) -> Option<Picture> {
    let field = |index: usize| {
        let bytes = dump.get(4 * index..)?.first_chunk()?;
        Some(u32::from_be_bytes(*bytes) as usize)
    };
    let header_length = field(0)?;
    let width = field(4)?;
    let colour_count = field(19)?;
    let (bgrx, _) = dump[header_length + 12 * colour_count..].as_chunks();
    let pixels = bgrx.iter().map(|&[blue, green, red, _]| [red, green, blue]).collect();
    Some(Picture { width, pixels })
}
