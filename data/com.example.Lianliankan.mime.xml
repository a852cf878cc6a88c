<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lianliankan">
    <comment>Lianliankan game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="com.example.Lianliankan"/>
    <glob pattern="*.llk"/>
    <magic priority="50">
      <match type="string" offset="0" value="lianliankan 1\ngame "/>
      <match type="string" offset="0" value="lianliankan 2\ngame "/>
    </magic>
  </mime-type>
</mime-info>
