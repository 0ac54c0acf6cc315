#include <errno.h>
#include <iconv.h>
#include <stdlib.h>

#include "base/utf8.h"
#include "dclint/workspace.h"

typedef struct {
    iconv_t decoder, encoder;
} converters;

static bool is_open(iconv_t converter)
{
    return (intptr_t)converter != -1;
}

static void close_code_page(void *code_page)
{
    converters *both = code_page;
    if (is_open(both->decoder))
        iconv_close(both->decoder);
    if (is_open(both->encoder))
        iconv_close(both->encoder);
    free(both);
}

static void *open_code_page(void *context, const char *name)
{
    (void)context;
    converters *both = malloc(sizeof *both);
    if (!both)
        return NULL;
    *both = (converters){iconv_open("UTF-8", name), iconv_open(name, "UTF-8")};
    if (is_open(both->decoder) && is_open(both->encoder))
        return both;
    close_code_page(both);
    return NULL;
}

static size_t convert(void *code_page, bool from_utf8, dcl_text text, char *out, bool *is_whole)
{
    const converters *both = code_page;
    iconv_t converter = from_utf8 ? both->encoder : both->decoder;
    const char *substitute = from_utf8 ? "?" : DCL_UTF8_REPLACEMENT;
    size_t left = text.length, room = text.length * DCL_CONVERSION_GROWTH;
    char *in = (char *)text.bytes, *end = out;
    while (left > 0 && iconv(converter, &in, &left, &end, &room) == (size_t)-1 && errno != E2BIG) {
        iconv(converter, NULL, NULL, &end, &room);
        for (const char *byte = substitute; *byte && room > 0; room--)
            *end++ = *byte++;
        do
            in++;
        while (--left > 0 && from_utf8 && dcl_utf8_continues(*in));
        *is_whole = false;
    }
    /* Some code pages hold a letter back in case an accent follows. */
    iconv(converter, NULL, NULL, &end, &room);
    return (size_t)(end - out);
}

const dcl_codec *dcl_system_codec(void)
{
    static const dcl_codec codec = {sizeof codec, NULL, open_code_page, close_code_page, convert};
    return &codec;
}
