<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Helios" tilewidth="128" tileheight="110" tilecount="14" columns="14">
 <image source="tiles.png" width="1792" height="110"/>
 <tile id="0" type="space"/>
 <tile id="1" type="asteroids"/>
 <tile id="2" type="wormhole"/>
 <tile id="3">
  <properties>
   <property name="players" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="4" type="planet">
  <properties>
   <property name="sector" value="Lyra"/>
  </properties>
 </tile>
 <tile id="5" type="planet">
  <properties>
   <property name="sector" value="Draco"/>
  </properties>
 </tile>
 <tile id="6" type="planet">
  <properties>
   <property name="sector" value="Orion"/>
  </properties>
 </tile>
 <tile id="7" type="planet">
  <properties>
   <property name="sector" value="Cygnus"/>
  </properties>
 </tile>
 <tile id="8" type="planet">
  <properties>
   <property name="sector" value="Hydra"/>
  </properties>
 </tile>
 <tile id="9" type="planet">
  <properties>
   <property name="sector" value="Carina"/>
  </properties>
 </tile>
 <tile id="10" type="planet">
  <properties>
   <property name="sector" value="Pavo"/>
  </properties>
 </tile>
 <tile id="11" type="planet">
  <properties>
   <property name="sector" value="Corvus"/>
  </properties>
 </tile>
 <tile id="12" type="planet">
  <properties>
   <property name="sector" value="Ara"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="players" type="int" value="4"/>
  </properties>
 </tile>
</tileset>
