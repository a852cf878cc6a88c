# The guest's page. Its own files are served as they are written. Its pictures, sounds and translations are made
# from the window's.
page_files = [
  'art.js',
  'avatar.js',
  'board-input.js',
  'board-view.js',
  'board.css',
  'cell-grid.js',
  'choices.js',
  'connection.js',
  'dialogs.js',
  'dom.js',
  'effects.js',
  'figures.js',
  'files.js',
  'i18n.js',
  'index.html',
  'join-screen.js',
  'lanes.js',
  'layout.js',
  'lesson.js',
  'lines.js',
  'lobby-screen.js',
  'main.js',
  'messages.js',
  'news.js',
  'prop-tray.js',
  'protocol.js',
  'requests.js',
  'result-screen.js',
  'room-view.js',
  'room.js',
  'round-screen.js',
  'round.css',
  'rules.js',
  'screens.css',
  'sounds.js',
  'sprite.js',
  'stage.js',
  'start.js',
  'storage.js',
  'style.css',
  'text.js',
]

picture_files = []
foreach group, ids : {
  'tile': ['plain', 'selected', 'hinted', 'refused', 'ice'],
  'prop': ['hint', 'bomb', 'ice', 'pairs'],
  'emote': ['hello', 'cheer', 'wow', 'oops', 'thanks'],
  'computer': ['1', '2', '3', '4', '5', '6'],
}
  foreach id : ids
    picture_files += '@0@-@1@.svg'.format(group, id)
  endforeach
endforeach

draw_page_pictures = executable(
  'draw-page-pictures',
  '../../build-aux/draw-page-pictures.c',
  c_args: strict_args,
  dependencies: views_dep,
)

made_files = picture_files + ['faces.svg', 'faces.json', 'languages.json']
made_targets = [
  sound_files,
  custom_target(
    'page-pictures',
    output: picture_files,
    command: [draw_page_pictures, '@OUTPUT@'],
    env: {'ASAN_OPTIONS': 'detect_leaks=0'},
  ),
  custom_target(
    'page-faces',
    input: '../themes/friends/theme.xml',
    output: ['faces.svg', 'faces.json'],
    depend_files: friends_files,
    command: [find_program('../../build-aux/make-face-sheet.py'), '@INPUT@', '@OUTPUT@'],
  ),
]

make_page_catalogue = find_program('../../build-aux/make-page-catalogue.py')
languages = []
foreach line : import('fs').read('../../po/LINGUAS').strip().split('\n')
  languages += '"@0@"'.format(line)
  made_files += 'language-@0@.json'.format(line)
  made_targets += custom_target(
    'page-language-' + line,
    input: '../../po' / line + '.po',
    output: made_files[-1],
    command: [make_page_catalogue, '@INPUT@', '@OUTPUT@'],
  )
endforeach
configure_file(input: 'languages.json.in', output: '@BASENAME@', configuration: {'LANGUAGES': ', '.join(languages)})

entries = []
foreach name : page_files + made_files
  entries += '<file>@0@</file>'.format(name)
endforeach

page_resources = gnome.compile_resources(
  'page-resources',
  configure_file(input: 'page.gresource.xml.in', output: '@BASENAME@', configuration: {'FILES': ''.join(entries)}),
  source_dir: ['.', '..'],
  dependencies: made_targets,
  c_name: 'llk_page',
)
