#pragma once

#include "editor/llk-draft.h"

/* The current draft on disk, and the earlier ones that it has replaced. Writes go through the write queue. */

/* NULL if there is none. One that cannot be read is put aside, and @problem then says so. */
LlkDraft *llk_draft_store_load (char **problem);

void llk_draft_store_save (const LlkDraft *draft);

/* Keeps @draft among the earlier ones, which are never removed. */
void llk_draft_store_set_aside (const LlkDraft *draft);

/* The ids of the latest earlier drafts, the newest first. */
GStrv llk_draft_store_list_earlier (void);

/* @time, which may be NULL, gets when it was set aside. */
LlkDraft *llk_draft_store_load_earlier (const char *id, GDateTime **time, GError **error);
