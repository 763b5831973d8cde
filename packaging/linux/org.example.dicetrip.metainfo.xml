<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.example.dicetrip</id>
  <name>Dicetrip</name>
  <summary>Play Rolling America and Dodge Dice</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Two family dice games, to play alone, with others or against the computer. In Rolling America
      you fill a map of the United States with numbers, keeping neighbours within one of each other.
      In Dodge Dice you roll, skip and spend chips so that someone else takes the penalty.
    </p>
    <p>Every move is saved, and score sheets can be printed, filled in or blank.</p>
    <p>Dicetrip is unofficial. The games are Gamewright's.</p>
  </description>
  <launchable type="desktop-id">dicetrip.desktop</launchable>
  <provides>
    <binary>dicetrip</binary>
    <mediatype>application/x-dicetrip</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
