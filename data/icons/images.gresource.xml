<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/com/example/Lianliankan/icons/16x16/actions">
    <file>llk-comment-symbolic.symbolic.png</file>
    <file>llk-copy-symbolic.symbolic.png</file>
    <file>llk-emote-symbolic.symbolic.png</file>
    <file>llk-fill-symbolic.symbolic.png</file>
    <file>llk-flag-symbolic.symbolic.png</file>
    <file>llk-hint-symbolic.symbolic.png</file>
    <file>llk-home-symbolic.symbolic.png</file>
    <file>llk-leave-symbolic.symbolic.png</file>
    <file>llk-mirror-symbolic.symbolic.png</file>
    <file>llk-more-symbolic.symbolic.png</file>
    <file>llk-new-game-symbolic.symbolic.png</file>
    <file>llk-pause-symbolic.symbolic.png</file>
    <file>llk-play-symbolic.symbolic.png</file>
    <file>llk-redo-symbolic.symbolic.png</file>
    <file>llk-rules-symbolic.symbolic.png</file>
    <file>llk-save-symbolic.symbolic.png</file>
    <file>llk-shuffle-symbolic.symbolic.png</file>
    <file>llk-size-symbolic.symbolic.png</file>
    <file>llk-undo-symbolic.symbolic.png</file>
  </gresource>
</gresources>
