//! Writing a timeline's steps as text.
//!
//! The text of a call depends only on its arguments and its depth. So a small call is formatted
//! once, and after that its text is written whole.

use std::io::{self, Write};
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{By, Step, StepKind, StepNumber, Timeline};
use crate::notation::{CallForm, Code, PegNames, Setting, Words, csv_text};
use crate::puzzle::{Move, Peg};
use crate::solver::{Call, Leg};

/// The text of calls of up to this many steps is cached.
const MOST_CACHED_STEPS: StepNumber = 4095;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ListFormat {
    #[default]
    Text,
    Csv,
    Json,
}

impl Setting for ListFormat {
    const ALL: &[Self] = &[Self::Text, Self::Csv, Self::Json];

    fn words(self) -> Words {
        match self {
            Self::Text => Words::new(&["text"], "Text", "Move Disk 1 from Peg 1 to Peg 3"),
            Self::Csv => Words::new(&["csv"], "CSV", "Rows of disk,from,to under a header"),
            Self::Json => {
                Words::new(&["json"], "JSON", r#"An array of {"disk":1,"from":1,"to":3}"#)
            }
        }
    }
}

/// Writes some of a timeline's steps, one a line.
pub fn write_steps(
    out: &mut impl Write,
    timeline: &Timeline,
    steps: Range<StepNumber>,
    format: ListFormat,
    names: &PegNames,
    code: Code,
) -> io::Result<()> {
    let header = match format {
        ListFormat::Text => "",
        ListFormat::Csv if timeline.by() == By::Move => "disk,from,to\n",
        ListFormat::Csv => "step,depth,height,disk,from,to\n",
        ListFormat::Json => "[\n",
    };
    let footer = if format == ListFormat::Json { "]\n" } else { "" };
    let mut printer =
        Printer { timeline, format, names, code, end: steps.end, cache: FxHashMap::default() };
    out.write_all(header.as_bytes())?;
    printer.write(out, steps)?;
    out.write_all(footer.as_bytes())
}

struct Printer<'a> {
    timeline: &'a Timeline,
    format: ListFormat,
    names: &'a PegNames,
    code: Code,
    /// Where the whole output ends.
    end: StepNumber,
    cache: FxHashMap<CacheKey, Vec<u8>>,
}

/// All that the text of a call depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct CacheKey {
    call: Call,
    /// 0 where the text does not show it.
    depth: usize,
}

/// A step as the columns of CSV and the fields of JSON.
struct Record {
    kind: &'static str,
    height: u8,
    /// The move of the step's largest disk.
    largest: Move,
}

impl Record {
    fn of_step(kind: StepKind) -> Record {
        match kind {
            StepKind::Call(span) => Record::of_call("call", span.call),
            StepKind::Move(single) => Record { kind: "move", height: 1, largest: single },
            StepKind::Return(span) => Record::of_call("return", span.call),
            StepKind::Leap(span) => Record::of_call("leap", span.call),
        }
    }

    fn of_call(kind: &'static str, call: Call) -> Record {
        let largest = Move { disk: call.largest(), from: call.from, to: call.to };
        Record { kind, height: call.disks, largest }
    }
}

impl Printer<'_> {
    fn write(&mut self, out: &mut dyn Write, steps: Range<StepNumber>) -> io::Result<()> {
        let mut next = steps.start;
        while next < steps.end
            && let Some(step) = self.timeline.step(next)
        {
            let steps_of =
                |key: &CacheKey| next..next + self.timeline.steps_in(Leg::Call(key.call));
            let cacheable =
                self.calls_beginning(&step).find(|key| self.is_cacheable(&steps_of(key), &steps));
            if let Some(key) = cacheable {
                let part = steps_of(&key);
                next = part.end;
                self.write_cached(out, key, part)?;
            } else {
                next += 1;
                let line = self.line(&step, next == self.end);
                out.write_all(line.as_bytes())?;
            }
        }
        Ok(())
    }

    /// Whether the text of `part` may come from the cache while `whole` is written.
    fn is_cacheable(&self, part: &Range<StepNumber>, whole: &Range<StepNumber>) -> bool {
        let is_small = part.end - part.start <= MOST_CACHED_STEPS;
        // Were it the whole, `write` would call itself for ever.
        let is_proper_part = part.end <= whole.end && part != whole;
        // The last line of JSON has no comma.
        let is_before_last_line = part.end < self.end;
        is_small && is_proper_part && is_before_last_line
    }

    fn write_cached(
        &mut self,
        out: &mut dyn Write,
        key: CacheKey,
        steps: Range<StepNumber>,
    ) -> io::Result<()> {
        if !self.cache.contains_key(&key) {
            let mut text = Vec::new();
            self.write(&mut text, steps)?;
            self.cache.insert(key, text);
        }
        out.write_all(&self.cache[&key])
    }

    /// The calls whose text begins with a step, outermost first.
    fn calls_beginning<'s>(&self, step: &'s Step) -> impl Iterator<Item = CacheKey> + use<'s> {
        let by = self.timeline.by();
        step.stack.iter().filter_map(move |frame| {
            let call = frame.span.call;
            match by {
                By::Move if frame.span.start == step.moves_before => {
                    Some(CacheKey { call, depth: 0 })
                }
                By::Call if step.kind == StepKind::Call(frame.span) => {
                    Some(CacheKey { call, depth: step.stack.len() })
                }
                _ => None,
            }
        })
    }

    fn line(&self, step: &Step, is_last: bool) -> String {
        // A call that begins is already on the stack.
        let depth = match step.kind {
            StepKind::Call(_) => step.stack.len() - 1,
            _ => step.stack.len(),
        };
        let Record { kind, height, largest } = Record::of_step(step.kind);
        let disk = largest.disk;
        let from = self.peg_cell(largest.from);
        let to = self.peg_cell(largest.to);
        let comma = if is_last { "" } else { "," };
        match (self.format, self.timeline.by()) {
            (ListFormat::Text, By::Call) => {
                format!("{}{}\n", "  ".repeat(depth), self.sentence(step.kind))
            }
            (ListFormat::Text, _) => self.sentence(step.kind) + "\n",
            (ListFormat::Csv, By::Move) => format!("{disk},{from},{to}\n"),
            (ListFormat::Csv, _) => format!("{kind},{depth},{height},{disk},{from},{to}\n"),
            (ListFormat::Json, By::Move) => {
                format!("{{\"disk\":{disk},\"from\":{from},\"to\":{to}}}{comma}\n")
            }
            (ListFormat::Json, _) => format!(
                "{{\"step\":\"{kind}\",\"depth\":{depth},\"height\":{height},\
                 \"disk\":{disk},\"from\":{from},\"to\":{to}}}{comma}\n"
            ),
        }
    }

    fn sentence(&self, kind: StepKind) -> String {
        let whole = |call| self.code.call(call, CallForm::Whole, self.names);
        match kind {
            StepKind::Call(span) => format!("Call {}", whole(span.call)),
            StepKind::Move(single) => format!("Move {}", self.names.disk_move(single)),
            StepKind::Return(span) => format!("Return from {}", whole(span.call)),
            StepKind::Leap(span) => format!("Move {}", self.names.tower_move(span.call)),
        }
    }

    /// A peg's name as a value of CSV or JSON. A plain number needs no quoting in either.
    fn peg_cell(&self, peg: Peg) -> String {
        let name = self.names.of(peg);
        let is_number = name.parse::<u8>().is_ok_and(|number| number.to_string() == name);
        if is_number {
            name.into()
        } else if self.format == ListFormat::Json {
            serde_json::Value::from(name).to_string()
        } else {
            csv_text(name)
        }
    }
}
