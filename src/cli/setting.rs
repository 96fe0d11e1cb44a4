use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::notation::Setting;

/// Reads a setting by its names, and lists them in the help.
pub fn setting<T: Setting>() -> impl TypedValueParser<Value = T> {
    let spellings = |value: &T| {
        let names = value.words().names;
        PossibleValue::new(names[0]).aliases(names[1..].iter().copied())
    };
    PossibleValuesParser::new(T::ALL.iter().map(spellings)).try_map(|typed| {
        let typed = typed.to_lowercase();
        let value = T::ALL.iter().find(|value| value.words().names.contains(&typed.as_str()));
        value.copied().ok_or("unknown value")
    })
}
