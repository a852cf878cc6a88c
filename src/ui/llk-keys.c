#include "ui/llk-keys.h"

static guint
normalize (guint keyval)
{
  static const guint twins[][2] = {
    { GDK_KEY_KP_Left, GDK_KEY_Left },    { GDK_KEY_KP_Right, GDK_KEY_Right },
    { GDK_KEY_KP_Up, GDK_KEY_Up },        { GDK_KEY_KP_Down, GDK_KEY_Down },
    { GDK_KEY_KP_Enter, GDK_KEY_Return }, { GDK_KEY_ISO_Enter, GDK_KEY_Return },
    { GDK_KEY_KP_Space, GDK_KEY_space },
  };

  for (guint i = 0; i < G_N_ELEMENTS (twins); i++)
    if (keyval == twins[i][0])
      return twins[i][1];
  return gdk_keyval_to_lower (keyval);
}

static gboolean
find (const LlkControl *controls, guint keyval, guint *control)
{
  for (*control = 0; controls[*control].id != NULL; (*control)++)
    {
      g_auto (GStrv) names = g_strsplit (controls[*control].keys, " ", -1);

      for (char **name = names; *name != NULL; name++)
        if (normalize (gdk_keyval_from_name (*name)) == normalize (keyval))
          return TRUE;
    }
  return FALSE;
}

/* The letter at this place on a US keyboard. Key codes are Linux's plus 8, on X11 and Wayland alike. */
static guint
letter_at (guint keycode)
{
  static const struct
  {
    guint first;
    const char *letters;
  } rows[] = { { 24, "qwertyuiop" }, { 38, "asdfghjkl" }, { 52, "zxcvbnm" } };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (keycode >= rows[i].first && keycode - rows[i].first < strlen (rows[i].letters))
      return rows[i].letters[keycode - rows[i].first];
  return GDK_KEY_VoidSymbol;
}

gboolean
llk_keys_find_control (const LlkControl *controls, guint keyval, guint keycode, guint *control)
{
  const gunichar last_latin = 0x24f;

  return find (controls, keyval, control)
         || (gdk_keyval_to_unicode (keyval) > last_latin && find (controls, letter_at (keycode), control));
}
