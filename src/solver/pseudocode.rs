use super::CodeLine;

/// An algorithm as the recursion view shows it.
#[derive(PartialEq)]
pub struct Pseudocode {
    pub heading: &'static str,
    pub base_case: &'static str,
    pub branches: &'static [Branch],
}

/// The lines that run when a condition holds.
#[derive(PartialEq)]
pub struct Branch {
    pub condition: Option<&'static str>,
    pub lines: &'static [(CodeLine, &'static str)],
}
