#include "lsp/message.h"

#include <ctype.h>
#include <errno.h>
#include <strings.h>
#include <unistd.h>

#include "encoding.h"
#include "lsp/text.h"

typedef struct {
    inbox *input;
    FILE *output;
} reader;

/* The next byte, which stays unread, or EOF. */
static int peek(reader from)
{
    inbox *input = from.input;
    while (input->unread.length == 0) {
        fflush(from.output);
        ssize_t length = read(input->descriptor, input->room, sizeof input->room);
        if (length == 0 || (length < 0 && errno != EINTR))
            return EOF;
        input->unread = (dcl_text){input->room, length < 0 ? 0 : (size_t)length};
    }
    return (unsigned char)input->unread.bytes[0];
}

static void pass(inbox *input, size_t length)
{
    input->unread = (dcl_text){input->unread.bytes + length, input->unread.length - length};
}

static int take(reader from)
{
    int c = peek(from);
    if (c != EOF)
        pass(from.input, 1);
    return c;
}

static bool skip_past_length_name(reader from)
{
    static const char name[] = "content-length:";
    for (size_t matched = 0; name[matched];) {
        int c = tolower(take(from));
        if (c == EOF)
            return false;
        matched = c == name[matched] ? matched + 1 : c == name[0];
    }
    return true;
}

/* Reads a number that ends its line. Any number past the limit is as good as another. */
static bool read_length(reader from, size_t *length)
{
    while (peek(from) == ' ' || peek(from) == '\t')
        take(from);
    bool has_digits = isdigit(peek(from));
    for (*length = 0; isdigit(peek(from));) {
        size_t digit = (size_t)(take(from) - '0');
        if (*length <= MAX_MESSAGE_SIZE)
            *length = *length * 10 + digit;
    }
    while (peek(from) == ' ' || peek(from) == '\r')
        take(from);
    return has_digits && peek(from) == '\n' && take(from);
}

static void skip_other_headers(reader from)
{
    bool is_line_empty = true;
    for (int c = 0; (c = take(from)) != EOF && !(c == '\n' && is_line_empty);)
        if (c != '\r')
            is_line_empty = c == '\n';
}

static bool read_body(reader from, file_content *body)
{
    body->bytes = allocate(body->length);
    for (size_t got = 0, more = 0; got < body->length; got += more) {
        if (peek(from) == EOF) {
            free(body->bytes);
            return false;
        }
        dcl_text unread = from.input->unread;
        more = unread.length < body->length - got ? unread.length : body->length - got;
        memcpy(body->bytes + got, unread.bytes, more);
        pass(from.input, more);
    }
    return true;
}

static void refuse_as_too_large(FILE *output)
{
    char *reason = format("the editor sent more than dclint's message size limit of %d MiB at "
                          "once, so that text is not checked; split the file into fragments",
                          MAX_MESSAGE_SIZE >> 20);
    message_refuse(output, NULL, RPC_INVALID_REQUEST, reason);
    message_show(output, MESSAGE_ERROR, "%s", reason);
    free(reason);
}

/*
 * JSON cannot hold a length header with its line ending. Searching for the next one therefore gets
 * past junk, and past a refused body whether or not its stated length was true.
 */
bool message_read(inbox *input, FILE *output, file_content *body)
{
    reader from = {input, output};
    while (skip_past_length_name(from)) {
        if (!read_length(from, &body->length))
            continue;
        if (body->length <= MAX_MESSAGE_SIZE) {
            skip_other_headers(from);
            return read_body(from, body);
        }
        refuse_as_too_large(output);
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
    dcl_code_page_close(&utf8);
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
    free(body);
    json_decref(message);
}

void message_answer(FILE *output, json_t *id, json_t *result)
{
    send(output, json_pack("{sO?so?}", "id", id, "result", result));
    fflush(output);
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

void message_ask(FILE *output, json_int_t id, const char *method, json_t *params)
{
    send(output, json_pack("{sIssso}", "id", id, "method", method, "params", params));
}

void message_show(FILE *output, message_type type, const char *pattern, ...)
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
    char name[64] = ""; /* longer than any in the protocol */
    memcpy(name, path, length < sizeof name ? length : sizeof name - 1);
    json_t *member = json_object_get(root, name);
    return path[length] ? json_at(member, path + length + 1) : member;
}

bool json_equals_string(const json_t *value, const char *string)
{
    return json_is_string(value) && dcl_text_equal(json_text(value), dcl_text_of(string));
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
