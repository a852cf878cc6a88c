#include "core/llk-locale.h"
#include "ui/app/llk-application.h"

#include <glib/gi18n.h>

int
main (int argc, char **argv)
{
  g_autoptr (LlkApplication) application = NULL;

  llk_locale_init ();
  g_set_application_name (_ ("Lianliankan"));
  application = llk_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
