#include "edit/lost_text.h"

#include "base/utf8.h"
#include "edit/trial.h"
#include "syntax/line.h"

/* Mending a slip of the pen drops a letter or two wherever it stands. */
enum { SLIP = 3, FOREIGN_LETTER = 0x80 };

typedef struct {
    int64_t counts[FOREIGN_LETTER + 1];
} letters;

/* Letter case and encoding do not count. */
static void count_letters(letters *all, dcl_text text, int step)
{
    for (size_t at = 0; at < text.length; at++) {
        char c = text.bytes[at];
        if (dcl_is_letter(c) || dcl_is_digit(c)) {
            all->counts[(unsigned char)dcl_to_upper(c)] += step;
        } else if (!dcl_is_ascii(c)) {
            at += dcl_utf8_first(dcl_text_from(text, at)).length - 1;
            all->counts[FOREIGN_LETTER] += step;
        }
    }
}

static int64_t surplus(const letters *all)
{
    int64_t sum = 0;
    for (size_t i = 0; i < DCL_COUNT(all->counts); i++)
        sum += all->counts[i] > 0 ? all->counts[i] : 0;
    return sum;
}

static bool is_on_lines_of(dcl_location place, dcl_location marked)
{
    if (marked.document != place.document)
        return false;
    dcl_location last = dcl_location_whole_line(dcl_location_end(marked));
    return place.span.start >= dcl_location_whole_line(dcl_location_start(marked)).span.start &&
           place.span.end <= last.span.end;
}

static bool is_one_key_or_value(dcl_location place)
{
    dcl_location line = dcl_location_whole_line(dcl_location_start(place));
    dcl_text text = dcl_location_text(line), old = dcl_location_text(place);
    size_t equals = dcl_text_find(text, '=');
    bool goes_on_script = dcl_text_at(text, 0) == '-';
    if (place.span.end > line.span.end || dcl_line_find_remark(old) < old.length)
        return false;
    return goes_on_script ||
           (equals < text.length && (line.span.start + equals < place.span.start ||
                                     line.span.start + equals >= place.span.end));
}

static bool may_drop_text(dcl_design *design, const dcl_finding *finding, const dcl_edit *edit)
{
    dcl_location place = dcl_design_place_in_whole(design, edit->location);
    return is_one_key_or_value(place) ||
           (edit->replacement.length == 0 &&
            (is_on_lines_of(place, dcl_design_place_in_whole(design, finding->location)) ||
             is_on_lines_of(place, dcl_design_place_in_whole(design, finding->related))));
}

const char *dcl_lost_text(dcl_design *design, dcl_arena *arena, const dcl_finding *finding)
{
    letters lost = {0};
    dcl_text longest = DCL_TEXT("");
    for (size_t i = 0; i < finding->fix->edit_count; i++) {
        const dcl_edit *edit = &finding->fix->edits[i];
        dcl_text old = dcl_location_text(edit->location);
        count_letters(&lost, edit->replacement, -1);
        if (old.length == 0 || may_drop_text(design, finding, edit))
            continue;
        count_letters(&lost, old, 1);
        longest = old.length > longest.length ? old : longest;
    }
    if (longest.length == 0 || surplus(&lost) <= SLIP)
        return NULL;
    return dcl_arena_format(arena, "lose some of the text `%s`",
                            dcl_text_show(arena, dcl_text_trim_space(longest)));
}
