/* Saved items, spells and monsters, of which little but the name is wanted. */
#pragma once

#include "binary/stream.h"

typedef struct dcl_world_record {
    dcl_text name;
    bool is_bundle; /* an item whose repeats in a list are joined */
} dcl_world_record;

dcl_world_record dcl_read_world_record(dcl_stream *stream, dcl_kind kind);
