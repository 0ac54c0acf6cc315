/* A design's code page. The library's text is in it; all that the command prints is UTF-8. */
#pragma once

#include <jansson.h>

#include "system/system.h"

#define DEFAULT_ENCODING "windows-1252"

/* It is opened on first use, which a clean check never makes. */
typedef struct encoding {
    const char *name;
    system_codec *codec;
    bool has_utf8_words; /* findings come from a project, which has decoded their words */
} encoding;

/* Whether the system knows it, and it spells ASCII as the editor expects. */
bool encoding_is_usable(const char *name);
bool encoding_is_utf8(const encoding *page);
void encoding_close(encoding *page);

/* As system_decode() and system_encode(). */
char *encoding_decode(encoding *page, dcl_text bytes, size_t *length);
char *encoding_encode(encoding *page, dcl_text utf8, size_t *length, bool *is_whole);

/* For a finding's message, advice, labels, record name and fix title. */
char *encoding_decode_words(encoding *page, dcl_text words);

char *encoding_decode_string(encoding *page, const char *bytes);

/* NULL if the code page lacks one of the characters. */
char *encoding_encode_string(encoding *page, const char *utf8);

json_t *encoding_json(encoding *page, dcl_text bytes);

/* Decodes onto standard output, as print_safely() would. */
void encoding_print(encoding *page, dcl_text bytes);
size_t encoding_count_characters(encoding *page, dcl_text bytes);

/* A path may be any bytes, and JSON may not. */
json_t *json_path(const char *path);
