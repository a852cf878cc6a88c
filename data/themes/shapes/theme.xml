<?xml version="1.0" encoding="UTF-8"?>
<theme name="Shapes">
  <face name="Heart"><image file="heart.svg"/></face>
  <face name="Kite"><image file="kite.svg"/></face>
  <face name="Drop"><image file="drop.svg"/></face>
  <face name="Leaf"><image file="leaf.svg"/></face>
  <face name="Moon"><image file="moon.svg"/></face>
  <face name="Cactus"><image file="cactus.svg"/></face>
  <face name="Gem"><image file="gem.svg"/></face>
  <face name="Flower"><image file="flower.svg"/></face>
  <face name="Music Note"><image file="music-note.svg"/></face>
  <face name="Glasses"><image file="glasses.svg"/></face>
  <face name="Cloud"><image file="cloud.svg"/></face>
  <face name="Bolt"><image file="bolt.svg"/></face>
  <face name="Crown"><image file="crown.svg"/></face>
  <face name="Anchor"><image file="anchor.svg"/></face>
  <face name="Mushroom"><image file="mushroom.svg"/></face>
  <face name="Pine Tree"><image file="pine-tree.svg"/></face>
  <face name="Butterfly"><image file="butterfly.svg"/></face>
  <face name="Fish"><image file="fish.svg"/></face>
  <face name="Balloon"><image file="balloon.svg"/></face>
  <face name="Umbrella"><image file="umbrella.svg"/></face>
  <face name="Gear"><image file="gear.svg"/></face>
  <face name="Teacup"><image file="teacup.svg"/></face>
  <face name="Pencil"><image file="pencil.svg"/></face>
  <face name="Clover"><image file="clover.svg"/></face>
  <face name="House"><image file="house.svg"/></face>
  <face name="Rainbow"><image file="rainbow.svg"/></face>
  <face name="Bell"><image file="bell.svg"/></face>
  <face name="Arrow"><image file="arrow.svg"/></face>
  <face name="Hourglass"><image file="hourglass.svg"/></face>
  <face name="Magnet"><image file="magnet.svg"/></face>
  <face name="Sailboat"><image file="sailboat.svg"/></face>
  <face name="Paw"><image file="paw.svg"/></face>
  <face name="Rocket"><image file="rocket.svg"/></face>
  <face name="Envelope"><image file="envelope.svg"/></face>
  <face name="Shield"><image file="shield.svg"/></face>
  <face name="Flag"><image file="flag.svg"/></face>
  <face name="Puzzle Piece"><image file="puzzle-piece.svg"/></face>
  <face name="Potion"><image file="potion.svg"/></face>
  <face name="Car"><image file="car.svg"/></face>
  <face name="Planet"><image file="planet.svg"/></face>
  <face name="Top Hat"><image file="top-hat.svg"/></face>
  <face name="Bow"><image file="bow.svg"/></face>
</theme>
