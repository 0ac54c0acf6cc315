/* How a record's text differs from its .dat file, in words. */
#include "rules/design/design.h"

#include "dclint/play.h"
#include "rules/report.h"

typedef struct {
    dcl_check *check;
    const char *file;
    dcl_stored_value in_text, in_saved;
    const dcl_key *key; /* NULL for a special ability's entry */
    dcl_location place;
} describer;

static const char *quote(dcl_check *check, const char *opening, dcl_text value)
{
    return value.length > 0 || *opening
               ? dcl_phrase(check, "`%s%s`", opening, dcl_show(check, value))
               : "blank";
}

static const char *contrast(const describer *d, const char *subject, const char *in_text,
                            const char *in_saved)
{
    return dcl_phrase(d->check, "%s is %s in the text but %s in %s", subject, in_text, in_saved,
                      d->file);
}

/* A message shows only the start of a long value, so that has to be near the difference. */
static const char *contrast_texts(const describer *d, const char *subject, dcl_text a, dcl_text b)
{
    enum { ALWAYS_SHOWN = 60, LEAD = 20 };
    size_t same = 0;
    while (same < a.length && same < b.length && a.bytes[same] == b.bytes[same])
        same++;
    size_t start = same > ALWAYS_SHOWN ? same - LEAD : 0;
    while (start > 0 && same - start < ALWAYS_SHOWN && !dcl_is_ascii(a.bytes[start - 1]))
        start--;
    const char *opening = start > 0 ? "..." : "";
    return contrast(d, subject, quote(d->check, opening, dcl_text_from(a, start)),
                    quote(d->check, opening, dcl_text_from(b, start)));
}

static const char *key_of(const describer *d, const dcl_stored_value *value)
{
    if (d->key)
        return d->key->info.name;
    /* The comparison lets a key decay, but the designer knows it as it is written. */
    return dcl_show(d->check, value->field ? dcl_location_text(dcl_field_key_location(
                                                 d->check->database, value->field))
                                           : dcl_value_key_spelling(d->check->scratch, value));
}

static dcl_text spelling_of(const describer *d, const dcl_stored_value *value)
{
    return dcl_value_spelling(d->check->scratch, value);
}

static const char *whole_line(const describer *d, const dcl_stored_value *value)
{
    dcl_text rest = spelling_of(d, value);
    dcl_text first = dcl_text_take(&rest, '\r');
    return dcl_phrase(d->check, "`%s =%s%s%s`", key_of(d, value), first.length > 0 ? " " : "",
                      dcl_show(d->check, first), rest.length > 0 ? " ..." : "");
}

/* Its bytes are NULL after the last. */
static dcl_text take_line(dcl_text *rest)
{
    if (!rest->bytes)
        return *rest;
    size_t end = dcl_text_search(*rest, DCL_TEXT("\r\n"));
    dcl_text line = dcl_text_slice(*rest, 0, end);
    *rest = end < rest->length ? dcl_text_from(*rest, end + 2) : (dcl_text){0};
    return line;
}

static void move_to_line(describer *d, unsigned number)
{
    dcl_text rest = dcl_field_value(d->in_text.field), line = dcl_text_take(&rest, '\n');
    for (; number > 1 && rest.length > 0; number--)
        line = dcl_text_from(dcl_text_take(&rest, '\n'), 1); /* after its dash */
    d->place = dcl_field_place(d->check->database, d->in_text.field, dcl_text_trim_space(line));
}

static const char *contrast_entries(describer *d)
{
    dcl_check *check = d->check;
    const char *subject = dcl_phrase(check, "`%s`", key_of(d, &d->in_text));
    if (d->in_text.key != d->in_saved.key ||
        !dcl_text_equal(d->in_text.words[0], d->in_saved.words[0]))
        return contrast(d, "a key", subject, dcl_phrase(check, "`%s`", key_of(d, &d->in_saved)));

    dcl_text a = d->in_text.words[1], b = d->in_saved.words[1];
    dcl_text line_a = take_line(&a), line_b = take_line(&b);
    if (!a.bytes && !b.bytes)
        return contrast_texts(d, subject, line_a, line_b);
    unsigned number = 1;
    for (; line_a.bytes && line_b.bytes && dcl_text_equal(line_a, line_b); number++) {
        line_a = take_line(&a);
        line_b = take_line(&b);
    }
    if (d->in_text.field)
        move_to_line(d, number);
    subject = dcl_phrase(check, "line %u of %s", number, subject);
    if (line_a.bytes && line_b.bytes)
        return contrast_texts(d, subject, line_a, line_b);
    return contrast(d, subject, line_a.bytes ? quote(check, "", line_a) : "missing",
                    line_b.bytes ? quote(check, "", line_b) : "missing");
}

