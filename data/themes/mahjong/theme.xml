<?xml version="1.0" encoding="UTF-8"?>
<theme name="Mahjong" aspect="0.78" font="Noto Serif CJK SC, Noto Sans CJK SC, serif Bold">
  <face name="Red Dragon"><text size="0.88" color="#b9202b">中</text></face>
  <face name="One of Dots" numeral="1"><image file="dots-1.svg"/></face>
  <face name="One of Bamboo" numeral="1"><image file="bamboo-1.svg"/></face>
  <face name="Green Dragon"><text size="0.8" color="#13753f">發</text></face>
  <face name="East Wind" numeral="E"><text size="0.8" color="#16244f">東</text></face>
  <face name="White Dragon"><image file="white-dragon.svg"/></face>
  <face name="One of Characters" numeral="1"><image file="characters-1.svg"/><text y="0.79" size="0.43" color="#b9202b">萬</text></face>
  <face name="Five of Dots" numeral="5"><image file="dots-5.svg"/></face>
  <face name="Three of Bamboo" numeral="3"><image file="bamboo-3.svg"/></face>
  <face name="Plum Blossom"><image file="plum.svg"/><text x="0.8" y="0.15" size="0.28" color="#b9202b">梅</text></face>
  <face name="Two of Dots" numeral="2"><image file="dots-2.svg"/></face>
  <face name="Autumn"><image file="autumn.svg"/><text x="0.2" y="0.15" size="0.28" color="#1c3a80">秋</text></face>
  <face name="Eight of Bamboo" numeral="8"><image file="bamboo-8.svg"/></face>
  <face name="Orchid"><image file="orchid.svg"/><text x="0.8" y="0.15" size="0.28" color="#b9202b">蘭</text></face>
  <face name="Nine of Dots" numeral="9"><image file="dots-9.svg"/></face>
  <face name="Five of Characters" numeral="5"><text y="0.28" size="0.6" color="#16244f">伍</text><text y="0.79" size="0.43" color="#b9202b">萬</text></face>
  <face name="North Wind" numeral="N"><text size="0.8" color="#16244f">北</text></face>
  <face name="Two of Bamboo" numeral="2"><image file="bamboo-2.svg"/></face>
  <face name="Chrysanthemum"><image file="chrysanthemum.svg"/><text x="0.8" y="0.15" size="0.28" color="#b9202b">菊</text></face>
  <face name="Three of Dots" numeral="3"><image file="dots-3.svg"/></face>
  <face name="Winter"><image file="winter.svg"/><text x="0.2" y="0.15" size="0.28" color="#1c3a80">冬</text></face>
  <face name="Five of Bamboo" numeral="5"><image file="bamboo-5.svg"/></face>
  <face name="South Wind" numeral="S"><text size="0.8" color="#16244f">南</text></face>
  <face name="Eight of Characters" numeral="8"><text y="0.28" size="0.6" color="#16244f">八</text><text y="0.79" size="0.43" color="#b9202b">萬</text></face>
  <face name="Four of Dots" numeral="4"><image file="dots-4.svg"/></face>
  <face name="Spring"><image file="spring.svg"/><text x="0.2" y="0.15" size="0.28" color="#1c3a80">春</text></face>
  <face name="Nine of Bamboo" numeral="9"><image file="bamboo-9.svg"/></face>
  <face name="West Wind" numeral="W"><text size="0.8" color="#16244f">西</text></face>
  <face name="Four of Characters" numeral="4"><text y="0.28" size="0.6" color="#16244f">四</text><text y="0.79" size="0.43" color="#b9202b">萬</text></face>
  <face name="Seven of Dots" numeral="7"><image file="dots-7.svg"/></face>
  <face name="Summer"><image file="summer.svg"/><text x="0.2" y="0.15" size="0.28" color="#1c3a80">夏</text></face>
  <face name="Four of Bamboo" numeral="4"><image file="bamboo-4.svg"/></face>
  <face name="Nine of Characters" numeral="9"><text y="0.28" size="0.6" color="#16244f">九</text><text y="0.79" size="0.43" color="#b9202b">萬</text></face>
  <face name="Six of Dots" numeral="6"><image file="dots-6.svg"/></face>
  <face name="Bamboo Plant"><image file="bamboo-grove.svg"/><text x="0.8" y="0.15" size="0.28" color="#b9202b">竹</text></face>
  <face name="Three of Characters" numeral="3"><image file="characters-3.svg"/><text y="0.79" size="0.43" color="#b9202b">萬</text></face>
  <face name="Seven of Bamboo" numeral="7"><image file="bamboo-7.svg"/></face>
  <face name="Eight of Dots" numeral="8"><image file="dots-8.svg"/></face>
  <face name="Seven of Characters" numeral="7"><text y="0.28" size="0.6" color="#16244f">七</text><text y="0.79" size="0.43" color="#b9202b">萬</text></face>
  <face name="Six of Bamboo" numeral="6"><image file="bamboo-6.svg"/></face>
  <face name="Two of Characters" numeral="2"><image file="characters-2.svg"/><text y="0.79" size="0.43" color="#b9202b">萬</text></face>
  <face name="Six of Characters" numeral="6"><text y="0.28" size="0.6" color="#16244f">六</text><text y="0.79" size="0.43" color="#b9202b">萬</text></face>
</theme>
