#include "workspace/settings/json.h"

#include "base/utf8.h"

static const char save_as_utf8[] =
    "save it again as UTF-8 (in Notepad: File > Save As, then Encoding)";

static size_t curly_quote_length(dcl_text text)
{
    /* As UTF-8 and as Windows-1252. */
    static const char *const quotes[] = {
        "\xE2\x80\x98", "\xE2\x80\x99", "\xE2\x80\x9C", "\xE2\x80\x9D", "\xE2\x80\x9E",
        "\x84",         "\x91",         "\x92",         "\x93",         "\x94"};
    for (size_t i = 0; i < DCL_COUNT(quotes); i++)
        if (dcl_text_starts(text, dcl_text_of(quotes[i])))
            return strlen(quotes[i]);
    return 0;
}

/* One that opens or closes a string, and not one inside a message. */
static bool has_curly_quote(dcl_text line)
{
    bool is_in_string = false, may_close = false;
    for (size_t at = 0; at < line.length; at++) {
        dcl_text rest = dcl_text_from(line, at);
        size_t quote = curly_quote_length(rest), length = dcl_utf8_first(rest).length;
        if (quote && !is_in_string)
            return true;
        if (quote) {
            dcl_text after = dcl_text_trim_space(dcl_text_from(rest, quote));
            may_close |= strchr(":,]}", dcl_text_at(after, 0)) != NULL;
        }
        is_in_string ^= line.bytes[at] == '"';
        at += length > 1 ? length - 1 : line.bytes[at] == '\\';
    }
    return is_in_string && may_close;
}

static dcl_text line_at(dcl_text text, int number)
{
    dcl_text line = DCL_TEXT("");
    for (int i = 0; i < number; i++)
        line = dcl_text_take(&text, '\n');
    return line;
}

/* The last byte before `*end` that is not white space; `*end` moves to it. */
static char step_back(dcl_text text, size_t *end)
{
    while (*end > 0)
        if (!strchr(" \t\r\n", text.bytes[--*end]))
            return text.bytes[*end];
    return '\0';
}

/* In a designer's words. Jansson stops just after the token that it did not expect. */
static const char *describe(dcl_workspace *workspace, dcl_text text, const json_error_t *error)
{
    size_t at = (size_t)error->position < text.length ? (size_t)error->position : text.length;
    char last = step_back(text, &at), previous = step_back(text, &at);
    bool is_at_token = strstr(error->text, "expected") || strstr(error->text, "invalid token");
    if (has_curly_quote(line_at(text, error->line)))
        return "this line has curly quotes, as a word processor makes; type straight ones (\") in "
               "a plain editor such as Notepad";
    if (json_error_code(error) == json_error_invalid_utf8)
        return dcl_call_format(workspace, "the file is saved as ANSI; %s", save_as_utf8);
    if (strstr(error->text, "invalid escape"))
        return dcl_call_format(workspace, "%s (write each backslash twice)", error->text);
    if (is_at_token && (last == '/' || last == '#' || last == ';'))
        return "it cannot hold a comment; delete this one";
    if (is_at_token && last == '<')
        return "a merge was left unfinished here; keep one side, and delete the markers";
    if (is_at_token && last == '\'')
        return "it needs double quotes (\") in place of single ones";
    if (is_at_token && (last == '}' || last == ']') && previous == ',' &&
        !strchr("{[,", step_back(text, &at)))
        return dcl_call_format(
            workspace, "no comma may follow the last entry; delete the one before this `%c`", last);
    if (strstr(error->text, "' expected near '\"") && strchr("]}", error->text[1]))
        return "a comma is missing before this entry";
    return error->text;
}

const char *dcl_json_read(dcl_workspace *workspace, dcl_folder_entry *file, const char *path)
{
    dcl_text text;
    const char *failure = dcl_view_read(workspace, file, workspace->scratch, &text);
    if (failure)
        return dcl_call_format(workspace, "cannot read %s: %s", path, failure);
    if (dcl_text_starts(text, DCL_TEXT("\xFF\xFE")) ||
        dcl_text_starts(text, DCL_TEXT("\xFE\xFF")) ||
        (text.length > 1 && !text.bytes[0] != !text.bytes[1]))
        return dcl_call_format(workspace,
                               "%s is saved as UTF-16, which Notepad also calls Unicode; %s", path,
                               save_as_utf8);
    /* Notepad puts a byte-order mark in front, and `copy` a Ctrl-Z behind. */
    if (dcl_text_starts(text, DCL_TEXT("\xEF\xBB\xBF")))
        text = dcl_text_from(text, 3);
    text.length -= dcl_text_at(text, text.length - 1) == '\x1A';

    /* The advice on its first line would be to delete it. */
    if (dcl_kind_from_header(text))
        return dcl_call_format(workspace,
                               "%s is a database, so it was left alone; name a file of dclint's "
                               "own in its place, which ends in .json",
                               path);
    json_error_t error;
    json_decref(workspace->json);
    workspace->json = json_loadb(text.bytes, text.length, JSON_REJECT_DUPLICATES, &error);
    if (json_is_object(workspace->json))
        return NULL;
    if (workspace->json || dcl_text_trim_space(text).length == 0)
        return dcl_call_format(workspace,
                               "%s:1:1: the file must hold one JSON object, from `{` to `}`", path);
    if (!error.text[0] || json_error_code(&error) == json_error_out_of_memory)
        dcl_fail_memory(&workspace->heap);
    return dcl_call_format(workspace, "%s:%d:%d: this is not valid JSON: %s", path, error.line,
                           error.column, describe(workspace, text, &error));
}

const char *dcl_json_check_version(dcl_workspace *workspace, const char *path, json_int_t version)
{
    const json_t *found = json_object_get(workspace->json, "version");
    if (!json_is_integer(found) || json_integer_value(found) == version)
        return NULL;
    return dcl_call_format(
        workspace,
        "%s: `version` is %lld, and this dclint reads only version %lld; get a newer dclint", path,
        (long long)json_integer_value(found), (long long)version);
}

dcl_text dcl_json_print(dcl_workspace *workspace, size_t style, dcl_arena *arena)
{
    size_t length = json_dumpb(workspace->json, NULL, 0, style);
    char *text = dcl_arena_zeroed(arena, length + 1, 1);
    if (length == 0 || json_dumpb(workspace->json, text, length, style) != length)
        dcl_fail_memory(&workspace->heap);
    return (dcl_text){text, length};
}
