#pragma once

#include "core/llk-log.h"

/* Progress remembers deals by checksums, so these never change. None depends on a deal's look. */
typedef enum
{
  LLK_CHECKSUM_GAME,      /* the board and any rival */
  LLK_CHECKSUM_BOARD,     /* the board alone */
  LLK_CHECKSUM_HELPED,    /* the same, as seen in a game that is no first attempt */
  LLK_CHECKSUM_WITH_LINE, /* the board and its winning line, as version 1.0 stored them */
} LlkChecksum;

char *llk_deal_checksum (const LlkLog *log, LlkChecksum kind);
