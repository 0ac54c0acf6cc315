/* The first line. */
#include "rules/lines/lines.h"

#include "rules/report.h"
#include "syntax/foreign.h"
#include "syntax/line.h"

#define REFUSED ", so the editor refuses the whole file\n"

static bool has_only_comments(const dcl_database *database, uint32_t end)
{
    for (uint32_t line = 0; line < end; line++) {
        dcl_text text = dcl_text_without_mark(dcl_location_text(dcl_database_line(database, line)));
        dcl_line_type type = dcl_line_classify(text);
        if (type != DCL_LINE_BLANK && type != DCL_LINE_COMMENT)
            return false;
    }
    return true;
}

static void report_misplaced(dcl_check *check, dcl_text header)
{
    const dcl_database *database = check->database;
    dcl_location first = dcl_database_line(database, 0);
    dcl_location found = dcl_database_line(database, database->header_line);
    dcl_location in_file = dcl_location_in_file(found);
    if (in_file.document != dcl_location_in_file(first).document && in_file.span.start == 0) {
        dcl_relate(dcl_report(check, DCL_RULE_BAD_HEADER, first,
                              "this fragment is joined ahead of the one with the header" REFUSED
                              "rename it so that the header's file comes first in name order"),
                   found, "the header");
        return;
    }

    dcl_location above = {first.document, {0, found.span.start}};
    dcl_text text_above = dcl_text_without_mark(dcl_location_text(above));
    bool is_blank = dcl_text_trim_space(text_above).length == 0;
    dcl_finding *finding =
        dcl_report(check, DCL_RULE_BAD_HEADER, first,
                   "%s above the header" REFUSED "make `%s` the very first line",
                   is_blank ? "there is a blank line" : "there is another line", header.bytes);
    dcl_relate(finding, found, "the header");
    if (is_blank) {
        dcl_offer(check, finding, DCL_SAFE, "remove the blank lines above the header", above,
                  DCL_TEXT(""));
        return;
    }
    /* Below the header, any line but a comment would be read as part of a record. */
    dcl_edit edits[] = {{dcl_location_start(dcl_document_place(first.document, text_above)),
                         dcl_text_of(dcl_phrase(check, "%s%s", header.bytes,
                                                dcl_document_newline(first.document)))},
                        {dcl_location_whole_line(found), DCL_TEXT("")}};
    dcl_offer_edits(check, finding,
                    has_only_comments(database, database->header_line) ? DCL_SAFE : DCL_UNSAFE,
                    "move the header to the top", edits, DCL_COUNT(edits));
}

static void report_damaged(dcl_check *check, dcl_location line, dcl_text header)
{
    dcl_text text = dcl_location_text(line);
    dcl_location shown = line;
    const char *cause = "the first line is not spelt exactly like the header";
    if (dcl_text_equal(dcl_text_trim_end(text), header)) {
        cause = "the first line has a trailing space or tab";
        shown.span.start += (uint32_t)header.length;
    } else if (dcl_text_equal(dcl_text_trim(text), header)) {
        cause = "the first line is indented";
    } else if (dcl_text_has(text, '\xA0')) {
        cause = "the first line has an invisible no-break space (often pasted from a web page)";
    } else if (dcl_text_equal_any_case(text, header)) {
        cause = "the first line has the wrong upper and lower case";
    }
    dcl_finding *finding = dcl_report(check, DCL_RULE_BAD_HEADER, shown,
                                      "%s" REFUSED "write exactly `%s`", cause, header.bytes);
    dcl_offer(check, finding, DCL_SAFE, "write the exact header", line, header);
}

static void report_missing(dcl_check *check, dcl_location line, dcl_text header)
{
    const dcl_database *database = check->database;
    /* One fragment needs no header, and a joined file gets the finding in their place. */
    if (line.document->pieces &&
        (line.document->piece_count == 1 || check->design->files[database->kind].text))
        return;
    if (!database->is_legible && !has_only_comments(database, database->line_count)) {
        dcl_report(
            check, DCL_RULE_BAD_HEADER, line,
            "this is not a Dungeon Craft database: it has no header line and no record" REFUSED
                DCL_FOREIGN_CURE);
        return;
    }
    dcl_finding *finding =
        dcl_report(check, DCL_RULE_BAD_HEADER, line, "%s" REFUSED "add `%s` as the first line",
                   database->line_count == 0 ? "the file is empty, without even a header"
                                             : "the header line is missing",
                   header.bytes);
    if (database->is_legible)
        dcl_offer(check, finding, DCL_SAFE, "add the header", dcl_location_start(line),
                  dcl_text_of(dcl_phrase(check, "%s%s", header.bytes,
                                         dcl_document_newline(line.document))));
}

