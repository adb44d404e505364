//! Joins the reader, the referee and the runner: files, programs and comparisons.
