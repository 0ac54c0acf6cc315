#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "dclint/workspace.h"

/* Windows knows code pages by number alone. */
static UINT page_named(const char *name)
{
    static const struct {
        const char *name;
        UINT code_page;
    } names[] = {{"utf-8", CP_UTF8},  {"utf8", CP_UTF8}, {"shift_jis", 932}, {"shift-jis", 932},
                 {"sjis", 932},       {"gbk", 936},      {"gb2312", 936},    {"euc-kr", 949},
                 {"big5", 950},       {"koi8-r", 20866}, {"koi8-u", 21866},  {"ascii", 20127},
                 {"us-ascii", 20127}, {"latin1", 28591}, {"latin2", 28592}},
      families[] = {{"windows-", 0}, {"cp", 0}, {"ibm", 0}, {"iso-8859-", 28590}};
    for (size_t i = 0; i < ARRAYSIZE(names); i++)
        if (_stricmp(name, names[i].name) == 0)
            return names[i].code_page;
    for (size_t i = 0; i < ARRAYSIZE(families); i++) {
        size_t length = strlen(families[i].name);
        if (_strnicmp(name, families[i].name, length) == 0 &&
            length + strspn(name + length, "0123456789") == strlen(name))
            return families[i].code_page + strtoul(name + length, NULL, 10);
    }
    return 0;
}

/* The number is all that a page needs, so it stands in for the pointer. */
static void *open_code_page(void *context, const char *name)
{
    (void)context;
    UINT code_page = page_named(name);
    /* The lowest numbers mean "whatever this computer uses". */
    return code_page > CP_THREAD_ACP && IsValidCodePage(code_page) ? UIntToPtr(code_page) : NULL;
}

static void close_code_page(void *code_page)
{
    (void)code_page;
}

/* Converts the first character of `in`. Returns the bytes written, or 0 if either page lacks it. */
static size_t convert_one(UINT from, UINT to, dcl_text in, size_t *used, char *out)
{
    enum { LONGEST_CHARACTER = DCL_CONVERSION_GROWTH };
    wchar_t wide[2];
    int units = 0;
    for (*used = 0; units == 0 && *used < in.length && *used < LONGEST_CHARACTER;)
        units = MultiByteToWideChar(from, MB_ERR_INVALID_CHARS, in.bytes, (int)++*used, wide, 2);
    if (units == 0) {
        *used = 1;
        return 0;
    }
    /* Windows fills the gaps in its own code pages with control characters. */
    UINT code_page = from == CP_UTF8 ? to : from;
    if (code_page <= 1258 && wide[0] >= 0x80 && wide[0] < 0xA0)
        return 0;
    BOOL is_lacking = FALSE;
    int size = WideCharToMultiByte(to, to == CP_UTF8 ? 0 : WC_NO_BEST_FIT_CHARS, wide, units, out,
                                   LONGEST_CHARACTER, NULL, to == CP_UTF8 ? NULL : &is_lacking);
    return is_lacking ? 0 : (size_t)size;
}

static size_t convert(void *code_page, bool from_utf8, dcl_text text, char *out, bool *is_whole)
{
    UINT from = from_utf8 ? CP_UTF8 : PtrToUint(code_page),
         to = from_utf8 ? PtrToUint(code_page) : CP_UTF8;
    dcl_text substitute = from_utf8 ? (dcl_text){"?", 1} : (dcl_text){"\xEF\xBF\xBD", 3};
    size_t length = 0;
    for (size_t at = 0, used = 0; at < text.length; at += used) {
        dcl_text rest = {text.bytes + at, text.length - at};
        size_t size = convert_one(from, to, rest, &used, out + length);
        if (size == 0) {
            memcpy(out + length, substitute.bytes, size = substitute.length);
            *is_whole = false;
        }
        length += size;
    }
    return length;
}

const dcl_codec *dcl_system_codec(void)
{
    static const dcl_codec codec = {sizeof codec, NULL, open_code_page, close_code_page, convert};
    return &codec;
}
