/* Mending a `\(BEGIN)` or `\(END)`, and keeping whatever else stands on its line. */
#include "rules/lines/lines.h"

#include "rules/report.h"
#include "syntax/entry.h"
#include "syntax/line.h"

static bool has_words(dcl_text text)
{
    size_t letters = 0;
    for (size_t i = 0; i < text.length; i++)
        letters += dcl_is_letter(text.bytes[i]) || !dcl_is_ascii(text.bytes[i]);
    return letters > 1;
}

/* A `key = value` or another delimiter has only lost its line break. The rest becomes a comment. */
static const char *as_own_line(dcl_check *check, dcl_text text)
{
    bool is_entry = check->database->kind == DCL_KIND_SPECIAL_ABILITY;
    bool is_comment =
        dcl_text_starts(text, DCL_TEXT("//")) || dcl_text_starts(text, DCL_ENTRY_COMMENT);
    if (is_comment)
        text = dcl_text_trim(dcl_text_from(text, 2));
    bool is_read = !is_comment &&
                   (dcl_text_has(text, '=') || dcl_line_meant_delimiter(text) != DCL_LINE_CONTENT);
    return dcl_phrase(check, "%s%.*s",
                      is_read    ? ""
                      : is_entry ? "\\\\ "
                                 : "// ",
                      (int)text.length, text.bytes);
}

dcl_text dcl_mend_delimiter(dcl_check *check, dcl_location place, dcl_text delimiter)
{
    dcl_text text = dcl_text_trim(dcl_text_without_mark(dcl_location_text(place)));
    dcl_text word = dcl_text_from(delimiter, 1);
    size_t at = 0;
    while (at < text.length && !dcl_text_starts_any_case(dcl_text_from(text, at), word))
        at++;
    if (at == text.length)
        return delimiter;
    dcl_text before =
        dcl_text_trim(dcl_text_slice(text, 0, at - (dcl_text_at(text, at - 1) == '\\')));
    dcl_text after = dcl_text_trim(dcl_text_from(text, at + word.length));
    const char *newline = dcl_document_newline(place.document), *mended = delimiter.bytes;
    if (has_words(before))
        mended = dcl_phrase(check, "%s%s%s", as_own_line(check, before), newline, mended);
    if (has_words(after))
        mended = dcl_phrase(check, "%s%s%s", mended, newline, as_own_line(check, after));
    return dcl_text_of(mended);
}
