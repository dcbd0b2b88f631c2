//! Example programs for Steinitz.
