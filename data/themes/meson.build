theme_resources = [gnome.compile_resources('themes-resources', 'themes.gresource.xml', c_name: 'llk_themes')]

# Each piece after the first starts with the quoted name of a face's file.
friends_names = []
friends_files = []
foreach piece : import('fs').read('friends/theme.xml').split('file=')
  if piece.startswith('"')
    friends_names += piece.split('"')[1]
    friends_files += files('friends' / friends_names[-1])
  endif
endforeach

# Drawing a board of Friends from their outlines costs an eighth of the launch, so small tiles use bitmaps.
if meson.can_run_host_binaries()
  bitmaps = []
  entries = []
  foreach file : friends_names
    foreach bitmap : [file + '.argb', file + '.selected.argb']
      bitmaps += bitmap
      entries += '<file compressed="true">@0@</file>'.format(bitmap)
    endforeach
  endforeach
  render_faces = executable(
    'render-faces',
    '../../build-aux/render-faces.c',
    c_args: strict_args,
    include_directories: include_directories('../../src'),
    dependencies: rsvg_dep,
  )
  theme_resources += gnome.compile_resources(
    'theme-bitmaps-resources',
    configure_file(input: 'bitmaps.gresource.xml.in', output: '@BASENAME@', configuration: {'FILES': ''.join(entries)}),
    dependencies: custom_target(
      'theme-bitmaps',
      input: friends_files,
      output: bitmaps,
      command: [render_faces, '@OUTDIR@', '@INPUT@'],
      env: {'ASAN_OPTIONS': 'detect_leaks=0'},
    ),
    c_name: 'llk_theme_bitmaps',
  )
endif

themes_lib = static_library('themes', theme_resources, dependencies: gio_dep)

# The server names faces, and needs none of their pictures.
face_name_resources = gnome.compile_resources('room-faces-resources', 'room-faces.gresource.xml', c_name: 'llk_room_faces')
