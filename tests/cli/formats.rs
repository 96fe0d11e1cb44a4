//! PDF, SVG and MP4. The ignored tests use independent readers, which `.ci/run` installs.

use std::process::Command;

use crate::support::{DISKS, GROUND, Picture, Sandbox};

const LOOKS: [&str; 5] = [
    "5 --at 13",
    "3 --at 2 --by call --view recursion --pegs Départ,<b>,&c",
    "8 --at 100 --style 3d --theme dark --view count",
    "3 --at 9 --rules cyclic --view graph --theme print",
    "20 --at 1,000 --view graph",
];

impl Sandbox {
    /// Runs another program, which must succeed with no warning, and returns its output.
    #[track_caller]
    fn tool(&self, line: &str) -> String {
        let mut words = line.split(' ');
        let output = Command::new(words.next().unwrap())
            .args(words)
            .current_dir(self.path("."))
            .output()
            .unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{line}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }
}

/// Rasterisers differ along edges, so pictures are compared in squares with this side.
const SQUARE: usize = 8;

fn mean_of_square(picture: &Picture, column: usize, row: usize, channel: usize) -> usize {
    let mut sum = 0;
    for y in row * SQUARE..(row + 1) * SQUARE {
        for x in column * SQUARE..(column + 1) * SQUARE {
            sum += usize::from(picture.pixel(x, y)[channel]);
        }
    }
    sum / (SQUARE * SQUARE)
}

fn worst_difference(a: &Picture, b: &Picture) -> usize {
    assert_eq!(a.size(), b.size());
    let mut differences = Vec::new();
    for row in 0..a.height() / SQUARE {
        for column in 0..a.width / SQUARE {
            for channel in 0..3 {
                let mean = |picture| mean_of_square(picture, column, row, channel);
                differences.push(mean(a).abs_diff(mean(b)));
            }
        }
    }
    differences.into_iter().max().unwrap()
}

fn is_near(pixel: [u8; 3], colour: [u8; 3]) -> bool {
    (0..3).all(|channel| pixel[channel].abs_diff(colour[channel]) <= 3)
}

#[test]
#[ignore = "needs qpdf, poppler-utils and librsvg2-bin"]
fn pdf_and_svg_look_like_the_png() {
    for look in LOOKS {
        let here = Sandbox::new();
        for format in ["png", "pdf", "svg"] {
            here.ok(&format!("capture {look} -o a.{format}"));
        }
        here.tool("qpdf --check a.pdf");
        here.tool("pdftocairo -png -r 96 -singlefile a.pdf pdf");
        here.tool("rsvg-convert -b white a.svg -o svg.png");
        for drawn in ["pdf.png", "svg.png"] {
            let difference = worst_difference(&here.picture("a.png"), &here.picture(drawn));
            assert!(difference < 40, "{drawn} of {look} differs by {difference}");
        }
    }
}

#[test]
#[ignore = "needs qpdf and poppler-utils"]
fn a_pdf_has_a_page_for_each_step_and_real_text() {
    let here = Sandbox::new();
    here.ok("capture 3 --by call --view recursion -o trace.pdf");
    let text = here.tool("pdftotext trace.pdf -");
    let pages: Vec<_> = text.split_terminator('\x0c').collect();
    assert_eq!(pages.len(), 21, "{text}");
    assert!(pages[1].contains("This call must move 2 disks from Peg 1 to Peg 2"), "{text}");
    // All three fonts are embedded, as subsets, with their characters.
    assert_eq!(here.tool("pdffonts trace.pdf").matches(" yes yes yes ").count(), 3);

    here.ok(r"capture 6 --sheet --paper letter --title (Übung)~\2~<&> -o sheet.pdf");
    here.tool("qpdf --check sheet.pdf");
    assert!(here.tool("pdfinfo sheet.pdf").contains("792 x 612 pts"));
    let text = here.tool("pdftotext sheet.pdf -");
    assert_eq!(text.matches(r"(Übung) \2 <&>").count(), 4);
    assert_eq!(text.matches(". Move Disk").count(), 63);
}

