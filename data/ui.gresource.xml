<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/com/example/Lianliankan">
    <file>style.css</file>
    <file preprocess="xml-stripblanks">ui/accessible-cells.ui</file>
    <file preprocess="xml-stripblanks">ui/blocks-menu.ui</file>
    <file preprocess="xml-stripblanks">ui/board-pane.ui</file>
    <file preprocess="xml-stripblanks">ui/bottom-bar.ui</file>
    <file preprocess="xml-stripblanks">ui/button-content.ui</file>
    <file preprocess="xml-stripblanks">ui/calendar-screen.ui</file>
    <file preprocess="xml-stripblanks">ui/choice-row.ui</file>
    <file preprocess="xml-stripblanks">ui/chooser-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/code-page.ui</file>
    <file preprocess="xml-stripblanks">ui/crop-view.ui</file>
    <file preprocess="xml-stripblanks">ui/custom-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/dashboard.ui</file>
    <file preprocess="xml-stripblanks">ui/editor-screen.ui</file>
    <file preprocess="xml-stripblanks">ui/finale-screen.ui</file>
    <file preprocess="xml-stripblanks">ui/home-card.ui</file>
    <file preprocess="xml-stripblanks">ui/invitation.ui</file>
    <file preprocess="xml-stripblanks">ui/join-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/lesson-view.ui</file>
    <file preprocess="xml-stripblanks">ui/level-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/link-menu.ui</file>
    <file preprocess="xml-stripblanks">ui/main-menu.ui</file>
    <file preprocess="xml-stripblanks">ui/map-menu.ui</file>
    <file preprocess="xml-stripblanks">ui/map-screen.ui</file>
    <file preprocess="xml-stripblanks">ui/menu-screen.ui</file>
    <file preprocess="xml-stripblanks">ui/mines-menu.ui</file>
    <file preprocess="xml-stripblanks">ui/new-game-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/notice.ui</file>
    <file preprocess="xml-stripblanks">ui/overlay.ui</file>
    <file preprocess="xml-stripblanks">ui/play-screen.ui</file>
    <file preprocess="xml-stripblanks">ui/preferences.ui</file>
    <file preprocess="xml-stripblanks">ui/record-group-row.ui</file>
    <file preprocess="xml-stripblanks">ui/record-row.ui</file>
    <file preprocess="xml-stripblanks">ui/records-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/records-summary.ui</file>
    <file preprocess="xml-stripblanks">ui/replay-screen.ui</file>
    <file preprocess="xml-stripblanks">ui/reward-button.ui</file>
    <file preprocess="xml-stripblanks">ui/reward-sheet.ui</file>
    <file preprocess="xml-stripblanks">ui/room-bar.ui</file>
    <file preprocess="xml-stripblanks">ui/room-lobby.ui</file>
    <file preprocess="xml-stripblanks">ui/room-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/room-screen.ui</file>
    <file preprocess="xml-stripblanks">ui/scoreboard.ui</file>
    <file preprocess="xml-stripblanks">ui/seat-board.ui</file>
    <file preprocess="xml-stripblanks">ui/seat-row.ui</file>
    <file preprocess="xml-stripblanks">ui/sheet.ui</file>
    <file preprocess="xml-stripblanks">ui/shortcuts-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/spectator-view.ui</file>
    <file preprocess="xml-stripblanks">ui/stat-label.ui</file>
    <file preprocess="xml-stripblanks">ui/theme-editor.ui</file>
    <file preprocess="xml-stripblanks">ui/thumbnail.ui</file>
    <file preprocess="xml-stripblanks">ui/together-screen.ui</file>
    <file preprocess="xml-stripblanks">ui/window.ui</file>
  </gresource>
</gresources>
