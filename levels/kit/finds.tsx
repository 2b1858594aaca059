<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="finds" tilewidth="704" tileheight="544" tilecount="48" columns="0">
 <tileoffset x="-32" y="16" />
 <tile id="0">
  <image source="finds/dapple-0.png" width="544" height="384" />
 </tile>
 <tile id="1">
  <image source="finds/dapple-1.png" width="544" height="384" />
 </tile>
 <tile id="2">
  <image source="finds/dapple-2.png" width="544" height="384" />
 </tile>
 <tile id="3">
  <image source="finds/dapple-3.png" width="544" height="384" />
 </tile>
 <tile id="4">
  <image source="finds/swell-0.png" width="384" height="384" />
 </tile>
 <tile id="5">
  <image source="finds/swell-1.png" width="384" height="384" />
 </tile>
 <tile id="6">
  <image source="finds/swell-2.png" width="384" height="384" />
 </tile>
 <tile id="7">
  <image source="finds/hay-meadow-0.png" width="704" height="544" />
 </tile>
 <tile id="8">
  <image source="finds/hay-meadow-1.png" width="704" height="544" />
 </tile>
 <tile id="9">
  <image source="finds/daisies-0.png" width="384" height="224" />
 </tile>
 <tile id="10">
  <image source="finds/daisies-1.png" width="384" height="224" />
 </tile>
 <tile id="11">
  <image source="finds/poppies-0.png" width="384" height="224" />
 </tile>
 <tile id="12">
  <image source="finds/poppies-1.png" width="384" height="224" />
 </tile>
 <tile id="13">
  <image source="finds/buttercups-0.png" width="384" height="224" />
 </tile>
 <tile id="14">
  <image source="finds/buttercups-1.png" width="384" height="224" />
 </tile>
 <tile id="15">
  <image source="finds/bluebells-0.png" width="384" height="224" />
 </tile>
 <tile id="16">
  <image source="finds/bluebells-1.png" width="384" height="224" />
 </tile>
 <tile id="17">
  <image source="finds/clover-0.png" width="384" height="224" />
 </tile>
 <tile id="18">
  <image source="finds/clover-1.png" width="384" height="224" />
 </tile>
 <tile id="19">
  <image source="finds/hibiscus-0.png" width="384" height="224" />
 </tile>
 <tile id="20">
  <image source="finds/hibiscus-1.png" width="384" height="224" />
 </tile>
 <tile id="21">
  <image source="finds/leaves-0.png" width="384" height="224" />
 </tile>
 <tile id="22">
  <image source="finds/leaves-1.png" width="384" height="224" />
 </tile>
 <tile id="23">
  <image source="finds/moonflowers-0.png" width="384" height="224" />
 </tile>
 <tile id="24">
  <image source="finds/moonflowers-1.png" width="384" height="224" />
 </tile>
 <tile id="25">
  <image source="finds/lane-rising.png" width="704" height="384" />
 </tile>
 <tile id="26">
  <image source="finds/lane-winding.png" width="704" height="384" />
 </tile>
 <tile id="27">
  <image source="finds/hummocks.png" width="384" height="224" />
 </tile>
 <tile id="28">
  <image source="finds/mown.png" width="544" height="384" />
 </tile>
 <tile id="29">
  <image source="finds/crop-circle.png" width="384" height="384" />
 </tile>
 <tile id="30">
  <image source="finds/picnic.png" width="224" height="224" />
 </tile>
 <tile id="31">
  <image source="finds/mole.png" width="224" height="224" />
 </tile>
 <tile id="32">
  <image source="finds/rabbits.png" width="224" height="224" />
 </tile>
 <tile id="33">
  <image source="finds/kite.png" width="224" height="224" />
 </tile>
 <tile id="34">
  <image source="finds/fairy-ring.png" width="224" height="224" />
 </tile>
 <tile id="35">
  <image source="finds/butterflies.png" width="224" height="224" />
 </tile>
 <tile id="36">
  <image source="finds/pitch.png" width="544" height="384" />
 </tile>
 <tile id="37">
  <image source="finds/crab.png" width="224" height="224" />
 </tile>
 <tile id="38">
  <image source="finds/starfish.png" width="224" height="224" />
 </tile>
 <tile id="39">
  <image source="finds/sandcastle.png" width="224" height="224" />
 </tile>
 <tile id="40">
  <image source="finds/parasol.png" width="224" height="224" />
 </tile>
 <tile id="41">
  <image source="finds/beach-palms.png" width="224" height="224" />
 </tile>
 <tile id="42">
  <image source="finds/leaning-palm.png" width="224" height="224" />
 </tile>
 <tile id="43">
  <image source="finds/jetty.png" width="224" height="224" />
 </tile>
 <tile id="44">
  <image source="finds/reeds.png" width="224" height="224" />
 </tile>
 <tile id="45">
  <image source="finds/poppies-carpet.png" width="544" height="384" />
 </tile>
 <tile id="46">
  <image source="finds/buttercups-carpet.png" width="544" height="384" />
 </tile>
 <tile id="47">
  <image source="finds/bluebells-carpet.png" width="544" height="384" />
 </tile>
</tileset>
