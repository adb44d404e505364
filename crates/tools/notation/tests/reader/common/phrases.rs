//! What the generator combines. See [`super::print`] for the fields of a move.
//!
//! In the text around the moves, `$n` is the number of disks and `$m` that of moves, and `$A`, `$B`
//! and `$C` are the start, the spare and the goal.

pub const SENTENCES: &[&str] = &[
    "Move disk $d from $f to $t",
    "Move disk $z from $f to $t",
    "Move disk $r from $f to $t",
    "Move disk $d from rod $f to rod $t",
    "Moving ring #$d from '$f' to '$t'.",
    "move $d from $f to $t",
    "Move from $f to $t",
    "Move the top disk from tower $f to tower $t.",
    "Move 1 disk from $f to $t",
    "Move top disk from $f to $t using $v",
    "Disk $d moved from $f to $t",
    "Pick a disc off the $f pole and leave it on the $t pole",
    "Take disc $d of $f and put it on $t",
    "Drop disc $d on $t after lifting it off $f",
    "Disc $d to $f ==> $t",
    "Disk $d: $f -> $t",
    "$f gives disk $d to $t",
    "move $f $t",
    "Mueve el disco $d de $f a $t",
    "Mova o disco $d da torre $f para a torre $t",
    "Déplacer le disque $d de $f vers $t",
    "Sposta il disco $d da $f a $t",
    "Lege Scheibe $d von Stab $f auf Stab $t",
    "Verplaats schijf $d van $f naar $t",
    "Przenieś krążek $d z $f na $t",
    "Pindahkan cakram $d dari $f ke $t",
    "Chuyển đĩa $d từ cọc $f sang cọc $t",
    "Несём диск $d со стержня $f на стержень $t",
    "انقل القرص $d من $f إلى $t",
    "将圆盘$d从$f移到$t",
    "円盤$dを$fから$tへ移動",
    "$f에서 $t로 원판 $d 옮기기",
];

pub const FIELDS: &[&str] = &[
    "$f -> $t",
    "$f→$t",
    "$f --> $t (disk $d)",
    "$f to $t",
    "$f-$t",
    "$t <- $f",
    "$f $t",
    "$f\t$t",
    "$f,$t",
    "$d $f $t",
    "$f $t $d",
    "$d: $f => $t",
    "$f =[$d]=> $t",
    "$k,$d,$f,$t",
    "$k;$f;$t",
    "| $k | $d | $f | $t |",
    "($f, $t)",
    "('$f', '$t')",
    "[$d, $f, $t]",
    "{\"disk\": $d, \"from\": \"$f\", \"to\": \"$t\"}",
    "{\"dst\": \"$t\", \"n\": $d, \"src\": \"$f\"}",
    "Move { disk: $d, from: $f, to: $t }",
];

pub const SEVERAL_LINES: &[&str] = &[
    "Lift disc $d off $f\nDrop it on $t",
    "- disk: $d\n  from: $f\n  to: $t",
    "{\n  \"from\": \"$f\",\n  \"to\": \"$t\"\n},",
];

pub const DESTINATIONS: &[&str] = &["Disc $d lands on $t", "Move disk $d to peg $t"];

/// Wordings for disk 1, where the base case has a print statement of its own.
pub const BASE_CASES: &[&str] =
    &["Move disk 1 from $f to $t", "The little one hops from $f to $t!"];

pub const NAMES: &[[&str; 3]] = &[
    ["A", "B", "C"],
    ["A", "B", "C"],
    ["1", "2", "3"],
    ["1", "2", "3"],
    ["0", "1", "2"],
    ["a", "b", "c"],
    ["X", "Y", "Z"],
    ["S", "A", "D"],
    ["left", "middle", "right"],
    ["source", "helper", "destination"],
    ["SRC", "AUX", "DST"],
    ["origen", "auxiliar", "destino"],
    ["red", "green", "blue"],
    ["T1", "T2", "T3"],
    ["Peg A", "Peg B", "Peg C"],
    ["Oak Pole", "Elm Pole", "Ash Pole"],
    ["左", "中央", "右"],
];

/// `@` is the move.
pub const LINES: &[&str] = &[
    "@\n",
    "@\n",
    "@\n",
    "@\n",
    "@\n\n",
    "  - @\n",
    "$k. @\n",
    "Step $k: @\n",
    "[$k] @\n",
    "@ (move $k)\n",
    "12:00:0$k INFO @\n",
    "@   $s\n",
    "$s   @\n",
    "@\n$s\n",
    "@\n$A: $a\n$B: $b\n$C: $c\n\n",
    "@\n----------\n",
];

pub const INLINE: &[&str] = &["@, ", "@; ", "@ | "];

pub const ABOVE: &[&str] = &[
    "",
    "",
    "",
    "",
    "Enter the number of disks: ",
    "How many? $n\n",
    "Anzahl der Scheiben (1-20): ",
    "n = ",
    "$m\n",
    "=== Tower of Hanoi ===\n\n",
    "Week 3, exercise 2\n",
    "Moving $n disks from $A to $C\n",
    "Solving Hanoi from $A to $C using $B:\n",
    "Solution for $n disks: $A -> $C\n",
    "Pegs: $A, $B, $C\n",
    "Each line reads: from -> to\n",
    "C:\\venv\\python.exe C:\\week3\\main.py\n",
    "Python 3.12.1 (Dec 2 2023, 2:03:25) on win32\n",
    "   Compiling hanoi v0.1.0\n     Running `target/debug/hanoi`\n",
];

pub const BELOW: &[&str] = &[
    "",
    "",
    "",
    "\nTotal moves: $m\n",
    "\n$m\n",
    "\nNone\n",
    "\nDone in $m moves (2^$n - 1), 0.002 s\n",
    "\nAll $n disks are now on $C.\n",
    "\nMoved $n disks from $A to $C.\n",
    "\nPress any key to continue . . .",
    "\nProcess returned 0 (0x0) after 1.2 s\n",
];
