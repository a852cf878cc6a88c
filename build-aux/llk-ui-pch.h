/* Precompiled with -Db_pch=true, since most of the time to build a widget goes to reading these. */
#include <adwaita.h>
