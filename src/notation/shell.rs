//! The words of a command that we print, quoted so that it runs as printed.

use itertools::Itertools;

#[derive(Clone, Copy, Debug)]
#[expect(clippy::enum_variant_names, reason = "that is its name")]
enum Shell {
    /// Also fish.
    Posix,
    Cmd,
    /// Version 7.
    PowerShell,
    /// Version 5.1, which comes with Windows.
    WindowsPowerShell,
}

impl Shell {
    /// Of the shells on Windows, only cmd.exe sets `PROMPT`, and only PowerShell 7 has its modules
    /// in a directory of that name.
    fn current() -> Shell {
        if !cfg!(windows) {
            Shell::Posix
        } else if std::env::var_os("PROMPT").is_some() {
            Shell::Cmd
        } else if std::env::var("PSModulePath").is_ok_and(|paths| paths.contains(r"\PowerShell\")) {
            Shell::PowerShell
        } else {
            Shell::WindowsPowerShell
        }
    }

    /// Windows PowerShell loses a `"` however it is quoted. After `--%`, it passes the rest of the
    /// line on as it is.
    fn join(self, words: &[String]) -> String {
        let needs_escapes = |word: &String| word.contains('"') || word.ends_with('\\');
        let verbatim_index = match self {
            Shell::WindowsPowerShell => words.iter().position(needs_escapes),
            _ => None,
        };
        let (parsed, verbatim) = words.split_at(verbatim_index.unwrap_or(words.len()));
        let parsed = parsed.iter().map(|word| self.quote(word));
        let stop_token = verbatim_index.map(|_| "--%".into());
        parsed
            .chain(stop_token)
            .chain(verbatim.iter().map(|word| quote_for_windows(word)))
            .join(" ")
    }

    /// Double quotes work in every shell, so they are used wherever they will do.
    fn quote(self, text: &str) -> String {
        if is_plain(text) {
            return text.into();
        }
        let special = match self {
            Shell::Posix => "\"$`\\!“”„",
            Shell::Cmd => "\"%",
            Shell::PowerShell | Shell::WindowsPowerShell => "\"$`\\“”„",
        };
        if !text.contains(|sign| special.contains(sign)) {
            return quote_for_windows(text);
        }
        let escape = |sign: char| match (self, sign) {
            // Within single quotes, fish has escapes and sh has none.
            (Shell::Posix, '\'' | '\\') => format!("'\\{sign}'"),
            // With its quotes escaped too, cmd.exe never takes a part of the word for quoted.
            (Shell::Cmd, '"' | '%' | '^' | '&' | '|' | '<' | '>' | '(' | ')') => format!("^{sign}"),
            (Shell::PowerShell | Shell::WindowsPowerShell, '\'' | '‘' | '’' | '‚' | '‛') => {
                format!("{sign}{sign}")
            }
            _ => sign.into(),
        };
        match self {
            Shell::Cmd => quote_for_windows(text).chars().map(escape).collect(),
            _ => format!("'{}'", text.chars().map(escape).join("")),
        }
    }
}

fn is_plain(text: &str) -> bool {
    !text.is_empty()
        && text.chars().all(|sign| sign.is_ascii_alphanumeric() || "./_-".contains(sign))
}

/// As a Windows program splits its command line: backslashes are doubled only before a quote.
fn quote_for_windows(text: &str) -> String {
    if is_plain(text) {
        return text.into();
    }
    let double_last_backslashes =
        |part: &str| format!("{part}{}", &part[part.trim_end_matches('\\').len()..]);
    format!("\"{}\"", text.split('"').map(double_last_backslashes).join("\\\""))
}

/// The arguments of a command, for the shell that the program was started from.
pub fn join_for_shell(words: impl IntoIterator<Item = impl Into<String>>) -> String {
    Shell::current().join(&words.into_iter().map_into().collect_vec())
}

#[cfg(test)]
mod tests {
    use super::*;

    const WORDS: [&str; 12] = [
        "O'Brien",
        "hanoi(1)",
        "{from}->{to}",
        "^{from} {to}$",
        "Win $5",
        "It's $5",
        "100% & <b>",
        "--pegs=-a,-b,-c",
        r#"{"from": "{from}"}"#,
        r#""a > b""#,
        r"two \\ and one \",
        "a.pdf",
    ];

    #[test]
    fn ordinary_words_are_the_same_for_every_shell() {
        for shell in [Shell::Posix, Shell::Cmd, Shell::PowerShell] {
            assert_eq!(shell.quote("a.pdf"), "a.pdf");
            assert!(WORDS[..3].iter().all(|word| shell.quote(word) == format!("\"{word}\"")));
        }
        assert_eq!(Shell::PowerShell.quote("It's $5"), "'It''s $5'");
        assert_eq!(Shell::Cmd.quote(r#"%PATH% "a > b""#), r#"^"^%PATH^% \^"a ^> b\^"^""#);
    }

    #[cfg(unix)]
    fn assert_words_arrive(shell: Shell, program: &str, setup: &str) {
        let words = shell.join(&WORDS.map(String::from));
        let line = format!("{setup}/usr/bin/printf '%s\\n' {words}");
        let output = std::process::Command::new(program).args(["-c", &line]).output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap(), WORDS.join("\n") + "\n");
    }

    #[test]
    #[cfg(unix)]
    fn each_word_arrives_whole_through_sh() {
        assert_words_arrive(Shell::Posix, "sh", "");
    }

    #[test]
    #[cfg(unix)]
    #[ignore = "needs fish"]
    fn each_word_arrives_whole_through_fish() {
        assert_words_arrive(Shell::Posix, "fish", "");
    }

    /// `Legacy` passes arguments as Windows PowerShell 5.1 does.
    #[test]
    #[cfg(unix)]
    #[ignore = "needs PowerShell, which .ci/platforms installs"]
    fn each_word_arrives_whole_through_powershell() {
        for (shell, mode) in [(Shell::PowerShell, "Standard"), (Shell::WindowsPowerShell, "Legacy")]
        {
            let setup = format!("$PSNativeCommandArgumentPassing = '{mode}'; ");
            assert_words_arrive(shell, "pwsh", &setup);
        }
    }
}
