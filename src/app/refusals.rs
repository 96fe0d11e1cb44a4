//! What the window says or asks about an output that it cannot judge. It names no option.

use crate::grading::Advice;
use crate::grading::reader::{Proposal, Unreadable};
use crate::input::Key;
use crate::notation::capitalised;
use crate::view::controls::Message;

/// `run_count` is the number of runs in the paste.
pub fn describe_refusal(refusal: &Unreadable, run_count: usize) -> Message {
    let mut message = describe_advice(refusal.get_advice());
    message.paragraphs.insert(0, write_cause(refusal, run_count));
    message
}

pub fn describe_advice(Advice { title, text }: Advice) -> Message {
    let retry = format!("To check again, copy the output and press {} here.", Key::Paste.name());
    Message { title, paragraphs: vec![text, retry], ..Message::default() }
}

pub fn ask_about_pegs(refusal: &Unreadable, proposal: &Proposal, run_count: usize) -> Message {
    let legend = "Each disk would go from the peg in blue to the peg in green.";
    Message {
        title: "Is this how to read your moves?",
        paragraphs: vec![
            write_cause(refusal, run_count),
            format!("{} {legend}", proposal.sentence(refusal)),
        ],
        lines: proposal.lines.clone(),
        asks: true,
    }
}

pub fn ask_about_disks(proposal: &Proposal) -> Message {
    let explanation = "Each move has one more value. Answer No if it means something else, such \
        as how many disks move.";
    Message {
        title: "Is the other value the disk that moves?",
        paragraphs: vec![explanation.into()],
        lines: proposal.lines.clone(),
        asks: true,
    }
}

fn write_cause(refusal: &Unreadable, run_count: usize) -> String {
    let cause = match run_count {
        ..2 => capitalised(&refusal.headline()),
        _ => format!("In the last of {run_count} runs, {}", refusal.headline()),
    };
    if cause.ends_with('?') { cause } else { cause + "." }
}
