<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="com.example.Lianliankan" path="/com/example/Lianliankan/">
    <key name="window-width" type="i">
      <default>0</default>
      <summary>The window’s width, or 0 to suit the screen</summary>
    </key>
    <key name="window-height" type="i">
      <default>0</default>
      <summary>The window’s height, or 0 to suit the screen</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="sound" type="b">
      <default>true</default>
      <summary>Whether sounds are played</summary>
    </key>
    <key name="volume" type="i">
      <range min="0" max="100"/>
      <default>100</default>
      <summary>How loud sounds are, in percent</summary>
    </key>
    <key name="music" type="b">
      <default>false</default>
      <summary>Whether music is played</summary>
    </key>
    <key name="music-volume" type="i">
      <range min="0" max="100"/>
      <default>85</default>
      <summary>How loud music is, in percent</summary>
    </key>
    <key name="table" type="s">
      <choices>
        <choice value="felt"/>
        <choice value="ocean"/>
        <choice value="wood"/>
        <choice value="slate"/>
        <choice value="plum"/>
        <choice value="bamboo"/>
        <choice value="meadow"/>
        <choice value="garden"/>
        <choice value="falls"/>
        <choice value="glacier"/>
        <choice value="dunes"/>
        <choice value="wall"/>
        <choice value="lake"/>
        <choice value="festival"/>
        <choice value="grove"/>
        <choice value="summit"/>
      </choices>
      <default>'felt'</default>
      <summary>The surface behind the board</summary>
    </key>
    <key name="animation-speed" type="s">
      <choices>
        <choice value="slow"/>
        <choice value="normal"/>
        <choice value="fast"/>
        <choice value="off"/>
      </choices>
      <default>'normal'</default>
      <summary>How fast animations run, unless the system has turned them off</summary>
    </key>
    <key name="show-clock" type="b">
      <default>true</default>
      <summary>Whether the bar shows the time played</summary>
    </key>
    <key name="open-on-board" type="b">
      <default>false</default>
      <summary>Whether a launch skips the home screen, and shows the game that Continue returns to</summary>
    </key>
    <key name="player-name" type="s">
      <default>''</default>
      <summary>The name that records are kept under, or nothing</summary>
    </key>
    <key name="room-choices" type="s">
      <default>'{}'</default>
      <summary>What the player last chose as the host of a room, as the JSON that makes a room</summary>
    </key>
    <key name="last-game" type="s">
      <default>''</default>
      <summary>The game that Continue returns to, or nothing before the first launch</summary>
    </key>
    <key name="suggested-levels" type="as">
      <default>[]</default>
      <summary>Read only to move it to the progress file</summary>
    </key>
    <key name="attempted-deals" type="as">
      <default>[]</default>
      <summary>Read only to move it to the progress file</summary>
    </key>
    <key name="warn-when-lost" type="b">
      <default>false</default>
      <summary>Whether to show a sign when a move has made the game unwinnable</summary>
    </key>
    <key name="auto-shuffle" type="b">
      <default>false</default>
      <summary>Whether a stuck board is shuffled without asking</summary>
    </key>
    <child name="link" schema="com.example.Lianliankan.link"/>
    <child name="mines" schema="com.example.Lianliankan.mines"/>
    <child name="blocks" schema="com.example.Lianliankan.blocks"/>
  </schema>

  <schema id="com.example.Lianliankan.link" path="/com/example/Lianliankan/link/">
    <key name="last-activity" type="s">
      <default>''</default>
      <summary>The activity in which the player last made a move</summary>
    </key>
    <key name="difficulties" type="a{ss}">
      <default>{}</default>
      <summary>The difficulty of each activity but the first mode; the entry '' is for those that have none</summary>
    </key>
    <key name="mode" type="s">
      <choices>
        <choice value="relaxed"/>
        <choice value="arcade"/>
        <choice value="practice"/>
        <choice value="daily"/>
        <choice value="journey"/>
        <choice value="trail"/>
        <choice value="puzzle"/>
      </choices>
      <default>'relaxed'</default>
      <summary>The way to play</summary>
    </key>
    <key name="stage" type="s">
      <choices>
        <choice value="1"/>
        <choice value="2"/>
        <choice value="3"/>
        <choice value="4"/>
        <choice value="5"/>
        <choice value="6"/>
        <choice value="7"/>
        <choice value="8"/>
        <choice value="9"/>
        <choice value="10"/>
        <choice value="11"/>
      </choices>
      <default>'1'</default>
      <summary>The arcade stage to practice</summary>
    </key>
    <key name="level" type="s">
      <default>'1'</default>
      <summary>The level of the Journey or the Trail to play next</summary>
    </key>
    <key name="pack" type="s">
      <default>''</default>
      <summary>The name of the pack that was played last</summary>
    </key>
    <key name="pack-level" type="s">
      <default>'1'</default>
      <summary>The number of the level of that pack that was played last</summary>
    </key>
    <key name="pack-board" type="s">
      <default>''</default>
      <summary>The checksum of that level, which finds it if it has moved</summary>
    </key>
    <key name="pack-cleared" type="s">
      <default>'false'</default>
      <summary>Whether that level was cleared, so that the one after it comes next</summary>
    </key>
    <key name="editor-pack" type="s">
      <default>''</default>
      <summary>The name of the pack that the level editor offers to save in</summary>
    </key>
    <key name="grade" type="s">
      <choices>
        <choice value="easy"/>
        <choice value="medium"/>
        <choice value="hard"/>
        <choice value="own"/>
      </choices>
      <default>'easy'</default>
      <summary>The grade of new puzzles, or “own” for positions from the player’s games</summary>
    </key>
    <key name="puzzle-streak" type="u">
      <default>0</default>
      <summary>Read only to move it to the progress file</summary>
    </key>
    <key name="best-puzzle-streak" type="u">
      <default>0</default>
      <summary>Read only to move it to the progress file</summary>
    </key>
    <key name="own-puzzles" type="as">
      <default>[]</default>
      <summary>Read only to move it to the progress file</summary>
    </key>
    <key name="race" type="s">
      <choices>
        <choice value="gentle"/>
        <choice value="steady"/>
        <choice value="sharp"/>
        <choice value="master"/>
      </choices>
      <default>'gentle'</default>
      <summary>The skill of the computer in new races</summary>
    </key>
    <key name="race-tally" type="a{s(uu)}">
      <default>{}</default>
      <summary>Read only to move it to the progress file</summary>
    </key>
    <key name="counted-games" type="as">
      <default>[]</default>
      <summary>Read only to move it to the progress file</summary>
    </key>
    <key name="progress" type="i">
      <default>0</default>
      <summary>Read only to move it to the progress file</summary>
    </key>
    <key name="difficulty" type="s">
      <choices>
        <choice value="beginner"/>
        <choice value="easy"/>
        <choice value="normal"/>
        <choice value="hard"/>
        <choice value="expert"/>
        <choice value="custom"/>
      </choices>
      <default>'easy'</default>
      <summary>The difficulty of Free Play</summary>
    </key>
    <key name="rule" type="s">
      <choices>
        <choice value="still"/>
        <choice value="down"/>
        <choice value="up"/>
        <choice value="left"/>
        <choice value="right"/>
        <choice value="apart-v"/>
        <choice value="apart-h"/>
        <choice value="together-v"/>
        <choice value="together-h"/>
        <choice value="shear-h"/>
        <choice value="shear-v"/>
        <choice value="outward"/>
        <choice value="inward"/>
      </choices>
      <default>'still'</default>
      <summary>How tiles move after each pair</summary>
    </key>
    <key name="marks" type="s">
      <choices>
        <choice value="none"/>
        <choice value="ice"/>
        <choice value="locks"/>
        <choice value="fuses"/>
        <choice value="all"/>
      </choices>
      <default>'none'</default>
      <summary>The marks on the tiles of new deals</summary>
    </key>
    <key name="layout" type="s">
      <default>'rectangle'</default>
      <summary>The shape of the board</summary>
    </key>
    <key name="custom-width" type="i">
      <range min="2" max="36"/>
      <default>18</default>
      <summary>The columns of a custom board</summary>
    </key>
    <key name="custom-height" type="i">
      <range min="2" max="20"/>
      <default>8</default>
      <summary>The rows of a custom board</summary>
    </key>
    <key name="custom-kinds" type="i">
      <range min="2" max="360"/>
      <default>36</default>
      <summary>The kinds of tile on a custom board</summary>
    </key>
    <key name="theme" type="s">
      <default>'friends'</default>
      <summary>The faces of the tiles: friends, animals, fruit, mahjong, shapes, or own:NAME</summary>
    </key>
    <key name="link-line" type="s">
      <default>'classic'</default>
      <summary>The line of a link: classic, or an earned one of rainbow, blossom, ink, lightning and braid</summary>
    </key>
    <key name="tile-back" type="s">
      <default>'classic'</default>
      <summary>The body of the tiles: classic, or an earned one of jade, porcelain, lacquer, gold and starry</summary>
    </key>
    <key name="numerals" type="b">
      <default>false</default>
      <summary>Whether Mahjong tiles show a numeral in their corner</summary>
    </key>
  </schema>

  <schema id="com.example.Lianliankan.mines" path="/com/example/Lianliankan/mines/">
    <key name="last-activity" type="s">
      <default>''</default>
      <summary>The activity in which the player last made a move</summary>
    </key>
    <key name="difficulty" type="s">
      <choices>
        <choice value="beginner"/>
        <choice value="intermediate"/>
        <choice value="expert"/>
        <choice value="custom"/>
      </choices>
      <default>'beginner'</default>
      <summary>The difficulty of new boards</summary>
    </key>
    <key name="no-guess" type="b">
      <default>true</default>
      <summary>Whether new boards can be cleared by logic alone</summary>
    </key>
    <key name="custom-width" type="i">
      <range min="2" max="100"/>
      <default>24</default>
      <summary>The columns of a custom board</summary>
    </key>
    <key name="custom-height" type="i">
      <range min="2" max="100"/>
      <default>20</default>
      <summary>The rows of a custom board</summary>
    </key>
    <key name="custom-mines" type="i">
      <range min="1" max="9999"/>
      <default>76</default>
      <summary>The mines on a custom board</summary>
    </key>
    <key name="theme" type="s">
      <choices>
        <choice value="modern"/>
        <choice value="classic"/>
      </choices>
      <default>'modern'</default>
      <summary>The look of the board</summary>
    </key>
    <key name="odds" type="b">
      <default>false</default>
      <summary>Whether covered cells show their chance of a mine</summary>
    </key>
    <key name="cell-size" type="s">
      <choices>
        <choice value="fit"/>
        <choice value="16"/>
        <choice value="20"/>
        <choice value="24"/>
        <choice value="28"/>
        <choice value="32"/>
        <choice value="40"/>
        <choice value="48"/>
        <choice value="56"/>
        <choice value="64"/>
        <choice value="80"/>
      </choices>
      <default>'fit'</default>
      <summary>The size of a cell in pixels, or “fit”</summary>
    </key>
    <key name="flag-mode" type="b">
      <default>false</default>
      <summary>Whether a click flags, and a right-click opens</summary>
    </key>
    <key name="flag-around" type="b">
      <default>false</default>
      <summary>Whether a click on a number flags neighbors that must all be mines</summary>
    </key>
    <key name="left-chord" type="b">
      <default>true</default>
      <summary>Whether a plain click on a number opens the cells around it</summary>
    </key>
    <key name="question-marks" type="b">
      <default>false</default>
      <summary>Whether a flag turns into a question mark before it goes</summary>
    </key>
  </schema>

  <schema id="com.example.Lianliankan.blocks" path="/com/example/Lianliankan/blocks/">
    <key name="last-activity" type="s">
      <default>''</default>
      <summary>The activity in which the player last made a move</summary>
    </key>
    <key name="difficulties" type="a{ss}">
      <default>{}</default>
      <summary>The difficulty of each activity but the first mode; the entry '' is for those that have none</summary>
    </key>
    <key name="mode" type="s">
      <choices>
        <choice value="marathon"/>
        <choice value="sprint"/>
        <choice value="ultra"/>
        <choice value="classic"/>
        <choice value="zen"/>
      </choices>
      <default>'marathon'</default>
      <summary>The mode of new games</summary>
    </key>
    <key name="difficulty" type="s">
      <choices>
        <choice value="easy"/>
        <choice value="normal"/>
        <choice value="hard"/>
        <choice value="custom"/>
      </choices>
      <default>'easy'</default>
      <summary>The level that new games start at</summary>
    </key>
    <key name="theme" type="s">
      <choices>
        <choice value="glossy"/>
        <choice value="bevel"/>
        <choice value="neon"/>
        <choice value="pearls"/>
        <choice value="symbols"/>
      </choices>
      <default>'glossy'</default>
      <summary>The look of the blocks</summary>
    </key>
    <key name="background" type="s">
      <choices>
        <choice value="system"/>
        <choice value="grey"/>
        <choice value="green"/>
        <choice value="red"/>
      </choices>
      <default>'system'</default>
      <summary>What surrounds the field</summary>
    </key>
    <key name="ghost" type="b">
      <default>true</default>
      <summary>Whether an outline shows where the piece will land</summary>
    </key>
    <key name="previews" type="i">
      <range min="1" max="5"/>
      <default>5</default>
      <summary>How many of the next pieces are shown</summary>
    </key>
    <key name="repeat-delay" type="i">
      <range min="17" max="500"/>
      <default>167</default>
      <summary>The milliseconds before a held key repeats</summary>
    </key>
    <key name="repeat-interval" type="i">
      <range min="0" max="200"/>
      <default>33</default>
      <summary>The milliseconds between repeats of a held key</summary>
    </key>
    <key name="soft-drop" type="s">
      <choices>
        <choice value="5"/>
        <choice value="10"/>
        <choice value="20"/>
        <choice value="40"/>
        <choice value="instant"/>
      </choices>
      <default>'20'</default>
      <summary>How many times as fast a piece falls with that key down</summary>
    </key>
    <key name="custom-level" type="i">
      <range min="1" max="20"/>
      <default>3</default>
      <summary>The level that a custom game starts at</summary>
    </key>
    <key name="mouse-play" type="b">
      <default>true</default>
      <summary>Whether the mouse steers the piece</summary>
    </key>
    <key name="keys" type="a{ss}">
      <default>{}</default>
      <summary>The keys that the player has chosen, by control</summary>
    </key>
  </schema>
</schemalist>
