/*
 * Long JSON documents on standard output, an element at a time, so that none is ever built whole.
 * It is all ASCII, which survives any console and any code page that a script may assume.
 */
#pragma once

#include "encoding.h"

/* Prints one element of an array on a line, and frees it. */
void print_json_element(json_t *element, size_t index);

/* The same in pieces, for an element whose thousands of parts cost too much as Jansson's values. */
void json_stream_start(size_t index);
void json_stream_end(void);

/* Punctuation and members' names, just as they are. */
void json_stream_raw(dcl_text json);
void json_stream_integer(json_int_t number);
void json_stream_text(encoding *code_page, dcl_text bytes);

/* An object without its braces. */
void json_stream_members(json_t *object);
