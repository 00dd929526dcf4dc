//! The `dtlab` command, run as its users run it.
