//! Feeds any bytes to every reader.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The entry exists only in the build that cargo-fuzz makes.
    #[cfg(fuzzing)]
    banrye::fuzzing::read(bytes);
    #[cfg(not(fuzzing))]
    let _ = bytes;
});
