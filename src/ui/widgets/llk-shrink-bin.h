#pragma once

#include <adwaita.h>

/* Scales its child down, to half at most, where that would be too wide. */
#define LLK_TYPE_SHRINK_BIN (llk_shrink_bin_get_type ())
G_DECLARE_FINAL_TYPE (LlkShrinkBin, llk_shrink_bin, LLK, SHRINK_BIN, AdwBin)
