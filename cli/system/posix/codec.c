/* Code pages. */
#include <errno.h>
#include <iconv.h>

#include "system/system.h"

struct system_codec {
    iconv_t decoder, encoder;
};

static bool is_open(iconv_t converter)
{
    return (intptr_t)converter != -1;
}

system_codec *system_codec_open(const char *name)
{
    system_codec *codec = allocate(sizeof *codec);
    *codec = (system_codec){iconv_open("UTF-8", name), iconv_open(name, "UTF-8")};
    if (is_open(codec->decoder) && is_open(codec->encoder))
        return codec;
    system_codec_close(codec);
    return NULL;
}

void system_codec_close(system_codec *codec)
{
    if (codec && is_open(codec->decoder))
        iconv_close(codec->decoder);
    if (codec && is_open(codec->encoder))
        iconv_close(codec->encoder);
    free(codec);
}

static char *convert(iconv_t converter, dcl_text text, bool is_from_utf8, size_t *length,
                     bool *is_whole)
{
    enum { GROWTH = 4 };
    const char *substitute = is_from_utf8 ? "?" : "\xEF\xBF\xBD";
    size_t left = text.length, room = text.length * GROWTH;
    char *converted = allocate(room + 1), *in = (char *)text.bytes, *out = converted;
    while (left > 0 && iconv(converter, &in, &left, &out, &room) == (size_t)-1 && errno != E2BIG) {
        iconv(converter, NULL, NULL, &out, &room);
        for (const char *byte = substitute; *byte && room > 0; room--)
            *out++ = *byte++;
        do
            in++;
        while (--left > 0 && is_from_utf8 && (*in & 0xC0) == 0x80);
        if (is_whole)
            *is_whole = false;
    }
    /* Some code pages hold a letter back in case an accent follows. */
    iconv(converter, NULL, NULL, &out, &room);
    *out = '\0';
    size_t used = (size_t)(out - converted);
    if (length)
        *length = used;
    return reallocate(converted, used + 1);
}

char *system_decode(system_codec *codec, dcl_text bytes, size_t *length)
{
    return convert(codec->decoder, bytes, false, length, NULL);
}

char *system_encode(system_codec *codec, dcl_text utf8, size_t *length, bool *is_whole)
{
    return convert(codec->encoder, utf8, true, length, is_whole);
}
