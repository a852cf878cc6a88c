<?xml version="1.0" encoding="UTF-8"?>
<theme name="Mahjong" aspect="0.78" font="Noto Serif CJK SC, Noto Sans CJK SC, serif Bold">
  <face name="Red Dragon"><text size="0.88" color="#b9202b">中</text></face>
  <face name="One of Dots"><image file="dots-1.svg"/></face>
  <face name="One of Bamboo"><image file="bamboo-1.svg"/></face>
  <face name="Green Dragon"><text size="0.8" color="#13753f">發</text></face>
  <face name="East Wind"><text size="0.8" color="#16244f">東</text></face>
  <face name="White Dragon"><image file="white-dragon.svg"/></face>
  <face name="One of Characters"><image file="characters-1.svg"/><text y="0.74" size="0.53" color="#b9202b">萬</text></face>
  <face name="Five of Dots"><image file="dots-5.svg"/></face>
  <face name="Three of Bamboo"><image file="bamboo-3.svg"/></face>
  <face name="Plum Blossom"><image file="plum.svg"/><text x="0.8" y="0.15" size="0.28" color="#b9202b">梅</text></face>
  <face name="Two of Dots"><image file="dots-2.svg"/></face>
  <face name="Autumn"><image file="autumn.svg"/><text x="0.2" y="0.15" size="0.28" color="#1c3a80">秋</text></face>
  <face name="Eight of Bamboo"><image file="bamboo-8.svg"/></face>
  <face name="Orchid"><image file="orchid.svg"/><text x="0.8" y="0.15" size="0.28" color="#b9202b">蘭</text></face>
  <face name="Nine of Dots"><image file="dots-9.svg"/></face>
  <face name="Five of Characters"><text y="0.23" size="0.47" color="#1c3a80">伍</text><text y="0.74" size="0.53" color="#b9202b">萬</text></face>
  <face name="North Wind"><text size="0.8" color="#16244f">北</text></face>
  <face name="Two of Bamboo"><image file="bamboo-2.svg"/></face>
  <face name="Chrysanthemum"><image file="chrysanthemum.svg"/><text x="0.8" y="0.15" size="0.28" color="#b9202b">菊</text></face>
  <face name="Three of Dots"><image file="dots-3.svg"/></face>
  <face name="Winter"><image file="winter.svg"/><text x="0.2" y="0.15" size="0.28" color="#1c3a80">冬</text></face>
  <face name="Five of Bamboo"><image file="bamboo-5.svg"/></face>
  <face name="South Wind"><text size="0.8" color="#16244f">南</text></face>
  <face name="Eight of Characters"><text y="0.23" size="0.47" color="#1c3a80">八</text><text y="0.74" size="0.53" color="#b9202b">萬</text></face>
  <face name="Four of Dots"><image file="dots-4.svg"/></face>
  <face name="Spring"><image file="spring.svg"/><text x="0.2" y="0.15" size="0.28" color="#1c3a80">春</text></face>
  <face name="Nine of Bamboo"><image file="bamboo-9.svg"/></face>
  <face name="West Wind"><text size="0.8" color="#16244f">西</text></face>
  <face name="Four of Characters"><text y="0.23" size="0.47" color="#1c3a80">四</text><text y="0.74" size="0.53" color="#b9202b">萬</text></face>
  <face name="Seven of Dots"><image file="dots-7.svg"/></face>
  <face name="Summer"><image file="summer.svg"/><text x="0.2" y="0.15" size="0.28" color="#1c3a80">夏</text></face>
  <face name="Four of Bamboo"><image file="bamboo-4.svg"/></face>
  <face name="Nine of Characters"><text y="0.23" size="0.47" color="#1c3a80">九</text><text y="0.74" size="0.53" color="#b9202b">萬</text></face>
  <face name="Six of Dots"><image file="dots-6.svg"/></face>
  <face name="Bamboo Grove"><image file="bamboo-grove.svg"/><text x="0.8" y="0.15" size="0.28" color="#b9202b">竹</text></face>
  <face name="Three of Characters"><image file="characters-3.svg"/><text y="0.74" size="0.53" color="#b9202b">萬</text></face>
  <face name="Seven of Bamboo"><image file="bamboo-7.svg"/></face>
  <face name="Eight of Dots"><image file="dots-8.svg"/></face>
  <face name="Seven of Characters"><text y="0.23" size="0.47" color="#1c3a80">七</text><text y="0.74" size="0.53" color="#b9202b">萬</text></face>
  <face name="Six of Bamboo"><image file="bamboo-6.svg"/></face>
  <face name="Two of Characters"><image file="characters-2.svg"/><text y="0.74" size="0.53" color="#b9202b">萬</text></face>
  <face name="Six of Characters"><text y="0.23" size="0.47" color="#1c3a80">六</text><text y="0.74" size="0.53" color="#b9202b">萬</text></face>
</theme>
