/* The language server's side of one conversation. */
#pragma once

#include "lsp/session.h"

typedef enum { SERVER_NEW, SERVER_RUNNING, SERVER_SHUT_DOWN } server_state;

typedef struct server {
    client editor;
    session all;
    server_state state;
    bool has_exited;
} server;

server *server_new(const options *chosen, FILE *output);
void server_free(server *serving);

/* Acts on one message, whatever JSON it is. A notification's diagnostics may be put off. */
void server_handle(server *serving, const json_t *message);

/* Sends those. */
void server_catch_up(server *serving);
