#include "workspace/files/code_page.h"

bool dcl_codec_supports(const dcl_codec *codec, const char *name)
{
    static const char sample[] = "// Class = (1)";
    if (!codec)
        codec = dcl_system_codec();
    void *code_page = name[0] && !strchr(name, '/') ? codec->open(codec->context, name) : NULL;
    if (!code_page)
        return false;
    char decoded[sizeof sample * DCL_CONVERSION_GROWTH];
    bool is_whole = true;
    size_t length = codec->convert(code_page, false, dcl_text_of(sample), decoded, &is_whole);
    codec->close(code_page);
    return dcl_text_equal((dcl_text){decoded, length}, dcl_text_of(sample));
}

dcl_code_page *dcl_code_page_named(dcl_workspace *workspace, const char *name)
{
    dcl_code_page *code_page = dcl_map_get(&workspace->code_pages, name);
    if (!code_page) {
        code_page = DCL_NEW(workspace->arena, dcl_code_page, 1);
        code_page->name = dcl_string_copy(workspace->arena, name);
        code_page->codec = &workspace->codec;
        dcl_map_add(workspace->arena, &workspace->code_pages, code_page->name, code_page);
    }
    return code_page;
}

void dcl_code_pages_release(dcl_workspace *workspace)
{
    for (uint32_t i = 0; i < workspace->code_pages.values.count; i++)
        dcl_code_page_close(workspace->code_pages.values.items[i]);
}

static dcl_text convert(dcl_workspace *workspace, dcl_code_page *code_page, dcl_arena *arena,
                        dcl_text text, bool from_utf8, bool *is_whole)
{
    if (dcl_text_is_ascii(text))
        return dcl_arena_copy(arena, text);
    dcl_arena *room = dcl_arena_new(&workspace->heap);
    char *out = dcl_arena_raw(room, text.length, DCL_CONVERSION_GROWTH);
    text = dcl_code_page_convert(code_page, from_utf8, text, out, is_whole);
    if (!text.bytes)
        dcl_call_fail(workspace, DCL_BAD_ARGUMENT, DCL_UNKNOWN_CODE_PAGE, code_page->name);
    text = dcl_arena_copy(arena, text);
    dcl_arena_free(room);
    return text;
}

dcl_text dcl_code_page_decode(dcl_workspace *workspace, dcl_code_page *code_page, dcl_arena *arena,
                              dcl_text text)
{
    return convert(workspace, code_page, arena, text, false, &(bool){true});
}

const char *dcl_code_page_encode(dcl_workspace *workspace, dcl_code_page *code_page,
                                 dcl_arena *arena, const char *utf8)
{
    bool is_whole = true;
    dcl_text bytes = convert(workspace, code_page, arena, dcl_text_of(utf8), true, &is_whole);
    return is_whole ? bytes.bytes : NULL;
}
