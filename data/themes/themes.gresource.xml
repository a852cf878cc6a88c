<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/com/example/Lianliankan/themes">
    <file>animals/theme.xml</file>
    <file>fruit/theme.xml</file>
  </gresource>
</gresources>
