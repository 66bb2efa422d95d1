<?xml version="1.0" encoding="UTF-8"?>
<!-- AppStream demands a domain and a home page. The project has neither, hence example.org. -->
<component type="desktop-application">
  <id>org.example.seabattle</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <name>Sea Battle</name>
  <name xml:lang="ru">Морской бой</name>
  <name xml:lang="uk">Морський бій</name>
  <summary>Sink the enemy's fleet, in ballpoint on squared paper</summary>
  <summary xml:lang="ru">Потопите флот противника ручкой на листке в клетку</summary>
  <summary xml:lang="uk">Потопіть флот супротивника ручкою на аркуші в клітинку</summary>
  <description>
    <p>
      Battleship as it is played in a school notebook: ten ships that may not touch, and another
      shot after every hit. Play the computer at four levels, or invite a friend, who needs only a
      browser. Afterwards, review the game to see what chance each shot had.
    </p>
  </description>
  <developer_name>The Sea Battle authors</developer_name>
  <url type="homepage">https://example.org/</url>
  <launchable type="desktop-id">seabattle.desktop</launchable>
  <provides>
    <binary>seabattle-gui</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
</component>
