//! The parts of each command's help that are not about one option.

use itertools::Itertools;

use crate::appearance::View;
use crate::notation::Setting;

/// The examples come first, as most readers need nothing else.
pub const LAYOUT: &str =
    "{about}\n\n{before-help}{usage-heading} {usage}\n\n{all-args}{after-help}";

pub const EXAMPLES: &str = "\
Examples:
  hanoi                                 Ask for the disks, and solve in a window
  hanoi 3 --view recursion --by call    Follow each call and each return
  hanoi capture 4 -o frames             Save PNG frames, with no window
  python3 hanoi.py | hanoi check        Find the bug in a program
  hanoi check outputs -o marks.csv      Grade a class";

const NOTES: &str = "\
Limits:
  The classic rules take 64 disks, the adjacent rules 40, and the cyclic rules 44.
  On more than 3 pegs, a whole tower is solved by the Frame-Stewart method. Other starts, other
  goals and hints need a search, which takes 12 disks on 4 pegs, 10 on 5, 9 on 6, and 8 on more.
  Beyond the search, a count for 5 or more pegs is the best that is known, but it is not proved.
  A peg's name can have 20 characters and a title 120, in Latin, Greek or Cyrillic letters.
  A picture can have 16 to 8192 pixels on each side, and it needs 320x200 to be readable.
  A disk that is under 7 pixels thick shows no number.

The exit status is 0 for success, 1 for a failure, and 2 for a usage error.";

pub fn notes() -> String {
    let line = |view: &View| format!("  {:<11}{}.", view.name(), view.words().help);
    format!("Views:\n{}\n\n{NOTES}", View::ALL.iter().map(line).join("\n"))
}

pub const CAPTURE_EXAMPLES: &str = "\
Examples:
  hanoi capture 4 -o frames --mode step
  hanoi capture 20 --at 1,000 -o position.png
  hanoi capture 6 --range 30..34 --theme dark -o hanoi.gif
  hanoi capture 3 --by call --view recursion -o slides.pdf
  hanoi capture 5 --at 13 --blank --title \"Question 1\" -o question.pdf
  hanoi capture 3 --sheet --blank -o worksheet.pdf
  hanoi capture 3 --view tree --at 0 --hide counters,caption,legend -o tree.svg
  hanoi capture --replay mine.txt -o mine.gif
  hanoi capture --replay mine.txt --view bug -o bug.png";

pub const CAPTURE_NOTES: &str = "\
The name after -o chooses the format:
  .pdf         There is a page for each step. A sheet takes as many pages as it needs.
  .png, .svg   There is one picture. A sheet holds 36 boards, or 16 pictures of another view.
  .gif, .apng  The animation loops. It has at most 50 frames a second, because browsers slow a
               faster one down. An APNG keeps every colour, and a GIF does not.
  .mp4         The video has at most 60 frames a second. An odd width or height is rounded up.
               You need an ffmpeg that has the libx264 encoder.
  Any other name is a folder, which gets a PNG file for each frame.

An animation holds its first position for 1 second, and its last for 1.5 seconds.
Nothing is replaced without --force, and then a folder loses only its numbered frame-*.png files.
If the disk is full or you press Ctrl-C, the old files stay whole. Ctrl-C gives exit status 130.";

pub const MOVES_EXAMPLES: &str = "\
Examples:
  hanoi moves 3
  hanoi moves 3 --by call
  hanoi moves 64 --range 1,000..1,005
  hanoi moves --start 3//2,1 --goal 2,1//3 --format csv";

pub const CHECK_EXAMPLES: &str = "\
Examples:
  python3 hanoi.py | hanoi check
  hanoi check outputs -o marks.csv
  hanoi check outputs/*.txt --disks 5 --goal C
  hanoi check outputs --pattern \"Move disk {disk} from {from} to {to}\"";

pub const CHECK_NOTES: &str = "\
Verdicts:
  optimal      The moves solve the puzzle, and no way is shorter. The exit status is 0.
  solved       The moves solve the puzzle, but they are not known to be the fewest. The status is 0.
  unfinished   The moves are legal, but they do not reach the goal. The status is 1.
  illegal      A move breaks a rule. The status is 1.
  unreadable   The output cannot be judged, and the report says why. The status is 2.
  With several files, the worst status counts.

Which puzzle is used:
  Give --disks, --start and --goal to say which puzzle was set. If you leave one out, it is taken
  from the files that solve a puzzle, and they must agree on the disks and the goal. The start is
  the first peg, unless all of them start on another. With --goal any, each file may have a
  different goal, and the same holds for --start any and --disks any.
  If you check one file and it moves a whole tower of 3 or more disks, its own start and goal are
  accepted. Two disks are enough if it prints their numbers. Any other file must go from the first
  peg to the last. Its first wrong move is named only if the number of disks is certain: from
  --disks, a title, a known bug, or a length such as 7, 15 or 31 moves.
  If a file holds several runs, the worst counts. Some text must stand between them, and a wrong
  run needs a title such as \"n = 4\". With --disks 3, runs for other numbers of disks are ignored.

How moves are read:
  The format is worked out from the text. It can be sentences in any language, pairs, a table, a
  list, or a board after each move. The text must be UTF-8, or UTF-16 with a byte-order mark.
  The same words must stand between all the moves of a run, though numbers and pegs may differ.
  A list of boards can pass, but it cannot fail, and a list needs 3 moves to fail.
  If a verdict would rest on a guess, the file is unreadable, and the report offers a --pattern.
  With --pattern, text that matches is a move, and all other text is skipped. {from} and {to} are
  the pegs, {disk} is the disk, and {number} is the move's number. {other} matches any one word or
  number, and {_} matches anything. ^ and $ match the start and the end of a line.
  If the pegs have no usual order, or there are more than three, name them as in --pegs S,T,D.
  Files that use other names are still checked.

Likely causes:
  A cause is shown only if one known bug explains every move, for 3 or more disks.
  first-call    The first recursive call passes the pegs in a wrong order.
  second-call   The second recursive call passes the pegs in a wrong order.
  fixed-pegs    Both calls pass fixed peg names in place of the function's parameters.
  move          The move between the two calls names a wrong peg.
  base-case     The base case makes a wrong move, makes no move, or does not return.
  order         The two calls and the move are in a wrong order.
  missing-step  One of the calls, or the move, is missing.
  disk-number   The moves are correct, but a wrong disk number is printed.
  top-call      The call that starts the recursion has a wrong goal or number of disks.
  placeholder   A line has {name} or %c in place of its values. Such a file is unreadable.
  The first wrong move is the first that is on no shortest way. It may be legal, so it can come
  before the first illegal move, whose output line is in the table's line column.

Limits:
  A file can hold 1 GiB and 1,000 solutions. Each move takes about 5 bytes of memory.
  Reading stops after 50,000 lines or 4 MiB without a move, and after a million moves that repeat
  or undo the move before.";
