#include "lsp/buffer.h"

#include "lsp/message.h"
#include "lsp/uri.h"

buffer *buffer_new(const char *uri)
{
    buffer *open = allocate(sizeof *open);
    *open = (buffer){.uri = copy_string(uri), .text = {copy_string(""), 0}};
    return open;
}

static void forget_location(buffer *open)
{
    free(open->where.folder);
    free(open->path);
    free(open->folder_uri);
}

void buffer_free(buffer *open)
{
    forget_location(open);
    free(open->uri);
    free(open->text.bytes);
    json_decref(open->published);
    free(open);
}

void buffer_change(buffer *open, const json_t *change, dcl_unit unit)
{
    dcl_text old = content_text(open->text), added = json_text(json_at(change, "text"));
    size_t start = 0, end = old.length;
    if (json_is_object(json_at(change, "range"))) {
        position first, last;
        if (!position_read(json_at(change, "range.start"), &first) ||
            !position_read(json_at(change, "range.end"), &last))
            return;
        start = position_find(old, first, unit);
        end = position_find(old, last, unit);
    }
    if (!added.bytes || start > end)
        return;

    size_t length = old.length - (end - start) + added.length;
    char *bytes = allocate(length + 1);
    memcpy(bytes, old.bytes, start);
    memcpy(bytes + start, added.bytes, added.length);
    memcpy(bytes + start + added.length, old.bytes + end, old.length - end + 1);
    free(open->text.bytes);
    open->text = (file_content){bytes, length};
}

/* Two spellings of one folder must lead to one design. */
static void resolve_folder(buffer *open, const char *path)
{
    char *real = system_real_path(open->where.folder), *beside = path_folder(path);
    if (real) {
        free(open->where.folder);
        open->where.folder = real;
    }
    bool is_fragment = open->where.role == DCL_ROLE_FRAGMENT;
    char *name = path_join(is_fragment ? path_name(beside) : ".", path_name(path));
    char *beside_uri = uri_folder(open->uri);
    open->path = path_join(open->where.folder, name);
    open->folder_uri = is_fragment ? uri_folder(beside_uri) : copy_string(beside_uri);
    free(beside_uri);
    free(name);
    free(beside);
}

void buffer_locate(buffer *open)
{
    forget_location(open);
    char *path = uri_to_path(open->uri);
    if (path) {
        open->where = locate_file(path);
        resolve_folder(open, path);
    } else {
        open->where = (location){0};
        open->path = copy_string(open->uri);
        open->folder_uri = NULL;
    }
    open->is_in_place = open->where.kind != DCL_KIND_NONE;
    if (!open->is_in_place)
        open->where.kind = dcl_kind_from_header(content_text(open->text));
    if (open->where.role == DCL_ROLE_SAVED)
        open->where.kind = DCL_KIND_NONE;
    free(path);
}

static const char *hidden_mark(dcl_text on_disk, const char *shown, encoding *page)
{
    static const char *const marks[] = {UTF8_MARK, "\xFF\xFE", "\xFE\xFF"};
    for (size_t i = 0; i < COUNT(marks); i++) {
        if (!starts_with(on_disk, marks[i]))
            continue;
        dcl_text text = text_of(shown);
        char *garbled = encoding_decode_string(page, marks[i]);
        bool is_shown = starts_with(text, garbled) || starts_with(text, UTF8_MARK);
        free(garbled);
        return is_shown ? "" : marks[i];
    }
    return "";
}

storage storage_of(dcl_text on_disk, const char *shown, encoding *page)
{
    size_t ascii = count_leading_ascii(on_disk);
    json_t *as_utf8 = ascii < on_disk.length ? json_stringn(on_disk.bytes, on_disk.length) : NULL;
    storage found = {hidden_mark(on_disk, shown, page), false};
    if (as_utf8) {
        /* An editor that took it for the code page would show other letters in this one's place. */
        char *letter = copy_bytes(on_disk.bytes + ascii, character_length(on_disk.bytes + ascii));
        found.is_utf8 = found.mark[0] || strstr(shown, letter);
        free(letter);
    }
    json_decref(as_utf8);
    return found;
}
