<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="HEXALT" tilewidth="128" tileheight="110" tilecount="7" columns="7">
 <image source="tiles.png" width="896" height="110"/>
 <tile id="0" type="ocean"/>
 <tile id="1" type="land">
  <properties>
   <property name="height" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="2" type="land">
  <properties>
   <property name="height" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="3" type="land">
  <properties>
   <property name="height" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="4" type="ocean">
  <properties>
   <property name="boats" value="2"/>
  </properties>
 </tile>
 <tile id="5" type="ocean">
  <properties>
   <property name="boats" value="3"/>
  </properties>
 </tile>
 <tile id="6" type="ocean">
  <properties>
   <property name="boats" value="4"/>
  </properties>
 </tile>
</tileset>
