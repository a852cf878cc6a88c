#pragma once

#include "ui/screens/llk-play-screen.h"

/* Shows the records of @page's game over @window, whose "win.open-path" plays a replay. */
void llk_records_dialog_present (GtkWidget *window, LlkPage *page);
