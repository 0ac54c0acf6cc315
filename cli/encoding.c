#include "encoding.h"

static char *convert(encoding *code_page, bool from_utf8, dcl_text text, size_t *length,
                     bool *is_whole)
{
    char *out = allocate(text.length * DCL_CONVERSION_GROWTH);
    text =
        dcl_code_page_convert(code_page, from_utf8, text, out, is_whole ? is_whole : &(bool){true});
    if (!text.bytes) {
        complain(DCL_UNKNOWN_CODE_PAGE, code_page->name);
        exit(EXIT_TROUBLE);
    }
    char *converted = copy_bytes(text.bytes, text.length);
    free(out);
    if (length)
        *length = text.length;
    return converted;
}

char *encoding_decode(encoding *code_page, dcl_text bytes, size_t *length)
{
    return convert(code_page, false, bytes, length, NULL);
}

char *encoding_encode(encoding *code_page, dcl_text utf8, size_t *length, bool *is_whole)
{
    return convert(code_page, true, utf8, length, is_whole);
}

char *encoding_decode_string(encoding *code_page, const char *bytes)
{
    return encoding_decode(code_page, dcl_text_of(bytes), NULL);
}

char *encoding_encode_string(encoding *code_page, const char *utf8)
{
    bool is_whole = true;
    char *bytes = encoding_encode(code_page, dcl_text_of(utf8), NULL, &is_whole);
    if (is_whole)
        return bytes;
    free(bytes);
    return NULL;
}

void encoding_print(encoding *code_page, dcl_text bytes)
{
    size_t length = 0;
    char *decoded = encoding_decode(code_page, bytes, &length);
    print_safely(stdout, decoded, length);
    free(decoded);
}

size_t encoding_count_characters(encoding *code_page, dcl_text bytes)
{
    if (dcl_text_is_ascii(bytes))
        return bytes.length;
    size_t length = 0;
    char *decoded = encoding_decode(code_page, bytes, &length);
    size_t count = dcl_utf8_count((dcl_text){decoded, length});
    free(decoded);
    return count;
}
