#include "workspace/files/converter.h"

static const dcl_codec *codec_of(const dcl_code_page *code_page)
{
    return code_page->codec ? code_page->codec : dcl_system_codec();
}

bool dcl_code_page_is_utf8(const dcl_code_page *code_page)
{
    static const char *const names[] = {"utf-8", "utf8", NULL};
    return dcl_text_among(dcl_text_of(code_page->name), names, true);
}

void dcl_code_page_close(dcl_code_page *code_page)
{
    if (code_page->opened)
        codec_of(code_page)->close(code_page->opened);
    code_page->opened = NULL;
}

dcl_text dcl_code_page_convert(dcl_code_page *code_page, bool from_utf8, dcl_text text, char *out,
                               bool *is_whole)
{
    if (dcl_text_is_ascii(text))
        return text.length ? text : DCL_TEXT("");
    const dcl_codec *codec = codec_of(code_page);
    if (!code_page->opened && !(code_page->opened = codec->open(codec->context, code_page->name)))
        return (dcl_text){0};
    return (dcl_text){out, codec->convert(code_page->opened, from_utf8, text, out, is_whole)};
}

static bool is_letter_alone(dcl_code_page *code_page, char byte)
{
    char out[DCL_CONVERSION_GROWTH];
    bool is_whole = true;
    dcl_code_page_convert(code_page, false, (dcl_text){&byte, 1}, out, &is_whole);
    return is_whole;
}

size_t dcl_code_page_letter_start(dcl_code_page *code_page, dcl_text text, size_t at)
{
    if (at >= text.length)
        return text.length;
    if (dcl_code_page_is_utf8(code_page))
        return dcl_utf8_shorten(text, at).length;
    /* A byte that can stand alone always ends a letter, and those after it come in pairs. */
    size_t start = at;
    while (start > 0 && !is_letter_alone(code_page, text.bytes[start - 1]))
        start--;
    return at - (at - start) % 2;
}
