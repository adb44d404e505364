set windows-shell := ["cmd.exe", "/c"]

manifest := justfile_directory() / "Cargo.toml"

[private]
default:
    @just --list --unsorted

# Show every lesson: just run-all [DISKS] [--pause]
[no-exit-message]
run-all *args:
    @cargo run-all {{ args }}

# Show one lesson, building only that one: just run LESSON [DISKS] [--step]
[no-exit-message]
run *args:
    @cargo xtask run {{ args }}

# Show a lesson again whenever its source is saved: just watch LESSON [DISKS]
[no-exit-message]
watch *args:
    @cargo xtask watch {{ args }}

# List the lessons
list:
    @cargo run --quiet --package hanoi-course -- list

# Run the tests, and show every difference in output
test *args:
    cargo test --quiet --no-fail-fast {{ args }}

# Accept the lessons' present output as their snapshots, and refresh the prose
accept $INSTA_UPDATE="always": && docs
    cargo test --quiet --no-fail-fast --test output

# Compare two lessons, snapshots or files; with none, every technique: just compare [A B]
[no-cd, no-exit-message, positional-arguments, unix]
compare *args:
    @cargo run --quiet --manifest-path {{ quote(manifest) }} -- compare "$@"

# Compare two lessons, snapshots or files; with none, every technique: just compare [A B]
[no-cd, no-exit-message, windows]
compare *args:
    @cargo run --quiet --package hanoi-cli -- compare {{ args }}

# Judge a move list or a program: just check FILE, or just check -- PROGRAM
[no-cd, no-exit-message, positional-arguments, unix]
check *args:
    @cargo run --quiet --manifest-path {{ quote(manifest) }} -- check "$@"

# Judge a move list or a program: just check FILE, or just check -- PROGRAM
[no-cd, no-exit-message, windows]
check *args:
    @cargo run --quiet --package hanoi-cli -- check {{ args }}

# Refresh the listings and outputs in the prose
docs:
    @cargo xtask docs

# Run the lessons' programs in the other languages
languages:
    @cargo xtask languages

# Build the book in target/book (needs mdBook)
book:
    @cargo xtask book

# Pack the program and the book in target/dist (needs mdBook and tar)
dist:
    @cargo xtask dist

# Time solve, count, move and each technique beside their baselines
bench:
    @cargo xtask bench

# Time check on a list of 24 disks
bench-check:
    @cargo xtask bench-check

# Time a student's feedback, and the grading of a class
bench-class:
    @cargo xtask bench-class
