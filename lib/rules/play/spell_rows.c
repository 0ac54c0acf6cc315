/* The `Base Spell Levels` lines of each school. */
#include "rules/play/play.h"

#include "play/levels.h"

/* A row's 40 numbers reach this many levels on, and from this level on into the prime line. */
enum { LEVELS_OVERWRITTEN = 4, FIRST_LEVEL_TO_REACH_PRIME = 38 };

typedef struct {
    dcl_play_check *play;
    const dcl_play_baseclass *baseclass;
    const dcl_stored_school *school;
    uint64_t misspelt; /* a bit for each level whose row has the school's name wrong */
    const dcl_stored_value *rows[DCL_LEVEL_COUNT + 1]; /* by level, the last one of each */
} school_check;

static bool claim(const school_check *with, dcl_rule_id rule, const dcl_field *field)
{
    return dcl_play_claim(with->play, rule, with->baseclass->profile.database, field);
}

static dcl_location row_place(const dcl_check *check, const dcl_stored_value *row)
{
    return dcl_field_location(check->database, row->field);
}

static dcl_location count_place(const dcl_check *check, const dcl_stored_value *row, uint32_t index)
{
    return dcl_field_number_place(check->database, row->field, index);
}

static void check_next_level(const school_check *with, const dcl_stored_value *row)
{
    dcl_check *check = with->play->check;
    const dcl_stored_value *next = with->rows[row->level + 1];
    bool may_have_row =
        with->baseclass->profile.unreliable.spell_rows || with->misspelt >> (row->level + 1) & 1;
    if (!next && !may_have_row && claim(with, DCL_RULE_LEVEL_GAP, row->field))
        dcl_report(check, DCL_RULE_LEVEL_GAP, row_place(check, row),
                   "the school `%s` has no row for level %u, which a `%s` can reach, so its spells "
                   "vanish on training\nadd a `Base Spell Levels` line for each level up to %u",
                   dcl_show(check, with->school->name), row->level + 1, DCL_OWN_NAME,
                   with->baseclass->sure_top);

    for (uint32_t i = 0; next && row->field->fault == DCL_FAULT_NONE && i < DCL_SPELL_LEVEL_COUNT;
         i++) {
        if (dcl_row_count(next, i) >= dcl_row_count(row, i) ||
            !claim(with, DCL_RULE_LEVEL_DIP, next->field))
            continue;
        dcl_finding *finding = dcl_report(
            check, DCL_RULE_LEVEL_DIP, count_place(check, next, i),
            "the count of level %u spells falls from %d at level %u to %d at level %u, so training "
            "takes spells away\nmake each count at least that of the level before",
            i + 1, dcl_row_count(row, i), row->level, dcl_row_count(next, i), next->level);
        dcl_relate(finding, count_place(check, row, i), "the level before");
    }
}

static void check_closing_zero(const school_check *with, const dcl_stored_value *row,
                               uint32_t highest)
{
    dcl_check *check = with->play->check;
    uint32_t written = row->written;
    if (written == 0 || written >= highest || dcl_row_count(row, written - 1) == 0 ||
        !claim(with, DCL_RULE_LEVEL_MISREAD, row->field))
        return;
    dcl_location last = count_place(check, row, written - 1);
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_LEVEL_MISREAD, last,
        "the last number fills the rest of the row, so a level %u `%s` also gets %d of each higher "
        "spell level, up to level %u\nend the row with `,0`",
        row->level, DCL_OWN_NAME, dcl_row_count(row, written - 1), highest);
    dcl_offer(check, finding, DCL_UNSAFE, "end the row with `,0`", dcl_location_end(last),
              DCL_TEXT(",0"));
}

