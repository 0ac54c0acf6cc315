#include "workspace/page.h"

bool dcl_codec_supports(const dcl_codec *codec, const char *name)
{
    static const char sample[] = "// Class = (1)";
    if (!codec)
        codec = dcl_system_codec();
    void *page = name[0] && !strchr(name, '/') ? codec->open(codec->context, name) : NULL;
    if (!page)
        return false;
    char decoded[sizeof sample * DCL_CONVERSION_GROWTH];
    bool is_whole = true;
    size_t length = codec->convert(page, false, dcl_text_of(sample), decoded, &is_whole);
    codec->close(page);
    return dcl_text_equal((dcl_text){decoded, length}, dcl_text_of(sample));
}

dcl_page *dcl_page_named(dcl_workspace *workspace, const char *name)
{
    dcl_page *page = dcl_map_get(&workspace->pages, name);
    if (!page) {
        page = DCL_NEW(workspace->arena, dcl_page, 1);
        page->name = dcl_string_copy(workspace->arena, name);
        page->is_utf8 =
            dcl_text_among(dcl_text_of(name), (const char *const[]){"utf-8", "utf8", NULL}, true);
        dcl_map_add(workspace->arena, &workspace->pages, page->name, page);
    }
    return page;
}

void dcl_pages_release(dcl_workspace *workspace)
{
    for (uint32_t i = 0; i < workspace->pages.values.count; i++) {
        const dcl_page *page = workspace->pages.values.items[i];
        if (page->opened)
            workspace->codec.close(page->opened);
    }
}

bool dcl_page_is_ascii(dcl_text text)
{
    for (size_t i = 0; i < text.length; i++)
        if (!dcl_is_ascii(text.bytes[i]))
            return false;
    return true;
}

static dcl_text convert(dcl_workspace *workspace, dcl_page *page, dcl_arena *arena, dcl_text text,
                        bool from_utf8, bool *is_whole)
{
    if (dcl_page_is_ascii(text))
        return dcl_arena_copy(arena, text);
    const dcl_codec *codec = &workspace->codec;
    if (!page->opened && !(page->opened = codec->open(codec->context, page->name)))
        dcl_call_fail(workspace, DCL_BAD_ARGUMENT,
                      "this system cannot convert from the encoding `%s`", page->name);
    dcl_arena *room = dcl_arena_new(&workspace->heap);
    char *out = dcl_arena_raw(room, text.length, DCL_CONVERSION_GROWTH);
    text = (dcl_text){out, codec->convert(page->opened, from_utf8, text, out, is_whole)};
    text = dcl_arena_copy(arena, text);
    dcl_arena_free(room);
    return text;
}

dcl_text dcl_page_decode(dcl_workspace *workspace, dcl_page *page, dcl_arena *arena, dcl_text text)
{
    return convert(workspace, page, arena, text, false, &(bool){true});
}

const char *dcl_page_encode(dcl_workspace *workspace, dcl_page *page, dcl_arena *arena,
                            const char *utf8)
{
    bool is_whole = true;
    dcl_text bytes = convert(workspace, page, arena, dcl_text_of(utf8), true, &is_whole);
    return is_whole ? bytes.bytes : NULL;
}
