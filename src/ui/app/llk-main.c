#include "core/llk-locale.h"
#include "paint/photos/llk-decode-thread.h"
#include "ui/app/llk-application.h"

#include <glib/gi18n.h>
#include <unistd.h>

int
main (int argc, char **argv)
{
  g_autoptr (LlkApplication) application = NULL;
  int status;

  llk_locale_init ();
  g_set_application_name (_ ("Lianliankan"));
  application = llk_application_new ();
  status = g_application_run (G_APPLICATION (application), argc, argv);
  if (llk_decode_thread_is_busy ())
    _exit (status);
  return status;
}
