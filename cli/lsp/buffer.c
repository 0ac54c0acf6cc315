#include "lsp/buffer.h"

#include "lsp/message.h"
#include "lsp/uri.h"

#define UTF8_MARK "\xEF\xBB\xBF"

buffer *buffer_new(const char *uri)
{
    char *path = uri_to_path(uri);
    buffer *open = allocate(sizeof *open);
    *open = (buffer){.uri = copy_string(uri),
                     .path = path ? path : copy_string(uri),
                     .is_file = path != NULL,
                     .text = {copy_string(""), 0}};
    return open;
}

void buffer_free(buffer *open)
{
    free(open->uri);
    free(open->path);
    free(open->text.bytes);
    free(open->code_page);
    free(open);
}

static const char *hidden_mark(dcl_text on_disk, const char *shown, encoding *code_page)
{
    static const char *const marks[] = {UTF8_MARK, "\xFF\xFE", "\xFE\xFF"};
    for (size_t i = 0; i < COUNT(marks); i++) {
        if (!dcl_text_starts(on_disk, dcl_text_of(marks[i])))
            continue;
        dcl_text text = dcl_text_of(shown);
        char *garbled = encoding_decode_string(code_page, marks[i]);
        bool is_shown = dcl_text_starts(text, dcl_text_of(garbled)) ||
                        dcl_text_starts(text, DCL_TEXT(UTF8_MARK));
        free(garbled);
        return is_shown ? "" : marks[i];
    }
    return "";
}

storage storage_of(dcl_text on_disk, const char *shown, encoding *code_page)
{
    size_t ascii = dcl_text_leading_ascii(on_disk);
    json_t *as_utf8 = ascii < on_disk.length ? json_stringn(on_disk.bytes, on_disk.length) : NULL;
    storage found = {hidden_mark(on_disk, shown, code_page), false};
    if (as_utf8) {
        /* An editor that took it for the code page would show other letters in this one's place. */
        char *letter =
            copy_bytes(on_disk.bytes + ascii, dcl_utf8_first(dcl_text_from(on_disk, ascii)).length);
        found.is_utf8 = found.mark[0] || strstr(shown, letter);
        free(letter);
    }
    json_decref(as_utf8);
    return found;
}

static const char *code_page_for(const buffer *open, dcl_workspace *workspace)
{
    const char *name = NULL;
    bool is_known = dcl_workspace_encoding(workspace, open->path, &name) == DCL_OK;
    return is_known ? name : DEFAULT_ENCODING;
}

bool buffer_has_wrong_code_page(const buffer *open, dcl_workspace *workspace)
{
    return open->code_page && strcmp(open->code_page, code_page_for(open, workspace)) != 0;
}

static void learn_storage(buffer *open, encoding *code_page)
{
    file_content on_disk = {0};
    if (open->is_file)
        file_read(open->path, &on_disk);
    open->stored = storage_of(content_text(on_disk), open->text.bytes, code_page);
    free(on_disk.bytes);
}

bool buffer_is_saved_as_utf8(const buffer *open)
{
    return open->stored.is_utf8 || dcl_text_starts(content_text(open->text), DCL_TEXT(UTF8_MARK));
}

dcl_status buffer_lay(buffer *open, dcl_workspace *workspace)
{
    dcl_text text = content_text(open->text);
    bool is_ascii = dcl_text_is_ascii(text), is_whole = true;
    free(open->code_page);
    open->code_page = is_ascii ? NULL : copy_string(code_page_for(open, workspace));
    encoding code_page = {.name = is_ascii ? DEFAULT_ENCODING : open->code_page};
    if (!open->stored.mark)
        learn_storage(open, &code_page);
    char *encoded = NULL;
    if (!is_ascii && !buffer_is_saved_as_utf8(open))
        text.bytes = encoded = encoding_encode(&code_page, text, &text.length, &is_whole);
    open->is_lossy = !is_whole;
    dcl_code_page_close(&code_page);

    size_t mark = strlen(open->stored.mark);
    file_content saved = {allocate(mark + text.length), mark + text.length};
    memcpy(saved.bytes, open->stored.mark, mark);
    memcpy(saved.bytes + mark, text.bytes, text.length);
    dcl_status status = dcl_workspace_set_buffer(workspace, open->path, content_text(saved));
    free(saved.bytes);
    free(encoded);
    return status;
}

void buffer_lift(const buffer *open, dcl_workspace *workspace)
{
    dcl_workspace_set_buffer(workspace, open->path, (dcl_text){0});
}
