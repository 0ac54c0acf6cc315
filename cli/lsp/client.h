/* The editor at the other end: where to write to it, and what it has said that it understands. */
#pragma once

#include "lsp/message.h"

typedef struct client {
    FILE *output;
    json_t *capabilities;
    dcl_unit unit;        /* of columns */
    json_int_t questions; /* how many requests it has been sent */
} client;

/* For a path such as "textDocument.rename.prepareSupport". */
bool client_can(const client *editor, const char *capability);

/* Otherwise it takes only commands. */
bool client_takes_code_actions(const client *editor);

/* Takes over `params`. No answer is waited for. */
void client_ask(client *editor, const char *method, json_t *params);

/* Takes over the diagnostics. `version` is NULL for a file that is not open. */
void client_publish(const client *editor, const char *uri, const json_int_t *version,
                    json_t *diagnostics);