static void check_order(const school_check *with, const dcl_stored_value *row)
{
    dcl_check *check = with->play->check;
    for (uint32_t level = row->level + 1U;
         level <= row->level + (uint32_t)LEVELS_OVERWRITTEN && level <= with->baseclass->sure_top;
         level++) {
        const dcl_stored_value *higher = with->rows[level];
        if (!higher || higher > row || !claim(with, DCL_RULE_LEVEL_MISREAD, row->field))
            continue;
        dcl_finding *finding = dcl_report(
            check, DCL_RULE_LEVEL_MISREAD, row_place(check, row),
            "a row spills into the next four levels, so this one for level %u wipes out the spells "
            "of level %u above it\nput the rows in order of level",
            row->level, level);
        dcl_relate(finding, row_place(check, higher), "overwritten");
    }
}

static void check_prime_order(const school_check *with)
{
    dcl_check *check = with->play->check;
    const dcl_field *prime = with->school->prime ? with->school->prime->field : NULL;
    const dcl_stored_value *last = NULL;
    for (uint32_t level = FIRST_LEVEL_TO_REACH_PRIME; level <= DCL_LEVEL_COUNT; level++)
        if (with->rows[level] && (!last || with->rows[level] > last))
            last = with->rows[level];
    if (!prime || !last || last->field < prime || !claim(with, DCL_RULE_LEVEL_MISREAD, prime))
        return;
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_LEVEL_MISREAD, dcl_field_location(check->database, prime),
        "the row for level %u further down spills over these limits, so characters get the wrong "
        "highest spell level, or no spells\nmove this line below the school's last row",
        last->level);
    dcl_relate(finding, row_place(check, last), "overwrites it");

    last = with->school->rows.items[with->school->rows.count - 1];
    dcl_location line = dcl_database_line(check->database, prime->line);
    dcl_location end = dcl_location_end(dcl_database_line(check->database, last->field->line));
    dcl_buffer moved = {0};
    dcl_buffer_add(check->scratch, &moved, dcl_text_of(dcl_document_newline(end.document)));
    dcl_buffer_add(check->scratch, &moved, dcl_location_text(line));
    dcl_edit edits[] = {{dcl_location_whole_line(line), DCL_TEXT("")},
                        {end, dcl_buffer_text(&moved)}};
    dcl_offer_edits(check, finding, DCL_UNSAFE, "move the line below the school's last row", edits,
                    DCL_COUNT(edits));
}

static void check_school(school_check *with)
{
    const dcl_stored_school *school = with->school;
    for (uint32_t i = 0; i < school->rows.count; i++)
        with->rows[school->rows.items[i]->level] = school->rows.items[i];

    uint32_t top = with->baseclass->sure_top;
    uint32_t highest = with->baseclass->profile.unreliable.prime_lines ? 0 : dcl_school_top(school);
    for (uint32_t i = 0; i < school->rows.count; i++) {
        const dcl_stored_value *row = school->rows.items[i];
        if (row->level < top && with->rows[row->level] == row)
            check_next_level(with, row);
        if (row->level <= top) {
            check_closing_zero(with, row, highest);
            check_order(with, row);
        }
        dcl_arena_reset(with->play->check->scratch);
    }
    check_prime_order(with);
}

void dcl_check_spell_rows(dcl_play_check *play, const dcl_play_baseclass *baseclass)
{
    const dcl_stored_school *schools = baseclass->profile.stored.schools;
    uint32_t count = baseclass->profile.stored.school_count;
    uint64_t *misspelt = DCL_NEW(play->check->work, uint64_t, count);
    for (uint32_t i = 0; i < count; i++) {
        const dcl_stored_school *meant = dcl_school_meant(play, baseclass, &schools[i]);
        for (uint32_t k = 0; meant && k < schools[i].rows.count; k++)
            misspelt[meant - schools] |= UINT64_C(1) << schools[i].rows.items[k]->level;
    }
    for (uint32_t i = 0; i < count; i++)
        if (!dcl_school_meant(play, baseclass, &schools[i]))
            check_school(&(school_check){play, baseclass, &schools[i], misspelt[i], {0}});
}
