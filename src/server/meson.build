server_lib = static_library(
  'server',
  'llk-connections.c',
  'llk-event-sender.c',
  'llk-host-check.c',
  'llk-http.c',
  'llk-limits.c',
  'llk-page.c',
  'llk-proxy.c',
  'llk-rate-limit.c',
  'llk-reply.c',
  'llk-room-table.c',
  'llk-routes.c',
  'llk-secret.c',
  'llk-served-room.c',
  'llk-socket.c',
  page_resources,
  c_args: strict_args,
  dependencies: [room_dep, httpd_dep],
)
server_dep = declare_dependency(link_with: server_lib, dependencies: [room_dep, httpd_dep])

server_sources = files('llk-server.c')
