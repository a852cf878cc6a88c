<?xml version="1.0" encoding="UTF-8"?>
<!-- The project has no web address: each example.com address stands where the format demands one. -->
<component type="desktop-application">
  <id>com.example.Lianliankan</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Lianliankan</name>
  <summary>Link matching tiles to clear the board</summary>
  <developer_name>The Lianliankan project</developer_name>
  <description>
    <p>Clear the board by linking equal tiles with a line of at most two turns. Every board can be cleared, and a hint never leads into a dead end.</p>
    <p>Travel a Journey of 100 levels and the endless Trail, draw your own levels, play the daily board, solve puzzles, play live with friends on your network, or make tiles from your own photos.</p>
    <p>Two more games come with it: Mines, where numbers tell you which cells are safe, and Blocks, where falling pieces fill rows.</p>
  </description>
  <launchable type="desktop-id">com.example.Lianliankan.desktop</launchable>
  <translation type="gettext">lianliankan</translation>
  <url type="homepage">https://example.com/lianliankan</url>
  <provides>
    <binary>lianliankan</binary>
    <binary>lianliankan-cli</binary>
    <binary>lianliankan-server</binary>
    <mediatype>application/x-lianliankan</mediatype>
  </provides>
  <screenshots>
    <screenshot type="default">
      <caption>Lianliankan</caption>
      <image>https://example.com/lianliankan/docs/screenshots/link.png</image>
    </screenshot>
    <screenshot>
      <caption>Mines</caption>
      <image>https://example.com/lianliankan/docs/screenshots/mines.png</image>
    </screenshot>
    <screenshot>
      <caption>Blocks</caption>
      <image>https://example.com/lianliankan/docs/screenshots/blocks.png</image>
    </screenshot>
  </screenshots>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <requires>
    <display_length compare="ge">360</display_length>
  </requires>
  <content_rating type="oars-1.1">
    <!-- In a room, players see each other's names and a fixed set of emotes. There is no chat. -->
    <content_attribute id="social-chat">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
