icon_resources = [gnome.compile_resources('icons-resources', 'icons.gresource.xml', c_name: 'llk_icons')]

# An older GTK draws a symbolic SVG four times over through gdk-pixbuf, which costs a tenth of the launch.
encode_symbolic = find_program('gtk4-encode-symbolic-svg', required: false)
if encode_symbolic.found() and gtk_dep.version().version_compare('< 4.20')
  icon_images = []
  icon_names = [
    'comment',
    'copy',
    'emote',
    'fill',
    'flag',
    'hint',
    'home',
    'leave',
    'mirror',
    'more',
    'new-game',
    'pause',
    'play',
    'redo',
    'rules',
    'save',
    'shuffle',
    'size',
    'undo',
  ]
  foreach name : icon_names
    icon_images += custom_target(
      input: 'actions/llk-@0@-symbolic.svg'.format(name),
      output: '@BASENAME@.symbolic.png',
      command: [encode_symbolic, '--output', '@OUTDIR@', '@INPUT@', '16x16'],
    )
  endforeach
  icon_resources += gnome.compile_resources(
    'icon-images-resources',
    'images.gresource.xml',
    dependencies: icon_images,
    c_name: 'llk_icon_images',
  )
endif
