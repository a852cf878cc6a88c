<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/com/example/Lianliankan/icons/scalable">
    <file>actions/llk-comment-symbolic.svg</file>
    <file>actions/llk-copy-symbolic.svg</file>
    <file>actions/llk-emote-symbolic.svg</file>
    <file>actions/llk-fill-symbolic.svg</file>
    <file>actions/llk-flag-symbolic.svg</file>
    <file>actions/llk-hint-symbolic.svg</file>
    <file>actions/llk-home-symbolic.svg</file>
    <file>actions/llk-leave-symbolic.svg</file>
    <file>actions/llk-mirror-symbolic.svg</file>
    <file>actions/llk-more-symbolic.svg</file>
    <file>actions/llk-new-game-symbolic.svg</file>
    <file>actions/llk-pause-symbolic.svg</file>
    <file>actions/llk-play-symbolic.svg</file>
    <file>actions/llk-qr-code-symbolic.svg</file>
    <file>actions/llk-redo-symbolic.svg</file>
    <file>actions/llk-rules-symbolic.svg</file>
    <file>actions/llk-save-symbolic.svg</file>
    <file>actions/llk-shuffle-symbolic.svg</file>
    <file>actions/llk-size-symbolic.svg</file>
    <file>actions/llk-undo-symbolic.svg</file>
  </gresource>
  <gresource prefix="/com/example/Lianliankan/icons/scalable/apps">
    <file>com.example.Lianliankan.svg</file>
    <file>com.example.Lianliankan-symbolic.svg</file>
  </gresource>
</gresources>
