#include "base/diff.h"

#include "base/table.h"

/* The most edits that one search for the shortest way looks through. Its cost is their square. */
enum { THOROUGH = 1024, HASTY = 128 };

typedef struct {
    dcl_text_list lines;
    uint32_t *ids; /* equal lines have the same */
    bool *is_kept;
    uint32_t *uses; /* by id */

    /* The lines that the other side has too. Only these are searched. */
    uint32_t *shared, *shared_ids, shared_count;
} side;

typedef struct {
    uint32_t earlier, later; /* among the shared lines */
} point;

typedef struct {
    dcl_arena *arena;
    side earlier, later;
    int32_t *reach; /* see reach_at() */
} comparison;

static void split(dcl_arena *arena, dcl_text text, side *into)
{
    while (text.length > 0) {
        size_t end = dcl_text_find(text, '\n');
        end += end < text.length;
        DCL_PUSH(arena, into->lines, dcl_text_slice(text, 0, end));
        text = dcl_text_from(text, end);
    }
    into->ids = DCL_NEW(arena, uint32_t, into->lines.count);
    into->is_kept = DCL_NEW(arena, bool, into->lines.count);
}

static uint32_t id_of(dcl_arena *arena, dcl_table *known, dcl_text line, uint32_t if_new)
{
    uint32_t id = dcl_table_add(arena, known, line, if_new);
    return id == DCL_NONE ? if_new : id;
}

/*
 * A line's id is the place of the first like it, in one text after the other. Most later lines
 * follow the earlier ones in order, and need no lookup.
 */
static void number_lines(comparison *c)
{
    dcl_table known = {0};
    const dcl_text_list *earlier = &c->earlier.lines, *later = &c->later.lines;
    for (uint32_t i = 0; i < earlier->count; i++)
        c->earlier.ids[i] = id_of(c->arena, &known, earlier->items[i], i);
    for (uint32_t i = 0, next = 0; i < later->count; i++, next++) {
        if (next < earlier->count && dcl_text_equal(earlier->items[next], later->items[i]))
            c->later.ids[i] = c->earlier.ids[next];
        else
            next = c->later.ids[i] = id_of(c->arena, &known, later->items[i], earlier->count + i);
    }
}

static void count_uses(dcl_arena *arena, side *of, uint32_t id_count)
{
    of->uses = DCL_NEW(arena, uint32_t, id_count);
    for (uint32_t i = 0; i < of->lines.count; i++)
        of->uses[of->ids[i]]++;
}

static void find_shared(dcl_arena *arena, side *of, const side *other)
{
    of->shared = DCL_NEW(arena, uint32_t, of->lines.count);
    of->shared_ids = DCL_NEW(arena, uint32_t, of->lines.count);
    for (uint32_t i = 0; i < of->lines.count; i++) {
        if (other->uses[of->ids[i]] > 0) {
            of->shared_ids[of->shared_count] = of->ids[i];
            of->shared[of->shared_count++] = i;
        }
    }
}

static bool are_equal(const comparison *c, uint32_t earlier, uint32_t later)
{
    return c->earlier.shared_ids[earlier] == c->later.shared_ids[later];
}

static void keep(comparison *c, uint32_t earlier, uint32_t later)
{
    c->earlier.is_kept[c->earlier.shared[earlier]] = c->later.is_kept[c->later.shared[later]] =
        true;
}

/* How many equal lines a way with so many removals and additions can pass; negative if none leads
 * there. */
static int32_t *reach_at(const comparison *c, uint32_t removed, uint32_t added)
{
    size_t edits = (size_t)removed + added;
    return &c->reach[edits * (edits + 1) / 2 + removed];
}

static int32_t reach_before(const comparison *c, point edits, bool is_removal)
{
    if ((is_removal ? edits.earlier : edits.later) == 0)
        return edits.earlier + edits.later == 0 ? 0 : -1;
    return *reach_at(c, edits.earlier - is_removal, edits.later - !is_removal);
}

static int32_t best_before(const comparison *c, point edits)
{
    int32_t by_removal = reach_before(c, edits, true), by_addition = reach_before(c, edits, false);
    return by_removal > by_addition ? by_removal : by_addition;
}

/* Myers's search. Gives the edits of the way that reaches `to`, or else comes furthest. */
static point search(comparison *c, point from, point to, uint32_t most)
{
    point best = {0};
    uint32_t furthest = 0, whole = to.earlier - from.earlier + to.later - from.later;
    for (uint32_t count = 0; count <= most && furthest < whole; count++) {
        for (point edits = {0, count}; edits.earlier <= count; edits.earlier++, edits.later--) {
            int32_t passed = best_before(c, edits);
            point at = {from.earlier + edits.earlier + (uint32_t)passed,
                        from.later + edits.later + (uint32_t)passed};
            if (passed < 0 || at.earlier > to.earlier || at.later > to.later) {
                *reach_at(c, edits.earlier, edits.later) = -1;
                continue;
            }
            for (; at.earlier < to.earlier && at.later < to.later &&
                   are_equal(c, at.earlier, at.later);
                 at.earlier++, at.later++)
                passed++;
            *reach_at(c, edits.earlier, edits.later) = passed;
            if (count + 2 * (uint32_t)passed > furthest) {
                furthest = count + 2 * (uint32_t)passed;
                best = edits;
            }
        }
    }
    return best;
}

static point end_of(const comparison *c, point from, point edits)
{
    uint32_t passed = (uint32_t)*reach_at(c, edits.earlier, edits.later);
    return (point){from.earlier + edits.earlier + passed, from.later + edits.later + passed};
}

