#pragma once

#include "core/cli/llk-cli-command.h"

extern const LlkCommand llk_link_commands[];

/* llk-link-deal-command.c */
extern const GOptionEntry llk_link_deal_options[];
gboolean llk_link_run_deal (char **operands, GString *out, GError **error);

/* llk-link-pack-command.c */
gboolean llk_link_run_pack (char **operands, GString *out, GError **error);
