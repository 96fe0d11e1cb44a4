use super::counted;

const DAY: f64 = 86_400.0;
const YEAR: f64 = 365.25 * DAY;

/// Each unit in seconds, from the largest.
const UNITS: [(f64, &str); 8] = [
    (1e12 * YEAR, "trillion year"),
    (1e9 * YEAR, "billion year"),
    (1e6 * YEAR, "million year"),
    (YEAR, "year"),
    (DAY, "day"),
    (3_600.0, "hour"),
    (60.0, "minute"),
    (1.0, "second"),
];

/// A time in the largest unit of which there are at least two.
pub fn human_duration(seconds: f64) -> String {
    match UNITS.iter().find(|(length, _)| seconds >= 2.0 * length) {
        Some((length, unit)) => counted((seconds / length).round() as u64, unit),
        None => counted(seconds.ceil() as u64, "second"),
    }
}

#[test]
fn durations_are_in_human_units() {
    let texts = [0.0, 0.2, 90.0, 1023.0, 1_048_575.0, u64::MAX as f64].map(human_duration);
    let expected =
        ["0 seconds", "1 second", "90 seconds", "17 minutes", "12 days", "585 billion years"];
    assert_eq!(texts, expected);
}
