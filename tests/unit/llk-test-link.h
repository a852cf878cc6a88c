#pragma once

#include "core/llk-random.h"
#include "games/link/board/llk-link-field.h"

#define CELL LLK_CELL
#define PAIR(c1, r1, c2, r2) ((LlkLinkPair){ { (c1), (r1) }, { (c2), (r2) } })

/* A field from rows such as "A B . *", where A is kind 1. Spaces are ignored, and "/" also ends a row. */
LlkLinkField *field_from_rows (const char *first, ...) G_GNUC_NULL_TERMINATED;

/* The reverse, with no spaces: "AB./.BA". */
char *field_to_rows (const LlkLinkField *field);

/* A field of any size up to @max_side, with any rule, outside and density of tiles, and often stones. */
LlkLinkField *random_field (LlkRandom *random, int max_side, guint n_kinds);

/* A field of up to 5 by 4 with an even number of each kind, and some of each type of mark or none. */
LlkLinkField *deal_marked (LlkRandom *random, LlkLinkRule rule);

gboolean fields_equal (const LlkLinkField *a, const LlkLinkField *b);

/* Whether playing @line, an array of LlkLinkPair, clears the field. */
gboolean line_wins (const LlkLinkField *field, const GArray *line);

/* A property test runs in full in the plain build. AddressSanitizer, which is slow, gets a sixth of it. */
#ifdef __SANITIZE_ADDRESS__
#define ROUNDS(n) (((n) + 5) / 6)
#else
#define ROUNDS(n) (n)
#endif
