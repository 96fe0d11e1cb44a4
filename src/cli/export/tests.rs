use std::fs;

use super::*;

use crate::appearance::Appearance;
use crate::capture::PngEncoder;
use crate::cli::lists;
use crate::draw::Size;
use crate::grading::reader::ReadOptions;
use crate::input::ExportKind;
use crate::notation::PegNames;
use crate::oracle::{classic, random_board, variants};
use crate::play::Game;
use crate::playback::{By, Mode, Pace, Playback, Playhead, Script};
use crate::puzzle::Puzzle;
use crate::view::Scene;
use crate::view::tests::random_appearance;

fn plain(kind: ExportKind, disks: u8) -> Export {
    let playback = Playback::of(Script::Route(classic(disks)), By::Move);
    Export::new(kind, &playback, &Appearance::default(), Size::clamped(320, 200))
}

fn outcome(exporter: &mut CaptureExporter) -> String {
    loop {
        if let ExportStatus::Ended(outcome) = exporter.status() {
            return outcome;
        }
        thread::yield_now();
    }
}

fn exporter_to(folder: &Path) -> CaptureExporter {
    let folder = folder.to_owned();
    CaptureExporter::new(move || folder.clone(), |_| {})
}

fn export_to(folder: &Path, export: Export) -> String {
    let mut exporter = exporter_to(folder);
    exporter.start(export);
    outcome(&mut exporter)
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).sorted().collect()
}

#[test]
fn an_exported_frame_is_the_picture_on_the_screen() {
    let mut random = fastrand::Rng::with_seed(25);
    for _ in 0..60 {
        let any = Puzzle { start: random_board(&mut random, 2), ..classic(2).puzzle };
        let variant = random.choice(variants(2)).unwrap();
        let puzzle = random.choice([classic(2).puzzle, any, variant]).unwrap();
        let appearance = random_appearance(&mut random, puzzle);
        let script = Script::Route(puzzle.route().with_base(appearance.code.base));
        let mut playback = Playback::of(script, if random.bool() { By::Move } else { By::Call });
        let first = playback.timeline.steps_to(0);
        let step = random.u128(first..=playback.timeline.length());
        playback.transport.seek(Playhead::at(step));
        playback.pace.mode = Mode::StepOnly;

        let size = Size::clamped(640, 400);
        let game = Game::new(puzzle);
        let moment = playback.script().moment(playback.done());
        let picture =
            Scene::watching(&game, &playback, &moment, &appearance).picture(size, &appearance);
        let mut on_screen = Vec::new();
        PngEncoder::default().write(picture, &mut on_screen).unwrap();

        let folder = tempfile::tempdir().unwrap();
        let export = Export::new(ExportKind::Frames, &playback, &appearance, size);
        let outcome = export_to(folder.path(), export);
        assert!(outcome.starts_with("Saved"), "{outcome} with {appearance:?}");
        let frame = folder.path().join(format!("hanoi-001-frames/frame-{:06}.png", step - first));
        assert!(fs::read(frame).unwrap() == on_screen, "{appearance:?}");
    }
}

#[test]
fn each_export_takes_the_next_free_name() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("hanoi-001-key.pdf"), "mine").unwrap();
    for mode in [Mode::Animated, Mode::StepOnly] {
        for kind in ExportKind::ALL {
            let pace = Pace { mode, by: By::Call, chosen_speed: Some(20.0) };
            let outcome =
                export_to(folder.path(), Export { pace, moves_done: 1, ..plain(kind, 2) });
            assert!(
                outcome.starts_with(&format!("Saved {}", folder.path().display())),
                "{outcome}"
            );
        }
    }
    let names = names_in(folder.path());
    assert_eq!(names.len(), 11);
    assert!(!names.contains(&"hanoi-001-question.pdf".into()));
    assert_eq!(fs::read(folder.path().join("hanoi-001-key.pdf")).unwrap(), b"mine");
}

#[test]
fn an_export_that_is_cancelled_or_refused_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for kind in [ExportKind::Frames, ExportKind::Gif] {
        let mut exporter = exporter_to(folder.path());
        exporter.start(plain(kind, 11));
        while matches!(exporter.status(), ExportStatus::Running(0.0)) {}
        exporter.cancel();
        assert_eq!(outcome(&mut exporter), "Export cancelled");
        exporter.start(plain(kind, 11));
    }
    let too_long = export_to(folder.path(), plain(ExportKind::Slides, 20));
    assert_eq!(
        too_long,
        "Not exported: that is 1,048,576 pages, over the limit of 100,000. Try fewer disks"
    );
    assert_eq!(names_in(folder.path()), [""; 0]);

    let missing = folder.path().join("missing");
    assert!(export_to(&missing, plain(ExportKind::Gif, 1)).contains(missing.to_str().unwrap()));
}

#[test]
fn a_replay_is_exported_with_its_list_and_the_names_that_read_it() {
    let lists = [
        ("cat -> dog\ncat -> emu\ndog -> emu\n", Some(PegNames::new(["cat", "dog", "emu"]))),
        ("-a -> -b\n-a -> -c\n-b -> -c\n", Some(PegNames::new(["-a", "-b", "-c"]))),
        ("左 -> 中\n左 -> 右\n中 -> 右\n", None),
    ];
    for (text, names) in lists {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("list");
        fs::write(&file, text).unwrap();
        let options = ReadOptions { names, ..ReadOptions::default() };
        let (script, _, source) = lists::load_script(&file, &options).unwrap();
        // The student has run the program again since.
        fs::write(&file, "").unwrap();
        let playback = Playback::of(script, By::Move);
        let export =
            Export::new(ExportKind::Slides, &playback, &Appearance::default(), Size::DEFAULT);
        let outcome = export_to(folder.path(), Export { list: Some(Arc::new(source)), ..export });
        assert!(outcome.starts_with("Saved"), "{outcome}");
        assert_eq!(fs::read_to_string(folder.path().join("hanoi-001-list.txt")).unwrap(), text);
    }
}
