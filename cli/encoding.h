/* A design's code page. The library's text is in it; all that the command prints is UTF-8. */
#pragma once

#include "system/system.h"
#include "workspace/files/converter.h"

#define DEFAULT_ENCODING "windows-1252"

typedef dcl_code_page encoding;

/*
 * Both give terminated text to free, and its length if `length` is not NULL. Decoding puts U+FFFD
 * for a byte that the code page lacks. Encoding puts one `?` for each character that it lacks,
 * and clears `*is_whole` if that is not NULL.
 */
char *encoding_decode(encoding *code_page, dcl_text bytes, size_t *length);
char *encoding_encode(encoding *code_page, dcl_text utf8, size_t *length, bool *is_whole);

char *encoding_decode_string(encoding *code_page, const char *bytes);

/* NULL if the code page lacks one of the characters. */
char *encoding_encode_string(encoding *code_page, const char *utf8);

/* Decodes onto standard output, as print_safely() would. */
void encoding_print(encoding *code_page, dcl_text bytes);
size_t encoding_count_characters(encoding *code_page, dcl_text bytes);
