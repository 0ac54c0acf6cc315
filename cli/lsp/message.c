#include "lsp/message.h"

#include <ctype.h>
#include <strings.h>

#include "encoding.h"
#include "lsp/text.h"

static bool skip_past_length_name(FILE *input)
{
    static const char name[] = "content-length:";
    for (size_t matched = 0; name[matched];) {
        int c = tolower(getc(input));
        if (c == EOF)
            return false;
        matched = c == name[matched] ? matched + 1 : c == name[0];
    }
    return true;
}

/* Reads a number that ends its line. Any number past the limit is as good as another. */
static bool read_length(FILE *input, size_t *length)
{
    int c = getc(input);
    while (c == ' ' || c == '\t')
        c = getc(input);
    bool has_digits = isdigit(c);
    for (*length = 0; isdigit(c); c = getc(input))
        if (*length <= MAX_MESSAGE_SIZE)
            *length = *length * 10 + (size_t)(c - '0');
    while (c == ' ' || c == '\r')
        c = getc(input);
    if (c != '\n')
        ungetc(c, input);
    return has_digits && c == '\n';
}

static void skip_other_headers(FILE *input)
{
    bool is_line_empty = true;
    for (int c = 0; (c = getc(input)) != EOF && !(c == '\n' && is_line_empty);)
        if (c != '\r')
            is_line_empty = c == '\n';
}

static void refuse_as_too_large(FILE *output)
{
    char *reason = format("the editor sent more than dclint's message size limit of %d MiB at "
                          "once, so that text is not checked; split the file into fragments",
                          MAX_MESSAGE_SIZE >> 20);
    message_refuse(output, NULL, RPC_INVALID_REQUEST, reason);
    message_show(output, NOTICE_ERROR, "%s", reason);
    free(reason);
}

/*
 * JSON cannot hold a length header with its line ending. Searching for the next one therefore gets
 * past junk, and past a refused body whether or not its stated length was true.
 */
bool message_read(FILE *input, FILE *output, file_content *body)
{
    while (skip_past_length_name(input)) {
        if (!read_length(input, &body->length))
            continue;
        if (body->length > MAX_MESSAGE_SIZE) {
            refuse_as_too_large(output);
            continue;
        }
        skip_other_headers(input);
        body->bytes = allocate(body->length);
        if (fread(body->bytes, 1, body->length, input) == body->length)
            return true;
        free(body->bytes);
        break;
    }
    return false;
}

static bool is_surrogate_escape(const char *at, const char *third_digits)
{
    return strncasecmp(at, "\\ud", 3) == 0 && at[3] && strchr(third_digits, at[3]) &&
           isxdigit((unsigned char)at[4]) && isxdigit((unsigned char)at[5]);
}

static void replace_lone_surrogates(char *json)
{
    static const char high[] = "89abAB", low[] = "cdefCDEF";
    static const char replacement[6] = "\\ufffd";
    for (char *at = json; (at = strchr(at, '\\')) && at[1]; at += 2) {
        if (is_surrogate_escape(at, high) && is_surrogate_escape(at + sizeof replacement, low))
            at += sizeof replacement;
        else if (is_surrogate_escape(at, high) || is_surrogate_escape(at, low))
            memcpy(at, replacement, sizeof replacement);
    }
}

/* Editors pass on broken Unicode, and dropping an edit over it would leave the text out of step. */
static json_t *parse_mended(dcl_text body, size_t flags, json_error_t *error)
{
    encoding utf8 = {.name = "UTF-8"};
    size_t length = 0;
    char *mended = encoding_decode(&utf8, body, &length);
    encoding_close(&utf8);
    replace_lone_surrogates(mended);
    json_t *message = json_loadb(mended, length, flags, error);
    free(mended);
    return message;
}

json_t *message_parse(dcl_text body, FILE *output)
{
    const size_t flags = JSON_ALLOW_NUL | JSON_DECODE_ANY;
    json_error_t error;
    json_t *message = json_loadb(body.bytes, body.length, flags, &error);
    if (!message && !(message = parse_mended(body, flags, &error)))
        message_refuse(output, NULL, RPC_PARSE_ERROR, error.text);
    return message;
}

static void send(FILE *output, json_t *message)
{
    json_object_set_new(message, "jsonrpc", json_string("2.0"));
    char *body = json_dumps(message, JSON_COMPACT);
    fprintf(output, "Content-Length: %zu\r\n\r\n%s", strlen(body), body);
    fflush(output);
    free(body);
    json_decref(message);
}

void message_answer(FILE *output, json_t *id, json_t *result)
{
    send(output, json_pack("{sO?so?}", "id", id, "result", result));
}

void message_refuse(FILE *output, json_t *id, rpc_error code, const char *reason)
{
    send(output,
         json_pack("{sO?s{siso}}", "id", id, "error", "code", code, "message", json_path(reason)));
}

void message_notify(FILE *output, const char *method, json_t *params)
{
    send(output, json_pack("{ssso}", "method", method, "params", params));
}

/* Each method is asked once at most, so its name serves as the id. */
void message_ask(FILE *output, const char *method, json_t *params)
{
    send(output, json_pack("{ssssso}", "id", method, "method", method, "params", params));
}

void message_show(FILE *output, notice_type type, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    char *text = vformat(pattern, arguments);
    va_end(arguments);
    message_notify(output, "window/showMessage",
                   json_pack("{siso}", "type", type, "message", json_path(text)));
    free(text);
}

json_t *json_at(const json_t *root, const char *path)
{
    size_t length = strcspn(path, ".");
    char *name = copy_bytes(path, length);
    json_t *member = json_object_get(root, name);
    free(name);
    return path[length] ? json_at(member, path + length + 1) : member;
}

bool json_equals_string(const json_t *value, const char *string)
{
    return json_is_string(value) && same_text(json_text(value), text_of(string));
}

bool json_holds_string(const json_t *array, const char *string)
{
    for (size_t i = 0; i < json_array_size(array); i++)
        if (json_equals_string(json_array_get(array, i), string))
            return true;
    return false;
}

bool json_holds_integer(const json_t *array, json_int_t number)
{
    for (size_t i = 0; i < json_array_size(array); i++)
        if (json_integer_value(json_array_get(array, i)) == number)
            return true;
    return false;
}

dcl_text json_text(const json_t *value)
{
    return (dcl_text){json_string_value(value), json_string_length(value)};
}
