/* What `copy` does where one fragment meets the next. */
#include "rules/lines/lines.h"

#include "model/seam.h"
#include "syntax/entry.h"
#include "syntax/line.h"

#define NO_ENDING "this fragment's last line has no line ending, so in the joined file it "

/* The editor reads the whole line, and whatever is wrong with that has its own finding. */
static dcl_finding *as_note(dcl_finding *finding)
{
    if (finding)
        dcl_finding_set_severity(finding, DCL_SEVERITY_NOTE);
    return finding;
}

static void offer_line_ending(dcl_check *check, dcl_finding *finding, dcl_safety safety,
                              const dcl_seam *seam)
{
    dcl_offer(check, finding, safety, "end the line", seam->place,
              dcl_text_of(dcl_document_newline(seam->place.document)));
}

bool dcl_check_lost_at_seam(dcl_check *check, const dcl_file_record *record)
{
    dcl_seam seam;
    if (!dcl_seam_that_loses(check->database, record, &seam))
        return false;
    const char *noun = dcl_kind_noun(check->database->kind);
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_LOST_RECORD, seam.place,
        NO_ENDING
        "swallows the next fragment's `\\(BEGIN)`, and %s is lost\npress Enter at its end",
        record->name.length ? dcl_phrase(check, "the %s `%s`", noun, dcl_show(check, record->name))
                            : dcl_phrase(check, "this %s", noun));
    dcl_relate(finding, dcl_document_place(seam.place.document, seam.after),
               "the record that is lost");
    offer_line_ending(check, finding, DCL_UNSAFE, &seam);
    return true;
}

static bool is_whole_line(const dcl_database *database, dcl_text text)
{
    dcl_line_type type = dcl_line_classify(text);
    if (type != DCL_LINE_CONTENT)
        return type != DCL_LINE_BLANK;
    dcl_pair pair = dcl_line_split(text);
    if (database->kind == DCL_KIND_SPECIAL_ABILITY)
        return text.bytes[0] == '-' || dcl_text_starts(text, DCL_ENTRY_COMMENT) ||
               (pair.has_equals && pair.key.length > 0 && !dcl_text_has(pair.key, ' '));
    return pair.has_equals && dcl_key_find_written(database->table, pair.key, 0) != DCL_NO_KEY;
}

static void report_two_lines(dcl_check *check, const dcl_seam *seam)
{
    bool swallows = dcl_seam_swallows_begin(seam);
    dcl_finding *finding = as_note(dcl_report(check, DCL_RULE_LINE_ENDING, seam->place,
                                              NO_ENDING "%s\npress Enter at its end",
                                              swallows ? "swallows the next fragment's `\\(BEGIN)`"
                                                       : "runs into the next fragment's first"));
    offer_line_ending(check, finding, DCL_UNSAFE, seam);
}

static void report_cut_line(dcl_check *check, const dcl_seam *seam)
{
    const dcl_document *whole = seam->place.document;
    dcl_finding *finding = as_note(
        dcl_report(check, DCL_RULE_LINE_ENDING, seam->place,
                   "this fragment ends in the middle of a line, which the next one finishes; the "
                   "joined file has it whole, but only while the two stay neighbours\nkeep the "
                   "whole line in one of them"));
    dcl_relate(finding, dcl_document_place(whole, seam->after), "the rest of the line");
}

static void check_seam(dcl_check *check, const dcl_seam *seam)
{
    const dcl_database *database = check->database;
    const dcl_file_record *next = dcl_database_record_from(database, seam->line);
    dcl_seam losing;
    if (dcl_seam_swallows_begin(seam)) {
        if (!next || !dcl_seam_that_loses(database, next, &losing) || losing.line != seam->line)
            report_two_lines(check, seam);
    } else if (seam->line == 0 || dcl_line_is_read(seam->before) || dcl_line_is_read(seam->after)) {
        if (is_whole_line(database, seam->before) && is_whole_line(database, seam->after))
            report_two_lines(check, seam);
        else
            report_cut_line(check, seam);
    }
}

static void check_ctrl_z(dcl_check *check, dcl_location left_out)
{
    dcl_text rest = dcl_location_text(left_out);
    while (dcl_text_at(rest, 0) == DCL_CTRL_Z)
        rest = dcl_text_trim_space(dcl_text_from(rest, 1));
    if (rest.length == 0)
        return;
    dcl_text_list names = dcl_names_in_text(check->scratch, left_out);
    const char *lost = "the rest of this fragment";
    if (names.count > 0)
        lost =
            dcl_phrase(check, "%s, with the %s `%s`%s,", lost, dcl_kind_noun(check->database->kind),
                       dcl_show(check, names.items[0]),
                       names.count > 1 ? dcl_phrase(check, " and %u more", names.count - 1) : "");
    dcl_location mark = {left_out.document, {left_out.span.start, left_out.span.start + 1}};
    dcl_finding *finding =
        dcl_report(check, DCL_RULE_LOST_RECORD, mark,
                   "`copy` stops reading at this invisible %s, so %s never reaches the joined "
                   "file\ndelete the character",
                   dcl_invisible_name(check, DCL_CTRL_Z), lost);
    dcl_offer(check, finding, DCL_UNSAFE, "delete the Ctrl-Z", mark, DCL_TEXT(""));
}

void dcl_check_seams(dcl_check *check)
{
    const dcl_document *whole = check->database->document;
    for (uint32_t i = 0; i < whole->piece_count; i++) {
        dcl_seam seam;
        if (dcl_seam_after(check->database, i, &seam))
            check_seam(check, &seam);
        check_ctrl_z(check, dcl_piece_left_out(whole->pieces[i]));
        dcl_arena_reset(check->scratch);
    }
}
