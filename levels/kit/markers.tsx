<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="markers" tilewidth="160" tileheight="160" tilecount="2" columns="2">
 <image source="markers.png" width="320" height="160" />
 <tile id="0" type="city_hall" />
 <tile id="1" type="landmark" />
</tileset>
