#pragma once

#include "core/packs/llk-pack.h"

/* A member of Lianliankan's rules. */
extern const LlkPacks llk_link_packs;