#[test]
fn a_worksheet_gives_the_first_and_last_board_and_no_answer() {
    let here = Sandbox::new();
    let sheet_svg = |option| {
        here.ok(&format!("capture 3 --sheet {option} -o a.svg --force"));
        here.read_text("a.svg")
    };
    assert!(sheet_svg("").contains("4. Move Disk 3 from"));
    assert!(sheet_svg("--key").contains("4. Move Disk 3 from"));
    assert!(!sheet_svg("--blank").contains("Move Disk"));
    here.ok("capture 3 --sheet --blank --theme light -o a.png");
    let page = here.picture("a.png");
    let rows_with_a_tower =
        page.pixels.chunks(page.width).map(|row| row.contains(&DISKS[2])).collect::<Vec<_>>();
    assert_eq!(rows_with_a_tower.chunk_by(|a, b| a == b).filter(|run| run[0]).count(), 2);
}

#[test]
fn vector_files_repeat_byte_for_byte_and_an_svg_says_what_it_shows() {
    let here = Sandbox::new();
    for format in ["pdf", "svg"] {
        for name in ["a", "b"] {
            here.ok(&format!("capture 3 --at 2 --view recursion -o {name}.{format}"));
        }
        assert!(here.read(&format!("a.{format}")) == here.read(&format!("b.{format}")));
    }
    let title = "after 2 moves: Peg 1 holds 3; Peg 2 holds 2; Peg 3 holds 1</title>";
    assert!(here.read_text("a.svg").contains(title));
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_video_has_true_colours_and_holds_both_ends_at_any_size() {
    let here = Sandbox::new();
    for pace in ["", "--mode step"] {
        here.ok(&format!("capture 3 --size 641x361 --speed 2 {pace} --output=-y.mp4 --force"));
        let facts = here.tool(
            "ffprobe -v error -show_entries stream=codec_name,width,height,pix_fmt,duration \
             -of csv=p=0 ./-y.mp4",
        );
        assert_eq!(facts.trim(), "h264,642,362,yuv420p,6.000000");
        for (seconds, peg) in [(0.9, 1), (5.8, 3)] {
            here.tool(&format!(
                "ffmpeg -v error -y -ss {seconds} -i ./-y.mp4 -frames:v 1 -pix_fmt rgb24 frame.png"
            ));
            let frame = here.picture("frame.png");
            assert!(is_near(frame.pixels[0], GROUND));
            let beside_peg = 641 * peg / 4 + 20;
            for disk in DISKS {
                let rows =
                    (0..frame.height()).filter(|&y| is_near(frame.pixel(beside_peg, y), disk));
                assert!(rows.count() > 10);
            }
        }
    }
}

#[test]
#[cfg(unix)]
fn without_a_working_ffmpeg_the_old_video_stays() {
    let here = Sandbox::new();
    here.write("a.mp4", "old");
    std::fs::create_dir(here.path("bin")).unwrap();
    let assert_fails_with = |cause: &str| {
        let output = here
            .command("capture 3 -o a.mp4 --force")
            .env("PATH", here.path("bin"))
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1), "{output:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
        assert_eq!(here.names("."), ["a.mp4", "bin"]);
        assert_eq!(here.read("a.mp4"), b"old");
    };
    assert_fails_with("apt install ffmpeg");
    // A shell rejects ffmpeg's options, in words of its own.
    std::os::unix::fs::symlink("/bin/sh", here.path("bin/ffmpeg")).unwrap();
    assert_fails_with("error");

    // This leaves the last argument, the video's path, in `$last`.
    let read_all = "/bin/cat > /dev/null; for last; do :; done";
    for (script, cause) in [
        ("echo half > $last; echo Error writing trailer >&2", "Error writing trailer"),
        (": > $last", "empty video"),
        ("echo Unknown encoder libx264 >&2; exit 1", "Install one that has"),
    ] {
        here.fake_ffmpeg(&format!("{read_all}; {script}"));
        assert_fails_with(cause);
    }
}

#[cfg(unix)]
impl Sandbox {
    /// Makes `bin/ffmpeg` a shell script.
    fn fake_ffmpeg(&self, script: &str) {
        // A child writes it. A file that this process had open could be busy when it is run.
        let install =
            r#"mkdir -p bin; rm -f "$0"; printf '#!/bin/sh\n%s' "$1" > "$0"; chmod +x "$0""#;
        let mut shell = Command::new("sh");
        shell.args(["-c", install, "bin/ffmpeg", script]).current_dir(self.path("."));
        assert!(shell.status().unwrap().success());
    }
}

