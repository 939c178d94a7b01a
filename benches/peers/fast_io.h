// A hand-buffered reader and writer, as a good contestant keeps them. No validation.
#pragma once
#include <unistd.h>

static char in_buffer[1 << 16], out_buffer[1 << 16];
static char *in_at = in_buffer, *in_end = in_buffer, *out_at = out_buffer;

static inline int next_byte() {
    if (__builtin_expect(in_at == in_end, 0)) {
        ssize_t got = read(0, in_buffer, sizeof in_buffer);
        if (got <= 0) return -1;
        in_at = in_buffer;
        in_end = in_buffer + got;
    }
    return *in_at++;
}

// Returns -1 at the end of the input.
static inline long long read_number() {
    int byte = next_byte();
    while (byte < '0') {
        if (byte < 0) return -1;
        byte = next_byte();
    }
    long long value = 0;
    for (; byte >= '0'; byte = next_byte()) value = value * 10 + (byte - '0');
    return value;
}

static inline void flush_output() {
    for (char *at = out_buffer; at < out_at;) {
        ssize_t wrote = write(1, at, out_at - at);
        if (wrote < 0) _exit(1);
        at += wrote;
    }
    out_at = out_buffer;
}

static inline void write_byte(char byte) { *out_at++ = byte; }

static inline void write_number(int value, char after) {
    if (out_at + 32 > out_buffer + sizeof out_buffer) flush_output();
    if (value < 0) write_byte('-'), value = -value;
    char digits[12];
    int count = 0;
    unsigned rest = value;
    do digits[count++] = '0' + rest % 10; while (rest /= 10);
    while (count) write_byte(digits[--count]);
    write_byte(after);
}
