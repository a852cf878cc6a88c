<?xml version="1.0" encoding="UTF-8"?>
<theme name="Shapes">
  <face name="Heart"><image file="heart.svg"/></face>
  <face name="Star"><image file="star.svg"/></face>
  <face name="Drop"><image file="drop.svg"/></face>
  <face name="Leaf"><image file="leaf.svg"/></face>
  <face name="Moon"><image file="moon.svg"/></face>
  <face name="Flame"><image file="flame.svg"/></face>
  <face name="Gem"><image file="gem.svg"/></face>
  <face name="Flower"><image file="flower.svg"/></face>
  <face name="Music Note"><image file="music-note.svg"/></face>
  <face name="Key"><image file="key.svg"/></face>
  <face name="Cloud"><image file="cloud.svg"/></face>
  <face name="Bolt"><image file="bolt.svg"/></face>
  <face name="Crown"><image file="crown.svg"/></face>
  <face name="Anchor"><image file="anchor.svg"/></face>
  <face name="Mushroom"><image file="mushroom.svg"/></face>
  <face name="Pine Tree"><image file="pine-tree.svg"/></face>
  <face name="Butterfly"><image file="butterfly.svg"/></face>
  <face name="Fish"><image file="fish.svg"/></face>
  <face name="Ring"><image file="ring.svg"/></face>
  <face name="Umbrella"><image file="umbrella.svg"/></face>
  <face name="Gear"><image file="gear.svg"/></face>
  <face name="Sun"><image file="sun.svg"/></face>
  <face name="Triangle"><image file="triangle.svg"/></face>
  <face name="Clover"><image file="clover.svg"/></face>
  <face name="House"><image file="house.svg"/></face>
  <face name="Snowflake"><image file="snowflake.svg"/></face>
  <face name="Bell"><image file="bell.svg"/></face>
  <face name="Arrow"><image file="arrow.svg"/></face>
  <face name="Hourglass"><image file="hourglass.svg"/></face>
  <face name="Cube"><image file="cube.svg"/></face>
  <face name="Sailboat"><image file="sailboat.svg"/></face>
  <face name="Paw"><image file="paw.svg"/></face>
  <face name="Rocket"><image file="rocket.svg"/></face>
  <face name="Spiral"><image file="spiral.svg"/></face>
  <face name="Shield"><image file="shield.svg"/></face>
  <face name="Flag"><image file="flag.svg"/></face>
  <face name="Puzzle Piece"><image file="puzzle-piece.svg"/></face>
  <face name="Potion"><image file="potion.svg"/></face>
  <face name="Plus"><image file="plus.svg"/></face>
  <face name="Planet"><image file="planet.svg"/></face>
  <face name="Padlock"><image file="padlock.svg"/></face>
  <face name="Bow"><image file="bow.svg"/></face>
</theme>
