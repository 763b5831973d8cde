<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-dicetrip">
    <comment>Dicetrip game</comment>
    <sub-class-of type="application/json"/>
    <icon name="dicetrip"/>
    <glob pattern="*.dicetrip"/>
  </mime-type>
</mime-info>
