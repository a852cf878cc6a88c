#pragma once

#include "editor/llk-draft.h"

/* The files of drafts, which docs/contributing/formats.md describes. */

#define LLK_DRAFT_FILE_LIMIT ((gsize) 1024 * 1024)

char *llk_draft_to_text (const LlkDraft *draft);
LlkDraft *llk_draft_parse (GBytes *bytes, GError **error);
