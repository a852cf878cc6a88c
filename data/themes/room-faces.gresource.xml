<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/com/example/Lianliankan/room">
    <file alias="faces.txt">friends/distances.txt</file>
  </gresource>
</gresources>
