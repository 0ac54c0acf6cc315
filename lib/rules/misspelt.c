#include "rules/misspelt.h"

#include "base/words.h"
#include "design/encoding.h"
#include "rules/directives.h"

static bool is_reported(dcl_check *check, dcl_rule_id rule, const dcl_database *database,
                        dcl_location place)
{
    return dcl_is_on(check, rule) && dcl_location_is_reported(place) &&
           !dcl_directives_silence(dcl_directives_of(check, database), rule,
                                   dcl_database_line_at(database, place));
}

/* For each name of a kind, how many lines of the design refer to it. */
static const dcl_table *spellings_of(dcl_check *check, dcl_kind kind)
{
    if (check->spellings[kind])
        return check->spellings[kind];
    dcl_table *counts = check->spellings[kind] = DCL_NEW(check->work, dcl_table, 1);
    for (dcl_kind from = DCL_KIND_CLASS; from <= DCL_KIND_SPECIAL_ABILITY; from++) {
        const dcl_database *database =
            dcl_kind_refers_to(from, kind) ? dcl_design_trusted(check->design, from) : NULL;
        for (uint32_t i = 0; database && i < database->references.count; i++) {
            const dcl_reference *reference = &database->references.items[i];
            if (reference->kind == kind)
                ++*dcl_table_tally(check->work, counts, dcl_reference_text(database, reference));
        }
    }
    return counts;
}

static uint32_t *tally_of_word(dcl_check *check, dcl_text word)
{
    uint32_t *hash = DCL_NEW(check->work, uint32_t, 1);
    *hash = dcl_word_hash(word);
    return dcl_table_tally(check->work, check->name_words,
                           (dcl_text){(const char *)hash, sizeof *hash});
}

static void count_words_in_names(dcl_check *check)
{
    check->name_words = DCL_NEW(check->work, dcl_table, 1);
    for (dcl_kind kind = DCL_KIND_CLASS; kind <= DCL_KIND_SPECIAL_ABILITY; kind++) {
        const dcl_database *names = dcl_design_names(check->design, kind);
        for (uint32_t i = 0; names && i < names->records.count; i++) {
            dcl_words words = dcl_words_of(names->records.items[i].name);
            for (unsigned k = 0; k < words.count; k++)
                ++*tally_of_word(check, words.items[k]);
        }
    }
}

typedef enum { DEFINITION_IS_RIGHT, NOBODY_CAN_TELL, REFERENCE_IS_RIGHT } verdict;

/* Of the two words in which they differ, the one that far more other names have is spelt right. */
static verdict weigh_words(dcl_check *check, dcl_words used, dcl_words defined)
{
    enum { OUTNUMBERING = 5 };
    unsigned at = 0;
    while (at < used.count && at < defined.count &&
           dcl_text_equal_any_case(used.items[at], defined.items[at]))
        at++;
    if (at == used.count || used.count != defined.count)
        return NOBODY_CAN_TELL;
    if (dcl_is_common_word(defined.items[at]))
        return DEFINITION_IS_RIGHT;
    if (!check->name_words)
        count_words_in_names(check);
    uint32_t for_defined = *tally_of_word(check, defined.items[at]) - 1;
    if (*tally_of_word(check, used.items[at]) > OUTNUMBERING * (uint64_t)for_defined)
        return REFERENCE_IS_RIGHT;
    return for_defined > 0 ? DEFINITION_IS_RIGHT : NOBODY_CAN_TELL;
}

/* One line with the record's spelling clears it, and two on another outvote it, as an id name may.
 */
static verdict weigh(dcl_check *check, dcl_kind kind, dcl_text name, dcl_hint hint)
{
    if (dcl_has_stray_bytes(check->design, hint.name) && !dcl_has_stray_bytes(check->design, name))
        return REFERENCE_IS_RIGHT;
    unsigned slips =
        hint.type == DCL_HINT_ID_NAME ? dcl_near_distance(name, hint.name) : hint.slips;
    if (slips == 0 || slips == DCL_FAR || dcl_text_has(hint.name, '|') != dcl_text_has(name, '|'))
        return DEFINITION_IS_RIGHT;
    const dcl_table *counts = spellings_of(check, kind);
    if (dcl_table_has(counts, hint.name))
        return DEFINITION_IS_RIGHT;
    uint32_t votes = dcl_table_get(counts, name);
    return votes != DCL_NONE && votes + (hint.type == DCL_HINT_ID_NAME) >= 2
               ? REFERENCE_IS_RIGHT
               : weigh_words(check, dcl_words_of(name), dcl_words_of(hint.name));
}

dcl_blamed_name dcl_blame_definition(dcl_check *check, dcl_kind kind, dcl_text name, dcl_hint hint)
{
    const dcl_database *names = dcl_design_names(check->design, kind);
    if (!names)
        names = dcl_design_trusted(check->design, kind);
    const dcl_file_record *record = dcl_database_find(names, hint.name);
    if (!record || hint.type < DCL_HINT_CASE || hint.type > DCL_HINT_NEAR)
        return (dcl_blamed_name){0};
    const char *noun = dcl_kind_noun(kind), *shown = dcl_show(check, hint.name);
    dcl_blamed_name blamed = {
        dcl_file_record_name_location(names, record),
        dcl_phrase(check, "the mistake seems to be in the %s's own name, `%s`, so mend it there",
                   noun, shown),
        false};

    dcl_span code;
    if (kind == DCL_KIND_ABILITY && dcl_text_among(name, dcl_standard_abilities, false)) {
        blamed.is_reported = is_reported(check, DCL_RULE_UNKNOWN_ABILITY, names, blamed.place);
        return blamed;
    }
    if ((kind == DCL_KIND_CLASS || kind == DCL_KIND_BASECLASS) &&
        dcl_display_find_code(&check->design->display, hint.name, 0, &code) &&
        dcl_text_equal(name, dcl_display_cure(check->scratch, hint.name, DCL_TEXT(" / ")))) {
        blamed.is_reported = is_reported(check, DCL_RULE_COLOUR_CODE, names, blamed.place);
        return blamed;
    }
    verdict found = weigh(check, kind, name, hint);
    /* No player sees a special ability's name, so a slip in it lasts. No fix guesses there. */
    if (found == NOBODY_CAN_TELL && kind == DCL_KIND_SPECIAL_ABILITY)
        blamed.advice = dcl_phrase(
            check, "did you mean `%s`? If the slip is in that name, mend it there", shown);
    else if (found != REFERENCE_IS_RIGHT)
        return (dcl_blamed_name){0};
    return blamed;
}
