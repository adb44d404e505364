//! A download in, marks out.
