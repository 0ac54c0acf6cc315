/* The language server's side of one conversation. */
#pragma once

#include "lsp/workspace.h"

typedef enum { SERVER_NEW, SERVER_RUNNING, SERVER_SHUT_DOWN } server_state;

typedef struct server {
    workspace all;
    server_state state;
    bool has_exited;
    json_t *capabilities; /* the client's */
} server;

server server_new(const options *chosen, FILE *output);
void server_free(server *serving);

/* Acts on one message, whatever JSON it is. */
void server_handle(server *serving, const json_t *message);