static void keep_along(comparison *c, point from, point edits)
{
    for (;;) {
        int32_t before = best_before(c, edits);
        for (int32_t i = before; i < *reach_at(c, edits.earlier, edits.later); i++)
            keep(c, from.earlier + edits.earlier + (uint32_t)i,
                 from.later + edits.later + (uint32_t)i);
        if (edits.earlier + edits.later == 0)
            return;
        bool is_removal = reach_before(c, edits, true) == before;
        edits = (point){edits.earlier - is_removal, edits.later - !is_removal};
    }
}

/* Keeps the equal lines at both ends, and tells whether both sides have any left. */
static bool trim(comparison *c, point *from, point *to)
{
    while (from->earlier < to->earlier && from->later < to->later &&
           are_equal(c, from->earlier, from->later))
        keep(c, from->earlier++, from->later++);
    while (from->earlier < to->earlier && from->later < to->later &&
           are_equal(c, to->earlier - 1, to->later - 1))
        keep(c, --to->earlier, --to->later);
    return from->earlier < to->earlier && from->later < to->later;
}

static void match_hastily(comparison *c, point from, point to)
{
    while (trim(c, &from, &to)) {
        point edits = search(c, from, to, HASTY);
        keep_along(c, from, edits);
        from = end_of(c, from, edits);
    }
}

/* Lines that each side has once, such as names, tie the texts together: the most that are in order.
 */
static void match_between_unique_lines(comparison *c, point from, point to, uint32_t id_count)
{
    uint32_t *partner = DCL_NEW(c->arena, uint32_t, id_count); /* from 1 */
    for (uint32_t i = from.later; i < to.later; i++) {
        uint32_t id = c->later.shared_ids[i];
        partner[id] = c->earlier.uses[id] == 1 && c->later.uses[id] == 1 ? i + 1 : 0;
    }
    /* For each length, the last line of the chain that ends soonest. */
    uint32_t *ends = DCL_NEW(c->arena, uint32_t, to.earlier), longest = 0;
    uint32_t *previous = DCL_NEW(c->arena, uint32_t, to.earlier);
    for (uint32_t i = from.earlier; i < to.earlier; i++) {
        uint32_t wanted = partner[c->earlier.shared_ids[i]];
        if (wanted == 0)
            continue;
        DCL_BISECT(low, longest, partner[c->earlier.shared_ids[ends[low]]] < wanted);
        previous[i] = low > 0 ? ends[low - 1] : DCL_NONE;
        ends[low] = i;
        longest += low == longest;
    }
    for (uint32_t i = longest > 0 ? ends[longest - 1] : DCL_NONE; i != DCL_NONE; i = previous[i]) {
        point tie = {i, partner[c->earlier.shared_ids[i]] - 1};
        match_hastily(c, tie, to);
        to = tie;
    }
    match_hastily(c, from, to);
}

static void match(comparison *c, uint32_t id_count)
{
    point from = {0}, to = {c->earlier.shared_count, c->later.shared_count};
    if (!trim(c, &from, &to))
        return;
    size_t most = (size_t)to.earlier - from.earlier + to.later - from.later;
    most = most < THOROUGH ? most : THOROUGH;
    c->reach = dcl_arena_raw(c->arena, (most + 1) * (most + 2) / 2, sizeof *c->reach);
    point edits = search(c, from, to, THOROUGH), end = end_of(c, from, edits);
    if (end.earlier == to.earlier && end.later == to.later)
        keep_along(c, from, edits);
    else
        match_between_unique_lines(c, from, to, id_count);
}

/* Where a run of changed lines could as well stand right after the one before, it is moved there.
 */
static void gather_runs(side *of)
{
    for (uint32_t end = of->lines.count; end > 0; end--) {
        if (of->is_kept[end - 1])
            continue;
        uint32_t start = end, gap = 0;
        do {
            for (; gap > 0; gap--) {
                of->is_kept[--start] = false;
                of->is_kept[--end] = true;
            }
            while (start > 0 && !of->is_kept[start - 1])
                start--;
            while (gap < start && of->is_kept[start - gap - 1] &&
                   of->ids[start - gap - 1] == of->ids[end - gap - 1])
                gap++;
        } while (gap < start && !of->is_kept[start - gap - 1]);
        end = start + 1;
    }
}

dcl_diff_lines dcl_diff(dcl_arena *arena, dcl_text before, dcl_text after)
{
    comparison c = {.arena = dcl_arena_new(dcl_arena_heap(arena))};
    split(c.arena, before, &c.earlier);
    split(c.arena, after, &c.later);
    number_lines(&c);
    uint32_t id_count = c.earlier.lines.count + c.later.lines.count;
    count_uses(c.arena, &c.earlier, id_count);
    count_uses(c.arena, &c.later, id_count);
    find_shared(c.arena, &c.earlier, &c.later);
    find_shared(c.arena, &c.later, &c.earlier);
    match(&c, id_count);
    gather_runs(&c.earlier);
    gather_runs(&c.later);

    dcl_diff_lines all = {0};
    for (uint32_t i = 0, k = 0; i < c.earlier.lines.count || k < c.later.lines.count;) {
        if (i < c.earlier.lines.count && !c.earlier.is_kept[i]) {
            DCL_PUSH(arena, all, (dcl_diff_line){'-', c.earlier.lines.items[i++]});
        } else {
            bool is_kept = c.later.is_kept[k];
            DCL_PUSH(arena, all, (dcl_diff_line){is_kept ? ' ' : '+', c.later.lines.items[k++]});
            i += is_kept;
        }
    }
    dcl_arena_free(c.arena);
    return all;
}