#[test]
#[cfg(unix)]
fn a_hung_ffmpeg_ends_with_the_capture_and_nothing_is_left() {
    use crate::support::{eventually, send_signal, wait_until};

    let here = Sandbox::new();
    here.fake_ffmpeg(": > bin/started; /bin/sleep 100");
    let mut command = here.command("capture 3 -o a.mp4");
    command.env("PATH", here.path("bin")).env("TMPDIR", here.path("."));
    let mut child = command.spawn().unwrap();
    wait_until("ffmpeg", || here.path("bin/started").exists());
    send_signal("TERM", &child);
    // The capture reads ffmpeg's messages to their end, which comes only once `sleep` has ended.
    let status = eventually("the end", || child.try_wait().unwrap());
    assert_eq!(status.code(), Some(130));
    assert_eq!(here.names("."), ["bin"]);
}

#[test]
fn svgs_in_one_page_agree_on_each_id_that_they_share() {
    let here = Sandbox::new();
    let mut outlines = std::collections::HashMap::new();
    for look in LOOKS {
        here.ok(&format!("capture {look} -o a.svg --force"));
        let svg = here.read_text("a.svg");
        for line in svg.lines().filter(|line| line.starts_with("<path id=")) {
            let (id, outline) = line.split_once(" d=").unwrap();
            let first_outline = outlines.entry(id.to_owned()).or_insert(outline.to_owned());
            assert_eq!(first_outline, outline);
        }
    }
    assert!(outlines.len() > 100);
}

#[test]
fn a_pdf_is_of_a_version_that_pdflatex_includes() {
    let here = Sandbox::new();
    here.ok("capture 3 --at 1 -o a.pdf");
    assert!(here.read("a.pdf").starts_with(b"%PDF-1.5"));
}

#[test]
fn a_worksheet_and_its_key_number_their_cells_alike() {
    let here = Sandbox::new();
    for (options, blank, answer) in
        [("3 --range 5..7", "6. __", "6. Move Disk 2"), ("4 --by leap", "2. __", "Step 2")]
    {
        here.ok(&format!("capture {options} --sheet --blank -o blank.svg --force"));
        here.ok(&format!("capture {options} --sheet -o key.svg --force"));
        assert!(here.read_text("blank.svg").contains(blank), "{options}");
        assert!(here.read_text("key.svg").contains(answer), "{options}");
    }
}

#[test]
#[ignore = "needs qpdf and poppler-utils"]
fn a_pdf_is_tagged_and_describes_each_page_without_an_answer() {
    let here = Sandbox::new();
    here.ok("capture 2 -o slides.pdf");
    here.tool("qpdf --check slides.pdf");
    assert!(here.tool("pdfinfo slides.pdf").contains("Tagged:          yes"));
    assert_eq!(here.tool("pdfinfo -struct slides.pdf").matches("Figure").count(), 4);
    let slides = String::from_utf8_lossy(&here.read("slides.pdf")).into_owned();
    assert!(slides.contains("/Lang (en)"));
    here.ok("capture 2 --at 2 -o page.svg");
    let svg = here.read_text("page.svg");
    let description = svg.split(['<', '>']).find(|part| part.starts_with("Towers")).unwrap();
    assert!(slides.contains(&format!("/Alt ({description})")), "{description}");

    here.ok("capture 3 --at 2 --view recursion --blank -o question.pdf");
    let expected = "/Alt (Towers of Hanoi, 3 disks from Peg 1 to Peg 3, as a question)";
    assert!(String::from_utf8_lossy(&here.read("question.pdf")).contains(expected));
}

#[test]
fn a_tall_page_is_within_the_limit_of_pdf() {
    let here = Sandbox::new();
    here.ok("capture 1 --size 400x8192 -o tall.pdf");
    let pdf = String::from_utf8_lossy(&here.read("tall.pdf")).into_owned();
    let media_box = pdf.split("/MediaBox [").nth(1).unwrap().split(']').next().unwrap();
    assert!(media_box.split(' ').all(|side| side.parse::<f32>().unwrap() <= 14_400.0));
}
