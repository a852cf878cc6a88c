# A library of its own, so that lianliankan-cli does not link libsoup.
room_net_lib = static_library(
  'room-net',
  'llk-event-stream.c',
  'llk-guest-wait.c',
  'llk-http-request.c',
  'llk-local-connection.c',
  'llk-network-address.c',
  'llk-network-list.c',
  'llk-remote-connection.c',
  'llk-room-client.c',
  'llk-room-news.c',
  'llk-room-server.c',
  'llk-room-tally.c',
  'llk-room-text.c',
  'llk-room-url.c',
  'llk-saved-seat.c',
  c_args: strict_args,
  dependencies: [room_dep, model_dep, soup_dep],
)
room_net_dep = declare_dependency(link_with: room_net_lib, dependencies: [room_dep, model_dep, soup_dep])
