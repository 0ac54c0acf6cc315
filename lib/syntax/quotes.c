#include "syntax/quotes.h"

size_t dcl_curly_quote_length(dcl_text text, bool is_utf8)
{
    if (dcl_is_ascii(dcl_text_at(text, 0)))
        return 0;
    if (!is_utf8) /* the Windows code pages agree on these */
        return dcl_text_has(DCL_TEXT("\x84\x91\x92\x93\x94"), dcl_text_at(text, 0));
    bool is_quote = dcl_text_starts(text, DCL_TEXT("\xE2\x80")) &&
                    dcl_text_has(DCL_TEXT("\x98\x99\x9C\x9D\x9E"), dcl_text_at(text, 2));
    return is_quote ? 3 : 0;
}

static dcl_text quote_at(dcl_text text, size_t at, bool is_utf8)
{
    size_t length =
        text.bytes[at] == '"' ? 1 : dcl_curly_quote_length(dcl_text_from(text, at), is_utf8);
    return dcl_text_slice(text, at, at + length);
}

/* In other code pages the same bytes are letters, which stand beside other letters. */
static bool is_outside_words(char c)
{
    return dcl_is_ascii(c) && !dcl_is_letter(c) && !dcl_is_digit(c);
}

dcl_quotes dcl_find_curly_quotes(dcl_text text, bool is_utf8)
{
    dcl_text opening = {0};
    for (size_t at = 0; at < text.length; at++) {
        dcl_text quote = quote_at(text, at, is_utf8);
        if (quote.length == 0)
            continue;
        if (opening.length == 0) {
            if (is_outside_words(dcl_text_at(text, at - 1)))
                opening = quote;
        } else if (opening.bytes[0] == '"' && quote.bytes[0] == '"') {
            opening.length = 0;
        } else if (is_outside_words(dcl_text_at(text, at + quote.length)) &&
                   (opening.bytes[0] != '"' || !dcl_text_has(dcl_text_from(text, at), '"'))) {
            size_t start = dcl_text_offset(text, opening) + opening.length;
            return (dcl_quotes){opening, dcl_text_slice(text, start, at), quote};
        }
    }
    return (dcl_quotes){0};
}