/* Two long lists side by side would hide the one number that differs. */
static const char *contrast_numbers(const describer *d)
{
    dcl_check *check = d->check;
    size_t at = dcl_stored_first_mismatch(&d->in_text, &d->in_saved);
    dcl_stored_value opening = d->in_text;
    opening.number_count = 0;
    opening.word_count = opening.is_overruled ? 1 : opening.word_count;
    dcl_text words = spelling_of(d, &opening);
    const char *unit = d->in_text.number_count == DCL_SCORE_COUNT   ? "score"
                       : d->in_text.number_count == DCL_LEVEL_COUNT ? "level"
                                                                    : "spell level";
    const char *subject =
        dcl_phrase(check, "`%s%s%s%s` for %s %u", d->key->info.name, words.length ? " = " : "",
                   dcl_show(check, words), words.length ? ",..." : "", unit, (unsigned)at + 1);
    return contrast(d, subject, dcl_phrase(check, "`%d`", (int)d->in_text.numbers[at]),
                    dcl_phrase(check, "`%d`", (int)d->in_saved.numbers[at]));
}

static const char *contrast_values(const describer *d, uint32_t position)
{
    if (d->in_saved.number_count >= DCL_SPELL_LEVEL_COUNT && !(d->key->flags & DCL_KEY_FILE) &&
        dcl_stored_words_match(&d->in_text, &d->in_saved))
        return contrast_numbers(d);
    const char *subject = dcl_phrase(d->check, "`%s`", d->key->info.name);
    if (d->key->use == DCL_USE_EXPERIENCE)
        subject = dcl_phrase(d->check, "%s for level %u", subject, (unsigned)position + 1);
    return contrast_texts(d, subject, spelling_of(d, &d->in_text), spelling_of(d, &d->in_saved));
}

static void drop_first_word(dcl_stored_value *value)
{
    value->words[0] = value->words[1];
    value->word_count = 1;
}

/* The older key for a bonus does not name its baseclass. */
static void keep_to_old_bonus(describer *d, dcl_difference difference)
{
    const dcl_field *field = d->in_text.field;
    if (!field || field->use != DCL_USE_OLD_BONUS ||
        (difference.after && !dcl_text_equal(d->in_text.words[0], d->in_saved.words[0])))
        return;
    d->key = dcl_field_key(d->check->database, field);
    drop_first_word(&d->in_text);
    drop_first_word(&d->in_saved);
    if (d->in_text.written == 0 && !difference.after)
        d->in_text.number_count = 0;
}

static const char *describe(describer *d, dcl_difference difference)
{
    dcl_check *check = d->check;
    const dcl_key *key = d->in_text.key ? d->in_text.key : d->in_saved.key;
    if (!key)
        return contrast(d, "`AllowedMultiClass`", "no class", "every class");
    d->key = key->joins == DCL_USE_ENTRY ? NULL : key;
    keep_to_old_bonus(d, difference);
    if (!d->in_saved.key)
        return dcl_phrase(check, "%s is in the text but not in %s", whole_line(d, &d->in_text),
                          d->file);
    if (!d->in_text.key)
        return dcl_phrase(check, "%s is in %s but not in the text", whole_line(d, &d->in_saved),
                          d->file);
    return d->key ? contrast_values(d, difference.position) : contrast_entries(d);
}

dcl_described_difference dcl_describe_difference(dcl_check *check, const dcl_file_record *record,
                                                 dcl_difference difference, const char *file)
{
    describer d = {.check = check, .file = file};
    if (difference.before)
        d.in_text = *difference.before;
    if (difference.after)
        d.in_saved = *difference.after;
    d.place = d.in_text.field ? dcl_field_location(check->database, d.in_text.field)
                              : dcl_file_record_name_location(check->database, record);
    const char *words = describe(&d, difference);
    return (dcl_described_difference){d.place, words};
}
