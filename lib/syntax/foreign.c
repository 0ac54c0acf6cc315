#include "syntax/foreign.h"

#include "syntax/kind.h"

#define AS_PLAIN_TEXT "copy its text into Notepad, and save it from there"
#define AS_RAW_FILE "download the file itself (on GitHub, with the Raw button)"
#define SAVED_FILE                                                                                 \
    "a renamed `.dat` file", "to get the text, give it back its `.dat` name and run "              \
                             "`dclint export FOLDER`"

const dcl_foreign_format *dcl_foreign_format_of(dcl_text content)
{
    static const dcl_foreign_format formats[] = {
        {"<?xml", "an XML file", DCL_FOREIGN_CURE},
        {"<!DOCTYPE html", "a web page (HTML)", AS_RAW_FILE},
        {"<html", "a web page (HTML)", AS_RAW_FILE},
        {"{\\rtf", "a word processor's document (RTF)", AS_PLAIN_TEXT},
        {"\xD0\xCF\x11\xE0", "a word processor's document", AS_PLAIN_TEXT},
        {"PK\x03\x04", "a word processor's document or a zip file", AS_PLAIN_TEXT},
        {"%PDF-", "a PDF document", AS_PLAIN_TEXT},
        {"\xBF\xFA\xDE\xBC", SAVED_FILE},
        {"\007ClassV", SAVED_FILE},
        {"\013BaseclassV", SAVED_FILE},
        {"\006RaceV", SAVED_FILE},
        {"\011AbilityV", SAVED_FILE},
        {"\013SpecAbVer", SAVED_FILE},
    };
    dcl_text trimmed = dcl_text_trim_space(dcl_text_without_mark(content));
    for (size_t i = 0; i < DCL_COUNT(formats); i++) {
        dcl_text opening = dcl_text_of(formats[i].opening);
        if (dcl_text_starts(content, opening) || dcl_text_starts_any_case(trimmed, opening))
            return &formats[i];
    }
    /* XML may do without its first line. No database both starts and ends with a tag. */
    static const dcl_foreign_format tagged = {NULL, "an XML file", DCL_FOREIGN_CURE};
    bool is_tagged = dcl_text_at(trimmed, 0) == '<' &&
                     (dcl_is_letter(dcl_text_at(trimmed, 1)) || dcl_text_at(trimmed, 1) == '!') &&
                     trimmed.bytes[trimmed.length - 1] == '>';
    return is_tagged ? &tagged : NULL;
}
