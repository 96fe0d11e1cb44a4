//! The options that say how the recursion is written.

use super::setting::setting;
use super::{UsageError, usage_error};
use crate::notation::{Code, Language, Setting, Spare};
use crate::puzzle::Rules;
use crate::solver::Base;

#[derive(clap::Args)]
#[command(next_help_heading = "Code")]
pub struct CodeArgs {
    /// The language of the code [default: pseudo]
    #[arg(long = "code", ignore_case = true, value_parser = setting::<Language>())]
    language: Option<Language>,
    /// The number of disks at which the recursion stops [default: 1]
    #[arg(long, value_parser = setting::<Base>())]
    base: Option<Base>,
    /// Whether the spare peg is the last of the three peg arguments, or the middle one
    /// [default: last]
    #[arg(long, ignore_case = true, value_parser = setting::<Spare>())]
    spare: Option<Spare>,
}

impl CodeArgs {
    pub fn code(&self, rules: Rules, pegs: usize) -> Result<Code, UsageError> {
        if let Some(option) = self.first_given()
            && !Code::suits(rules, pegs)
        {
            let puzzle = match rules {
                Rules::Classic => format!("{pegs} pegs"),
                _ => format!("{} rules", rules.name()),
            };
            return usage_error(format!(
                "{option} is for the classic rules on 3 pegs; {puzzle} take another recursion, \
                 which is shown as pseudocode"
            ));
        }
        Ok(Code {
            language: self.language.unwrap_or_default(),
            base: self.base.unwrap_or_default(),
            spare: self.spare.unwrap_or_default(),
        })
    }

    fn first_given(&self) -> Option<&'static str> {
        let language = self.language.map(|_| "--code");
        let base = self.base.map(|_| "--base");
        let spare = self.spare.map(|_| "--spare");
        language.or(base).or(spare)
    }
}
