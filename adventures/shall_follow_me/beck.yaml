# From the first stone, by the fold or the wood, and over the beck to the second.

scenes:
  70:
    title: 70. The Parting
    text: |
      The road goes two ways round the hill here, and they meet again at the beck. The upper way runs through the old
      sheepfold. You can see the walls from here, and a greyness inside them that must be Tyson's ewes. The lower goes
      down into Strap Wood, out of the wind.

      I went by the wood. I was just beginning to wake, and I remember twigs dragging over the cloth, and thinking
      that someone had left the bedroom window open.
    choices:
      fold: {label: Take the upper way through the fold, goto: 59}
      wood: {label: Take the lower way through the wood, goto: 26}

  59:
    title: 59. The Fold
    text: |
      The ewes are all in one corner, heaped three deep, and the bottom ones are dead. None of them bleats. Your light
      goes over their eyes, and every eye is on the far gate.

      The tup is standing there. That's Tyson's big Swaledale, that went missing at the back end and was found in
      November with the crows at him. Something has climbed in through the hole they made, and stood him up. It has
      put one hind leg on backwards, and the bone is coming through with the walking.

      There are a lot of us up here who were set down, lamb, and never picked up again. We get into what we can. I
      know that one, and I could tell you about him.
    choices:
      ask: {label: Ask her what is in it, call: answer, goto: 100}
      watch: {label: Stand still and watch it (-1 Warmth), add: {warmth: -1}, call: cold, goto: 46}
      cross: {label: Walk across the fold and fight it, goto: 50}
      outside: {label: Go round by the outside of the wall, goto: 53}

  100:
    title: 100
    text: |
      Your voice! It's deeper than I thought.

      That is Willy Alder, who was four. His father was carrying him over in the fever year and stopped here to be
      sick, and put him on the grass, and couldn't make himself touch him again. He thinks it's a game. He thinks that
      he's hiding and they are being a long time. All he wants is a ride on somebody's shoulders, but he would never
      get down.

      Shine the light on him and say "bo." He'll go and hide again.
    set: {knows_tup: true}
    goto: 50

  46:
    title: 46
    text: |
      You stand until the snow has filled the creases of your sleeves. The tup puts its face against the gatepost. It
      stays so for about as long as it takes to count ten, if you were not sure of the numbers. Then it whips round
      and looks at the ewes, and they heave, and it does a little stamping dance.

      It puts its face to the post again. One eye comes slyly round the edge.

      You know that game. You know what it's waiting for somebody to say. If it comes at you, that will be worth more than
      the staff.
    set: {knows_tup: true}
    choices:
      cross: {label: Cross the fold and fight it with the word ready, goto: 50}
      outside: {label: Go round by the outside of the wall, goto: 53}

  53:
    title: 53
    text: |
      The drift is up to your waist on this side, and the wall is just too high to see over. You wade along it with
      one hand on the stones.

      On the other side something keeps pace. You hear four feet, and then, after a scrape, two. A horn comes along
      the top of the wall, knocking the snow off. At the corner there's a hole at the bottom for letting sheep
      through, and you will have to pass it, a step at a time, with your legs in front of the hole.
    choices:
      creep:
        label: Go past it slowly, without a sound (-2 Warmth)
        add: {warmth: -2}
        steps:
          - call: cold
          - roll:
              name: Nerve
              dice: 2D6
              at_most: nerve
              success: {text: Something damp touches your stocking and draws back. You keep going., goto: 97}
              failure: {label: You must fight it, text: "Something damp touches your stocking, and you scream, and it comes through the hole with a squeal of joy.", goto: 50}
      face: {label: Climb the stile and face it, goto: 50}

  50:
    title: 50
    text: |
      It comes to meet you with a skip. Close to, there's no smell, it has been too cold for that. Small fingers are
      holding the belly shut from inside. It is looking at your shoulders, where I am, to see if there is room.

      There isn't. There is no room, you're mine, I waited. Set the lantern down by your foot and take the staff in
      both hands.
    set: {foe: tup, foe_name: The tup, guard: 10, will: 7, trick: Shine the light on it and say bo, knows_trick: knows_tup}
    steps:
      - call: fight
      - branch:
          - {if: result == 'fled', goto: 39}
          - {if: result == 'hers', text: I use your throat. I tell him that nobody is looking for him and nobody has been for years.}
    goto: 36

  36:
    title: 36
    text: |
      The hide splits down the back. Something small and bare drags itself out and goes away through the snow on its
      elbows, very fast, and in under the wall. You can hear it in there, counting.

      One by one the ewes climb down off each other. Tyson has left a lump of rock salt in their trough, and you knock
      a corner off with the staff. Then you push in among them, up to the hips in hot wool, and I feel all those
      hearts going against your legs, and I have to be very good.
    add: {salt: 1}
    set: {warmth: "min(warmth + 1, full_warmth)"}
    goto: 97

  39:
    title: 39
    text: |
      You go through the far gate with its hooves on your hips and drag the hurdle shut on it. It could easily get
      over. It stands there with its chin on the top bar, and you're a good way down the hill, with the sweat freezing
      under your arms, before it calls after you.

      It hasn't the right sort of mouth, and it has to try several times.

      "*Ready*," it says.
    goto: 97

  26:
    title: 26. Strap Wood
    text: |
      It's still in here, and the trees are low. Things touch your hair. They are carrying straps, hundreds of them,
      hung over the boughs, some green and some so old that the bark has grown round them. A bearer who gets home
      comes up on the next Sunday and hangs the straps here, for thanks, with a name burnt in.

      When a bearer doesn't get home, the family hangs a pair of new ones, with a message. There's a pale pair just
      off the path.

      And further in, low down, there is a thin upright line of firelight, such as you'd get between two shutters.

      Overhead a buckle chinks. They are starting to notice you.
    choices:
      straps: {label: Read the pale straps, goto: 61}
      light: {label: Pass them by and go towards the firelight, goto: 96}
      path: {label: Hurry on before more of the straps wake, goto: 83}

  61:
    title: 61
    text: |
      They have never had a load on them. Somebody comes and greases them. The letters are done with a hot nail, very
      small, to get it all in.

      *Thomas Sunter aged 17 carried his mother Feb. 1821. Tom if you see this it is lowsing time. You can leave off
      now. Father.*

      That's what they call out in the hayfield, at the end of the day. I wish you hadn't found that. It was nine
      years ago and I was not so patient then.

      The pair on the next bough are black with age. "P. Garth." They have been bitten nearly through, at the place
      where they'd have passed her mouth.
    set: {knows_tom: true, woken: 2}
    choices:
      light: {label: Go towards the firelight, goto: 96}
      path: {label: Go back to the path, goto: 83}

  96:
    title: 96
    text: |
      It is a pair of shutters, with a bit of wall round them, standing among the trees. There's no more house than
      that. I didn't know it would be here. I've thought about it so much, in this wood, going down and coming back,
      that I suppose it has worn a place.

      They are your own kitchen shutters. Heat is coming through the crack, real heat, you can feel it on your lips.
      Somebody inside is being given a bath.
    set: {woken: 2}
    choices:
      look: {label: Put your eye to the crack, goto: 9}
      knock: {label: Knock, goto: 34}
      leave: {label: Go back to the path, goto: 83}

  9:
    title: 9
    text: |
      You're about three. You are standing in the tub, and Prue is drying you, hard, till the skin is red. Then you
      are in your nightgown and asleep on the settle, and she's sitting across the room with her hands in her lap.

      She gets up. She comes and stands over you, and puts out one hand until it's an inch from your hair, and moves
      it along, stroking, an inch away. She does it until the candle wants snuffing.

      Then she looks at the crack in the shutter, straight into your eye, and says, "I'm not touching her. See. I'm
      getting no good of her."

      Your face is hot from the crack. Stay a bit. I never got so near as this, she always heard me.
    set: {warmth: "min(warmth + 2, full_warmth)"}
    add: {nerve: -1}
    choices:
      knock: {label: Knock, goto: 34}
      leave: {label: Go back to the path, goto: 83}

  34:
    title: 34
    text: |
      You give three soft knocks, low down, with one knuckle. You didn't decide to do it that way. It is how I always
      did it.

      The light goes out. There's a scrape of a chair, and bare feet, and a child beginning to ask a question and a
      hand going over its mouth. You remember that hand. It tasted of salt. You remember being held against the wall
      in the dark with her heart going against your back, and hating whoever it was out there, who would not go away.

      That was me. That was me, and it was snowing, and I only wanted to see how big you'd got. Listen, you're
      humming. That is what I used to sing afterwards, till it got light.
    set: {knows_song: true}
    tick: {hold: 2}
    goto: 83

  83:
    title: 83
    text: |
      The boughs come lower toward the end of the wood and you have to go through the straps as you would through
      washing. They slide over your face and over mine. One takes a turn round the frame, and then another, and you
      are walking on the spot with your heels skidding.

      There is no wind. All through the wood behind you the buckles have started to chink.
    choices:
      cut: {label: Cut them with the shears, if: has.shears, text: They drop off at the first touch of the iron and draw up into the trees., goto: 97}
      heave:
        label: Throw your weight forward
        roll:
          name: Heave
          dice: 2D6 + arm
          at_least: 9 + woken
          success: {text: A bough cracks and you go out of the wood at a run., goto: 97}
          failure: {text: You hang there until your legs are numb before the leather gives., add: {warmth: -3}, call: cold, goto: 97}
      ask: {label: Ask her to undo them, text: "Of course. You hear her fingers going behind your head, quick and clever.", call: answer, goto: 97}

  97:
    title: 97. The Ford
    text: |
      Ravock Beck is ten yards across and knee deep, with ice along the edges. A man is standing in the middle with
      his back to you. He has a pedlar's pack on and a tall hat. The water has been going round him for so long that a
      bank of gravel has built up behind his legs, with a small alder growing on it.

      "Over," he says, without turning. It comes up through water. "Over. Over. Take me over."

      Upstream, where the beck comes through a cleft, the miners have laid a plank.
    choices:
      speak: {label: Ask him what he wants, goto: 105}
      ask: {label: Ask her how to get by him, call: answer, goto: 3}
      wade: {label: Wade in and strike before he turns round, goto: 49}
      plank: {label: Climb up to the plank, goto: 32}

  3:
    title: 3
    text: |
      He died at the inn and was nobody's kin, so they paid a man a shilling to take him, and the man slipped. He
      stands quiet until you try to go past. Then he climbs, and he doesn't stop until he is on top and you are
      underneath. That gravel is not all gravel.

      Ask him what he's selling. He has to tell you, every item, and he needs his hands for it.

      I wouldn't take the plank. And I would not carry him, though he means what he says and he'd get down. I don't
      want anyone else touching you.
    set: {knows_wader: true}
    choices:
      speak: {label: Ask him what he wants, goto: 105}
      wade: {label: Wade in and strike before he turns round, goto: 49}
      plank: {label: Climb up to the plank, goto: 32}

  105:
    title: 105
    text: |
      The rhyme says nothing about other people's dead. You ask.

      "Dropped me," he says. "Five steps. Fifty years I've looked at that bank. In your arms, in front, I'll get down,
      I swear to God I'll get down. I can pay. I've tapes. I've bobbins, I've pins, I've bone buttons," and his hands
      come up out of the beck and begin laying things out on the air, and he sobs, and he cannot make them stop.

      He has turned round by now. The water has taken off everything that stuck out. He talks through a slot.
    set: {knows_wader: true}
    choices:
      carry:
        label: Carry him over
        roll:
          name: Heave
          dice: 2D6 + arm
          at_least: 10
          success: {goto: 35}
          failure: {label: You drop him and must fight him, goto: 99}
      refuse: {label: Refuse and fight your way past him, goto: 49}
      plank: {label: Climb up to the plank, goto: 32}

  35:
    title: 35
    text: |
      He comes out of the gravel with a long suck. You take him with me behind and him before, and his arms go round
      your neck on top of mine. He is so cold that your teeth ring. It is five steps, and at each one you feel him
      think about not getting off.

      On the bank he stays where he is for one breath, and two.

      "I swore," he says, and lets go, and it's only water, all down your front, and a hat. In the hat is a stoppered
      jar of salt, perfectly dry.
    add: {salt: 1, nerve: 1, warmth: -1}
    achieve: [ferried]
    call: cold
    goto: 16

  99:
    title: 99
    text: |
      You get him up as far as your breast, and take two steps, and a stone turns. He goes back in with hardly a
      splash, a yard from where he was.

      He lies looking up through the water. You have gone in to the elbows after him, and you see him understand that
      it has happened again, and that nobody else is coming. His hands close round your ankles, and then round your
      knees.
    add: {warmth: -2}
    call: cold
    goto: 49

  49:
    title: 49
    text: |
      The cold of the beck goes into your shins like two nails. You hang the lantern on the frame. He is between you
      and the bank whichever way you edge, without seeming to move his feet, and each time he is nearer.

      "Then I'll stand on you," he says. "I stood on the last one. I got a yard."
    set: {foe: wader, foe_name: The pedlar, guard: 11, will: 8, trick: Ask him what he sells, knows_trick: knows_wader}
    steps:
      - branch: [{if: not visited.105, text: You got one blow in on the back of his neck while he was turning., add: {will: -3}}]
      - call: fight
      - branch:
          - {if: result == 'fled', text: You go under his arm and through the deep part on your hands and knees. He is still screaming "over" when you reach the bank., goto: 16}
          - {if: result == 'hers', text: I put your hand into him up to the wrist and feel about until I find what has been holding him together.}
    goto: 75

  75:
    title: 75
    text: |
      He comes apart from the knees, and the beck takes him off in a long grey stain. His pack bobs up and turns over.
      Reels of cotton go away downstream, unwinding.

      It won't end him. Nothing ends us. He will fetch up along four miles of bank, and be awake in every one of those
      places.

      Something knocks against your leg, and it's a flat tin, soldered shut. You get it open on the bank with a stone.
      There's oatcake in it, dry. You would eat anything by now.
    add: {bread: 1}
    goto: 16

  32:
    title: 32. The Plank
    text: |
      It's a foot wide and glazed with spray, and the beck is twelve feet below it, going through the cleft with a
      noise like carts. You could do it easily in daylight with nothing on your back.

      You are a third of the way over when I find that I want to look down. I lean out a little to
      the left, and you lean to the right to make up for it, and then I think I'd like to see the other side.
    choices:
      steady:
        label: Fix your eyes on the far end and walk
        roll:
          name: Nerve
          dice: 2D6 + 1
          at_most: nerve
          success: {text: You get over. Your heart was going so hard that I could feel it in my own chest. That's all I did it for., goto: 16}
          failure: {label: You fall into the beck, goto: 102}
      beg: {label: "Answer her: \"Keep still. Please.\"", text: You had only to ask. I keep as still as anything., call: answer, goto: 16}

  102:
    title: 102
    text: |
      I didn't mean that. I did not mean that, lamb, get your head up, get your feet under you.

      The frame jams across the cleft and you hang from it by the straps, under the water, looking up at the lantern,
      which has landed on a ledge and is still burning. It is very quiet. I know this part, and I hold you tight all
      through it.

      Then the frame turns and you are spat out on the shingle. You have to climb back for the light, with your skirts
      already going stiff.
    add: {warmth: -5}
    call: cold
    goto: 16

  16:
    title: 16
    text: |
      You stand on the far side, wringing out your hem.

      It was just here that I got my mouth to work. I'd been trying since the wood. Prue had stopped where you have
      stopped, and bent as you are bending, so that my face was pressed into the back of her neck, and I said her
      name. I was so glad that it was her. I thought, it's Prue, she'll see to it.

      There's a pool beside you, out of the current, with no ice on it. If you held the lantern out you would see us
      both. It wouldn't count as turning round.
    choices:
      look: {label: Hold the lantern over the pool and look at her, goto: 113}
      climb: {label: Go on to the second stone, goto: 6}

  113:
    title: 113
    text: |
      There's you. I have never had you from the front, so close. You've got my eyebrows.

      And there's the bundle on your shoulder, with the sampler pinned across it. The wet has made the cloth cling,
      and you can see Prue's face, the long lip, the sunk eyes. It's fast asleep. Its mouth isn't moving at
      all, even now, while I am saying this.

      Look on the other side. The right shoulder.

      There. I'm sorry about my hair. I was thought pretty, and you can see that I'm younger than you.
    add: {truth: 1}
    achieve: [seen]
    roll:
      name: Nerve
      task: Bear the sight of her
      dice: 2D6
      at_most: nerve
      success: {text: You look until you have it by heart. It's easier to carry a thing that has a face., add: {nerve: 1}}
      failure: {text: You put the staff through the water and keep stirring long after I'm gone from it., add: {nerve: -1}}
    goto: 6

  6:
    title: 6. The Second Stone
    text: |
      This one has split, and been mended with iron staples, and you put me down on the iron. It burns. You meant it
      to. Three miles. The last of the walls is behind you and there's only the bent grass, hissing, and the snow
      going through it.

      Prue didn't rest here. She ran, saying the rhyme over and over, louder than me.
    steps:
      - call: rest
      - repeat:
          while: resting
          choices:
            hem:
              label: Bare your hand and feel along the hem (-1 Warmth)
              once: true
              text:
                - verse: |
                    SHE WILL SAY SHE IS YOUR MOTHER.
                    SHE NEVER TOLD A LIE IN HER LIFE.
                    DO NOT TAKE THAT FOR SAFE.
                    SHE HAS BEEN COLD 24 YEARS.
                - Twenty-four years. She counted, then. She sat by that fire and counted.
              set: {knows_mother: true}
              add: {warmth: -1, hem_read: 1, truth: 1}
              call: cold
          offer: [eat, scour, pray, go_on]
      - call: walk
    goto: 11
