/* FNV-1a. Baselines, undo records and installed hooks store these, so they must never change. */
#pragma once

#include "base/text.h"

#define DCL_HASH_START UINT64_C(0xCBF29CE484222325)
#define DCL_HASH32_START UINT32_C(0x811C9DC5)

static inline uint64_t dcl_hash_byte(uint64_t hash, char byte)
{
    return (hash ^ (unsigned char)byte) * 0x100000001B3U;
}

static inline uint32_t dcl_hash32_byte(uint32_t hash, char byte)
{
    return (hash ^ (unsigned char)byte) * 0x01000193U;
}

static inline uint64_t dcl_hash_more(uint64_t hash, dcl_text text)
{
    for (size_t i = 0; i < text.length; i++)
        hash = dcl_hash_byte(hash, text.bytes[i]);
    return hash;
}

static inline uint64_t dcl_hash(dcl_text text)
{
    return dcl_hash_more(DCL_HASH_START, text);
}