static void report_byte_order_mark(dcl_check *check, dcl_location line)
{
    dcl_location mark = {line.document, {0, (uint32_t)DCL_BYTE_ORDER_MARK.length}};
    dcl_finding *finding =
        dcl_report(check, DCL_RULE_BAD_HEADER, mark,
                   "the file starts with an invisible UTF-8 byte-order mark (BOM)" REFUSED
                   "save it with the encoding ANSI (in Notepad: File > Save As > Encoding)");
    dcl_offer(check, finding, DCL_SAFE, "remove the byte-order mark", mark, DCL_TEXT(""));
}

static void check_second_line(dcl_check *check)
{
    const dcl_database *database = check->database;
    dcl_location line = dcl_database_line(database, 1);
    if (database->kind == DCL_KIND_SPECIAL_ABILITY ||
        dcl_line_classify(dcl_location_text(line)) != DCL_LINE_BEGIN)
        return;
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_BEGIN_AFTER_HEADER, line,
        "`\\(BEGIN)` straight after the header makes the editor show an \"internal error\" box, "
        "though the import works\nput a line with just `//` between them");
    dcl_offer_line(check, finding, DCL_SAFE, 0, "//");
}

void dcl_check_header(dcl_check *check)
{
    const dcl_database *database = check->database;
    dcl_text header = dcl_text_of(dcl_kind_describe(database->kind)->header);
    dcl_location line = dcl_database_line(database, 0);
    if (database->header == DCL_HEADER_EXACT) {
        check_second_line(check);
    } else if (database->header == DCL_HEADER_UTF16) {
        dcl_report(check, DCL_RULE_BAD_HEADER,
                   dcl_location_start(dcl_database_line(database, database->header_line)),
                   "the file is saved as UTF-16 (\"Unicode\")%s"
                   "save it with the encoding ANSI (in Notepad: File > Save As > Encoding), and "
                   "dclint can check the rest",
                   database->header_line == 0 ? REFUSED : ", which the editor cannot read\n");
    } else if (database->header == DCL_HEADER_FOREIGN) {
        const dcl_foreign_format *format = dcl_foreign_format_of(line.document->source.content);
        dcl_report(check, DCL_RULE_BAD_HEADER, line,
                   "this is not a Dungeon Craft database in text form but %s" REFUSED "%s",
                   format->noun, format->cure);
    } else if (database->header == DCL_HEADER_OTHER_KIND && !database->is_legible) {
        dcl_kind kind = dcl_kind_of_line(dcl_location_text(line));
        dcl_report(check, DCL_RULE_BAD_HEADER, line,
                   "this is the %s database, not the %s database" REFUSED
                   "give the file its right name, `%s.txt`, and dclint can check the rest",
                   dcl_kind_noun(kind), dcl_kind_noun(database->kind),
                   dcl_kind_describe(kind)->stem);
    } else if (dcl_text_starts(dcl_location_text(line), DCL_BYTE_ORDER_MARK) &&
               (database->is_legible || has_only_comments(database, database->line_count))) {
        report_byte_order_mark(check, line);
    } else if (database->header == DCL_HEADER_OTHER_KIND) {
        dcl_report(check, DCL_RULE_BAD_HEADER, line,
                   "this is the header of the %s database, not of the %s database" REFUSED
                   "write `%s`, or give the file its right name",
                   dcl_kind_noun(dcl_kind_of_line(dcl_location_text(line))),
                   dcl_kind_noun(database->kind), header.bytes);
    } else if (database->header == DCL_HEADER_MISSING) {
        report_missing(check, line, header);
    } else if (database->header_line > 0) {
        report_misplaced(check, header);
    } else {
        report_damaged(check, line, header);
    }
}
