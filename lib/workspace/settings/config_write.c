#include "workspace/settings/config_write.h"

#include "workspace/settings/json.h"

static void hold(dcl_workspace *workspace, json_t *value)
{
    json_decref(workspace->json);
    if (!(workspace->json = value))
        dcl_fail_memory(&workspace->heap);
}

static size_t past_space(dcl_text text, size_t at)
{
    while (at < text.length && strchr(" \t\r\n", text.bytes[at]))
        at++;
    return at;
}

/* Puts the value that starts there in `workspace->json`, and gives its end. */
static size_t read_value(dcl_workspace *workspace, dcl_text text, size_t at)
{
    json_error_t error;
    hold(workspace, json_loadb(text.bytes + at, text.length - at,
                               JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &error));
    return at + (size_t)error.position;
}

static dcl_text replace(dcl_workspace *workspace, dcl_text text, size_t start, size_t end,
                        const char *words)
{
    return dcl_text_of(dcl_call_format(workspace, "%.*s%s%.*s", (int)start, text.bytes, words,
                                       (int)(text.length - end), text.bytes + end));
}

dcl_text dcl_config_with_string(dcl_workspace *workspace, dcl_text text, const char *member,
                                const char *value)
{
    hold(workspace, json_string(value));
    const char *quoted = dcl_json_print(workspace, JSON_ENCODE_ANY, workspace->scratch).bytes;
    const char *entry = dcl_call_format(workspace, "\"%s\": %s", member, quoted);
    if (!text.bytes)
        return dcl_text_of(dcl_call_format(workspace, "{\n  %s\n}\n", entry));

    size_t end = 0;
    while (end < text.length && text.bytes[end++] != '{')
        continue;
    const char *joint = "";
    for (size_t at = end; dcl_text_at(text, past_space(text, at)) == '"';) {
        size_t key = past_space(text, at);
        /* The new member is set off as the last one is. */
        joint =
            key > at ? dcl_call_format(workspace, ",%.*s", (int)(key - at), text.bytes + at) : ", ";
        size_t colon = past_space(text, read_value(workspace, text, key));
        bool is_it = dcl_string_equal(json_string_value(workspace->json), member);
        size_t start = past_space(text, colon + (colon < text.length));
        end = read_value(workspace, text, start);
        if (is_it)
            return replace(workspace, text, start, end, quoted);
        at = past_space(text, end);
        at += dcl_text_at(text, at) == ',';
    }
    return replace(workspace, text, end, end, dcl_call_format(workspace, "%s%s", joint, entry));
}
