set windows-shell := ["cmd.exe", "/c"]
# Before version 1.44, just asks for this in order to allow `script`.
# No shell sees the arguments of a `script`, so paths with spaces stay whole on every system.
set unstable

[private]
default:
    @just --list --unsorted

# Show every lesson: just run-all [DISKS] [--language L] [--lessons 0,17,1] [--pause]
[no-exit-message]
run-all *args:
    @cargo run-all {{ args }}

# Show one lesson: just run LESSON [DISKS] [--language L] [--step | --pause]
[no-exit-message]
run *args:
    @cargo xtask run {{ args }}

# Show a lesson again whenever its source is saved: just watch LESSON [DISKS] [--language L]
[no-exit-message]
watch *args:
    @cargo xtask watch {{ args }}

# Read, edit, run and step in the browser: just lab [LESSON]
[no-exit-message, positional-arguments, script("cargo", "xtask", "forward")]
lab *args:
    {{ invocation_directory_native() }}
    lab

# List the lessons
list:
    @cargo run --quiet --package hanoi-course -- list

# Show the first difference from a lesson's snapshot, or else run the tests
[no-exit-message]
test *args:
    @cargo xtask test {{ args }}

# Accept the lessons' present output as their snapshots, and refresh the prose
accept $INSTA_UPDATE="always": && docs
    cargo test --quiet --no-fail-fast --test output

# Compare two lessons, programs or files, or every technique: just compare [A B | --languages]
[no-exit-message, positional-arguments, script("cargo", "xtask", "forward")]
compare *args:
    {{ invocation_directory_native() }}
    compare

# Judge a move list or a program: just check FILE, or just check -- PROGRAM
[no-exit-message, positional-arguments, script("cargo", "xtask", "forward")]
check *args:
    {{ invocation_directory_native() }}
    check

# Refresh the listings and outputs in the prose
docs:
    @cargo xtask docs

# Check the lessons' programs in every language, with warnings as errors
languages:
    @cargo test --quiet --package hanoi-course --test languages -- --ignored --nocapture

# Build the book in target/book (needs mdBook)
book:
    @cargo xtask book

# Write the course as static files in target/site (needs mdBook, npm and Rust's wasm32 target)
site:
    @cargo xtask site

# Pack the program, the book and the site in target/dist (needs tar, and all that `site` needs)
dist:
    @cargo xtask dist

# Time the tools beside their baselines (needs hyperfine): just bench [GROUP...] [--against HANOI]
bench *args:
    @cargo xtask bench {{ args }}
