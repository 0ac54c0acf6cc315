/* JSON-RPC messages, framed as the Language Server Protocol frames them. */
#pragma once

#include "file.h"

enum { MAX_MESSAGE_SIZE = 64 * 1024 * 1024 };

typedef enum {
    RPC_PARSE_ERROR = -32700,
    RPC_INVALID_REQUEST = -32600,
    RPC_METHOD_NOT_FOUND = -32601,
    RPC_INVALID_PARAMS = -32602,
    RPC_NOT_INITIALIZED = -32002,
    RPC_REQUEST_FAILED = -32803
} rpc_error;

typedef enum { MESSAGE_ERROR = 1, MESSAGE_WARNING, MESSAGE_INFORMATION } message_type;

/* Unlike a FILE, this tells when all that has arrived is used up. */
typedef struct inbox {
    int descriptor;
    dcl_text unread;
    char room[64 * 1024];
} inbox;

/*
 * The next message's body, to free; false at the end. One that is too large is refused. The output
 * is flushed before any wait.
 */
bool message_read(inbox *input, FILE *output, file_content *body);

/* If it is not JSON, this answers with an error and gives NULL. */
json_t *message_parse(dcl_text body, FILE *output);

/* These take over `result` and `params`. A NULL `result` or `id` is sent as null. */
void message_answer(FILE *output, json_t *id, json_t *result);
void message_refuse(FILE *output, json_t *id, rpc_error code, const char *reason);
void message_notify(FILE *output, const char *method, json_t *params);
void message_ask(FILE *output, json_int_t id, const char *method, json_t *params);

/* Has the editor show a line to the user. */
void message_show(FILE *output, message_type type, const char *pattern, ...) PRINTF(3, 4);

/* What lies at a path such as "textDocument.uri", or NULL. */
json_t *json_at(const json_t *root, const char *path);

/* Whether a value is that string, and whether an array holds that number. */
bool json_equals_string(const json_t *value, const char *string);
bool json_holds_integer(const json_t *array, json_int_t number);

/* `bytes` is NULL if the value is no string. */
dcl_text json_text(const json_t *value);
