#include "encoding.h"

bool encoding_is_utf8(const encoding *code_page)
{
    return equal_any_case(code_page->name, "utf-8") || equal_any_case(code_page->name, "utf8");
}

void encoding_close(encoding *code_page)
{
    if (code_page->opened)
        dcl_system_codec()->close(code_page->opened);
    code_page->opened = NULL;
}

static char *convert(encoding *code_page, bool from_utf8, dcl_text text, size_t *length,
                     bool *is_whole)
{
    const dcl_codec *codec = dcl_system_codec();
    if (!code_page->opened && !(code_page->opened = codec->open(codec->context, code_page->name))) {
        complain("this system cannot convert from the encoding `%s`", code_page->name);
        exit(EXIT_TROUBLE);
    }
    char *out = allocate(text.length * DCL_CONVERSION_GROWTH + 1);
    size_t used = codec->convert(code_page->opened, from_utf8, text, out,
                                 is_whole ? is_whole : &(bool){true});
    out[used] = '\0';
    if (length)
        *length = used;
    return reallocate(out, used + 1);
}

char *encoding_decode(encoding *code_page, dcl_text bytes, size_t *length)
{
    return convert(code_page, false, bytes, length, NULL);
}

char *encoding_encode(encoding *code_page, dcl_text utf8, size_t *length, bool *is_whole)
{
    return convert(code_page, true, utf8, length, is_whole);
}

char *encoding_decode_words(encoding *code_page, dcl_text words)
{
    if (code_page->has_utf8_words)
        return copy_bytes(words.length ? words.bytes : "", words.length);
    return encoding_decode(code_page, words, NULL);
}

char *encoding_decode_string(encoding *code_page, const char *bytes)
{
    return encoding_decode(code_page, text_of(bytes), NULL);
}

char *encoding_encode_string(encoding *code_page, const char *utf8)
{
    bool is_whole = true;
    char *bytes = encoding_encode(code_page, text_of(utf8), NULL, &is_whole);
    if (is_whole)
        return bytes;
    free(bytes);
    return NULL;
}

json_t *encoding_json(encoding *code_page, dcl_text bytes)
{
    size_t length = 0;
    char *decoded = encoding_decode(code_page, bytes, &length);
    json_t *string = json_stringn(decoded, length);
    free(decoded);
    return string ? string : json_string("\xEF\xBF\xBD");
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
    size_t length = 0, count = 0;
    char *decoded = encoding_decode(code_page, bytes, &length);
    for (size_t i = 0; i < length; i++)
        count += (decoded[i] & 0xC0) != 0x80;
    free(decoded);
    return count;
}

json_t *json_path(const char *path)
{
    json_t *string = json_string(path);
    if (string)
        return string;
    encoding utf8 = {.name = "UTF-8"};
    string = encoding_json(&utf8, text_of(path));
    encoding_close(&utf8);
    return string;
}
