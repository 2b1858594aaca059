<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ground" tilewidth="160" tileheight="160" tilecount="72" columns="12">
 <image source="ground.png" width="1920" height="960" />
</tileset>
