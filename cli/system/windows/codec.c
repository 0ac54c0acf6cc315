/* Code pages. */
#include "system/windows/native.h"

struct system_codec {
    UINT page;
};

/* Windows knows code pages by number alone. */
static UINT page_named(const char *name)
{
    static const struct {
        const char *name;
        UINT page;
    } names[] = {{"utf-8", CP_UTF8},  {"utf8", CP_UTF8}, {"shift_jis", 932}, {"shift-jis", 932},
                 {"sjis", 932},       {"gbk", 936},      {"gb2312", 936},    {"euc-kr", 949},
                 {"big5", 950},       {"koi8-r", 20866}, {"koi8-u", 21866},  {"ascii", 20127},
                 {"us-ascii", 20127}, {"latin1", 28591}, {"latin2", 28592}},
      families[] = {{"windows-", 0}, {"cp", 0}, {"ibm", 0}, {"iso-8859-", 28590}};
    for (size_t i = 0; i < COUNT(names); i++)
        if (equal_any_case(name, names[i].name))
            return names[i].page;
    for (size_t i = 0; i < COUNT(families); i++) {
        size_t length = strlen(families[i].name);
        if (_strnicmp(name, families[i].name, length) == 0 &&
            length + strspn(name + length, "0123456789") == strlen(name))
            return families[i].page + strtoul(name + length, NULL, 10);
    }
    return 0;
}

system_codec *system_codec_open(const char *name)
{
    /* The lowest numbers mean "whatever this computer uses". */
    system_codec codec = {page_named(name)};
    if (codec.page <= CP_THREAD_ACP || !IsValidCodePage(codec.page))
        return NULL;
    return memcpy(allocate(sizeof codec), &codec, sizeof codec);
}

void system_codec_close(system_codec *codec)
{
    free(codec);
}

/* Converts the first character of `in`. Returns the bytes written, or 0 if either page lacks it. */
static int convert_one(UINT from, UINT to, dcl_text in, size_t *used, char *out)
{
    wchar_t wide[2];
    int units = 0;
    for (*used = 0; units == 0 && *used < in.length && *used < LONGEST_CHARACTER;)
        units = MultiByteToWideChar(from, MB_ERR_INVALID_CHARS, in.bytes, (int)++*used, wide, 2);
    if (units == 0) {
        *used = 1;
        return 0;
    }
    /* Windows fills the gaps in its own code pages with control characters. */
    UINT page = from == CP_UTF8 ? to : from;
    if (page <= 1258 && wide[0] >= 0x80 && wide[0] < 0xA0)
        return 0;
    BOOL is_lacking = FALSE;
    int size = WideCharToMultiByte(to, to == CP_UTF8 ? 0 : WC_NO_BEST_FIT_CHARS, wide, units, out,
                                   LONGEST_CHARACTER, NULL, to == CP_UTF8 ? NULL : &is_lacking);
    return is_lacking ? 0 : size;
}

static char *convert(UINT from, UINT to, dcl_text text, const char *substitute, size_t *length,
                     bool *is_whole)
{
    char *converted = allocate(text.length * LONGEST_CHARACTER + 1), *out = converted;
    for (size_t at = 0, used = 0; at < text.length; at += used) {
        int size = convert_one(from, to, (dcl_text){text.bytes + at, text.length - at}, &used, out);
        out += size ? size : sprintf(out, "%s", substitute);
        if (size == 0 && is_whole)
            *is_whole = false;
    }
    *out = '\0';
    if (length)
        *length = (size_t)(out - converted);
    return reallocate(converted, (size_t)(out - converted) + 1);
}

char *system_decode(system_codec *codec, dcl_text bytes, size_t *length)
{
    return convert(codec->page, CP_UTF8, bytes, "\xEF\xBF\xBD", length, NULL);
}

char *system_encode(system_codec *codec, dcl_text utf8, size_t *length, bool *is_whole)
{
    return convert(CP_UTF8, codec->page, utf8, "?", length, is_whole);
}
