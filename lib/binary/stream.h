/*
 * The numbers and strings of a .dat file. Its bytes are untrusted: whatever does not fit fails with
 * DCL_UNREADABLE. Records have no lengths, and strings refer back to earlier ones by number, so a
 * reader must visit every field.
 */
#pragma once

#include "base/text.h"

typedef struct dcl_stream {
    dcl_arena *arena;
    dcl_text rest;
    dcl_text_list strings;       /* those that have a number */
    bool numbers_binary_strings; /* in mode 2, a string with a NUL gets none */
    bool is_rereading;           /* every string has its number already */
} dcl_stream;

/* Unpacks a file into `arena`. `tag` is NULL for the kinds that have a version stamp instead. */
dcl_stream dcl_stream_open(dcl_arena *arena, dcl_text file, const char *tag);

/* The two halves of that for a stamped file: its version, and then the mode and packed data. */
double dcl_stream_version(dcl_stream *stream);
void dcl_stream_unpack(dcl_stream *stream);

_Noreturn void dcl_stream_damaged(const dcl_stream *stream);

dcl_text dcl_stream_bytes(dcl_stream *stream, size_t length);

/* Of 1, 2 or 4 bytes. */
uint32_t dcl_stream_unsigned(dcl_stream *stream, size_t size);
int32_t dcl_stream_signed(dcl_stream *stream, size_t size);
double dcl_stream_double(dcl_stream *stream);

dcl_text dcl_stream_string(dcl_stream *stream);
void dcl_stream_skip_strings(dcl_stream *stream, size_t count);

/* A string that names the layout of what follows. */
void dcl_stream_expect(dcl_stream *stream, const char *tag);

/* The length of a list. Each of its entries must use bytes, so that it cannot outrun the data. */
static inline uint32_t dcl_stream_count(dcl_stream *stream)
{
    return dcl_stream_unsigned(stream, 4);
}

/* Most text fields hold a lone `*` in place of nothing. */
static inline dcl_text dcl_without_star(dcl_text text)
{
    return dcl_text_equal(text, DCL_TEXT("*")) ? DCL_TEXT("") : text;
}
