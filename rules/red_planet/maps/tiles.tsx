<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Mars" tilewidth="128" tileheight="110" tilecount="9" columns="9">
 <image source="tiles.png" width="1152" height="110"/>
 <tile id="0" type="Syrtis Major"/>
 <tile id="1" type="Valles Marineris"/>
 <tile id="2" type="Vastitas Borealis"/>
 <tile id="3" type="Ausonia"/>
 <tile id="4" type="Hellas"/>
 <tile id="5" type="Tritonis Sinus"/>
 <tile id="6" type="Mare Tyrrhenum"/>
 <tile id="7" type="Sinus Sabaeus"/>
 <tile id="8" type="Mare Serpentis"/>
</tileset>
