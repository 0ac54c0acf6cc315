#include "binary/stream.h"

#include "binary/lzw.h"

void dcl_stream_damaged(const dcl_stream *stream)
{
    dcl_fail(dcl_arena_heap(stream->arena), DCL_UNREADABLE,
             "it is damaged, or was not saved by Dungeon Craft 5.24 or later");
}

static _Noreturn void too_old(const dcl_stream *stream)
{
    dcl_fail(dcl_arena_heap(stream->arena), DCL_UNREADABLE,
             "it was saved by a version of Dungeon Craft older than 5.24");
}

dcl_text dcl_stream_bytes(dcl_stream *stream, size_t length)
{
    if (length > stream->rest.length)
        dcl_stream_damaged(stream);
    dcl_text taken = dcl_text_slice(stream->rest, 0, length);
    stream->rest = dcl_text_from(stream->rest, length);
    return taken;
}

uint32_t dcl_stream_unsigned(dcl_stream *stream, size_t size)
{
    dcl_text bytes = dcl_stream_bytes(stream, size);
    uint32_t number = 0;
    while (size-- > 0)
        number = number << 8 | (unsigned char)bytes.bytes[size];
    return number;
}

int32_t dcl_stream_signed(dcl_stream *stream, size_t size)
{
    int64_t sign = (int64_t)1 << (8 * size - 1);
    return (int32_t)((dcl_stream_unsigned(stream, size) ^ sign) - sign);
}

dcl_text dcl_stream_string(dcl_stream *stream)
{
    uint32_t number = dcl_stream_unsigned(stream, 4);
    if (number > stream->strings.count)
        dcl_stream_damaged(stream);
    if (number > 0)
        return stream->strings.items[number - 1];
    dcl_text string = dcl_stream_bytes(stream, dcl_stream_unsigned(stream, 4));
    if (!stream->is_rereading && (stream->numbers_binary_strings || !dcl_text_has(string, '\0')))
        DCL_PUSH(stream->arena, stream->strings, string);
    return string;
}

void dcl_stream_skip_strings(dcl_stream *stream, size_t count)
{
    while (count-- > 0)
        dcl_stream_string(stream);
}

/* An older layout has the same tag but for its last character. */
static void match_tag(const dcl_stream *stream, dcl_text found, dcl_text tag)
{
    if (dcl_text_equal(found, tag))
        return;
    if (dcl_text_starts(found, dcl_text_slice(tag, 0, tag.length - 1)))
        too_old(stream);
    dcl_stream_damaged(stream);
}

void dcl_stream_expect(dcl_stream *stream, const char *tag)
{
    match_tag(stream, dcl_stream_string(stream), dcl_text_of(tag));
}

double dcl_stream_double(dcl_stream *stream)
{
    uint64_t bits = dcl_stream_unsigned(stream, 4);
    bits |= (uint64_t)dcl_stream_unsigned(stream, 4) << 32;
    double number = 0;
    memcpy(&number, &bits, sizeof number);
    return number;
}

double dcl_stream_version(dcl_stream *stream)
{
    if (!dcl_text_equal(dcl_stream_bytes(stream, 8), DCL_TEXT("\xBF\xFA\xDE\xBC\xFA\xDE\xBC\xFA")))
        dcl_stream_damaged(stream);
    return dcl_stream_double(stream);
}

void dcl_stream_unpack(dcl_stream *stream)
{
    uint32_t mode = dcl_stream_unsigned(stream, 1);
    stream->numbers_binary_strings = mode == 1;
    if ((mode != 1 && mode != 2) || !dcl_lzw_unpack(stream->arena, stream->rest, &stream->rest))
        dcl_stream_damaged(stream);
}

dcl_stream dcl_stream_open(dcl_arena *arena, dcl_text file, const char *tag)
{
    dcl_stream stream = {.arena = arena, .rest = file};
    if (tag)
        match_tag(&stream, dcl_stream_bytes(&stream, dcl_stream_unsigned(&stream, 1)),
                  dcl_text_of(tag));
    else if (dcl_stream_version(&stream) < 5.2399)
        too_old(&stream);
    dcl_stream_unpack(&stream);
    return stream;
}
