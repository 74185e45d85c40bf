foes:
  guard:
    name: Guard
    says:
      attack: [{sequence: ['"Company property!" a guard bawled, and let fly.', '"Hold still, they dock us for misses!"', The guards kept the lead coming.]}]
      down: [{cycle: [A guard went over backward into a bunk and decided to stay there., A guard folded like a pair of threes.]}]
      fled: A guard lit out so fast that his hat stayed put.
  cook:
    name: Cook
    unprepared: true
    skill: bootin
    says:
      attack: [{cycle: ['"Out of my kitchen!" The cook came on with the ladle.', The cook switched to the skillet.]}]
      down: The cook sat down in the flour barrel and went in up to the knees.
      fled: The cook ran, and took the pot.
  sergeant:
    name: Sergeant
    health: 6
    points: 1
    says:
      attack: [{cycle: ['"Get them before the Marshal hears!" the sergeant yelled. He sounded scared to death.', The sergeant fanned his gun and sprayed lather.]}]
      down: '"Tell him I fought," the sergeant begged, sliding down the wall. "Tell him, will you?"'
      fled: The sergeant locked himself in the washroom.
  auditor:
    name: The Auditor
    health: 7
    damage: 2
    skill: bootin
    says:
      attack: [{cycle: ['"DEBIT," said the Auditor, and swung.', '"CARRY THE ONE." It tried to.', '"PAST DUE." The fist came down like an ore stamp.']}]
      hurt: [{cycle: ['"DEPRECIATION," it noted.', A spray of sevens flew out of its chest.]}]
      down: It rang up NO SALE and went over like a headframe in a high wind.
      captured: Its fists sank to its sides, and its wheels began to spin.
  marshal:
    name: Marshal Obuya
    health: 8
    damage: 2
    points: 1
    says:
      attack:
        - cycle:
            - '"Knee," said the Marshal. He always called his shots.'
            - '"Collarbone. You can push a cart without it."'
            - He hummed the next line of the hymn and walked a step closer.
            - '"Hand," he said. "The one you write home with."'
      hurt:
        - sequence:
            - He looked at the hole in his coat, put a finger in to learn how deep it went, and kept coming.
            - Blood ran out of his sleeve. The humming never dropped a note.
            - He leaned into it like a man walking into sleet.
      down: The Marshal went down by sections, and the hymn stopped in the middle of a line.
  deputy:
    name: Deputy
    says:
      attack: [{cycle: ['A deputy fired, with one eye on the Marshal to see if he was doing it right.', A deputy blazed away from a doorway.]}]
      down: [{cycle: ['A deputy dropped, and looked glad to be out of it.', A deputy crawled back in his closet and pulled the door shut.]}]
  rifleman:
    name: Rifleman
    damage: 2
    points: 1
    says:
      attack: [{cycle: [The rifle cracked from the hamper., The rifleman worked his lever and let out half a breath.]}]
      down: The lid of the hamper came down on the rifleman and stayed down.
  ma:
    name: Ma Pargeter
    health: 5
    damage: 2
    says:
      attack: [{cycle: ['"This is for making me get up!" The carpetbag roared.', Ma spat to check the wind and gave you the other barrel.]}]
      hurt: [{cycle: ['"I have been bit worse by my own young," said Ma.', 'Ma said a word that wilted a palm.']}]
      down: Ma sat down in a fern, all at once, with her boots straight out.
  eldest:
    name: Eldest
    health: 6
    damage: 3
    skill: bootin
    says:
      attack: [{cycle: ['"Watch me, Ma!" Eldest swung the lamppost.', Eldest wound up again and took out a row of orchids.]}]
      down: Eldest fell, and they felt it in steerage.
  middle:
    name: Middle
    health: 6
    damage: 3
    skill: bootin
    points: 1
    says:
      attack: [{cycle: ['"Ma! Watch *me*!" Middle came in head first.', Middle threw a bench.]}]
      down: Middle dropped across the path and asked whether Ma had been looking.
      fled: Middle walked off among the ferns with his lip out.
  other_middle:
    name: Other Middle
    health: 7
    damage: 3
    skill: bootin
    points: 1
    says:
      attack: [{cycle: ['"Left," Other Middle reminded himself, and threw a right.', Other Middle came down on you like a slag slide.]}]
      down: Other Middle stood a good while before the news reached him, and then keeled over.
