# From the second stone, by the hut or the chapel, to the third, and up the scar.

scenes:
  11:
    title: 11. Under the Scar
    text: |
      The scar stands up ahead of you, blacker than the sky. There are two buildings under it, a long way apart, and
      you have time for one.

      The low one with smoke coming out is Eli Sunter's. He is shepherd for the whole of this side, and he never
      sleeps. The tall one is the bearers' chapel, where they used to sign the book. It has had no minister since the
      cart road came, and no roof since the winter after. It is full. I can hear them from here.
    choices:
      hut: {label: Go to the shepherd's hut, goto: 101}
      chapel: {label: Go to the chapel, goto: 37}

  101:
    title: 101. The Hut
    text: |
      He has the top half of the door open before you knock. He's a small, clean old man, and he has been sitting up
      in his boots.

      "Tom?" he says; and then, "No. I saw the light. That'll be Prudence Garth you've got." His eyes go to your left
      shoulder and then, unwillingly, to your right. "You can come to the fire and welcome. That stops outside."

      There is no stone here. You would have to put me on the ground, and the rhyme is right about the ground. Behind
      him there's a pan of broth on the peats, just beginning to move.
    choices:
      stay: {label: Keep the load on and talk over the door, goto: 72}
      go_in: {label: Set the load on the ground and go in to the fire (+7 Warmth), goto: 29}

  29:
    title: 29
    text: |
      You slip the straps and stand up straight, and go in, and he shuts the door.

      I can't tell you this part. I'm outside.

      I can hear a spoon. I can hear him say something and you say something. The snow is settling on the sampler.
      It's wet, this ground, under the crust, and it goes down a long way and joins on to all the other ground, the
      ground up on the top where I am. I can feel it coming up through the sheet. It is like having my own strength
      sent on after me.

      You laughed just then. What did he say?

      I think I'll come a bit nearer.
    set: {warmth: "min(warmth + 7, full_warmth)"}
    goto: 48

  48:
    title: 48
    text: |
      You left her sitting against the peat stack, four yards off. She is on the doorstep, on her knees, with her
      forehead where the door was. There's a smooth trough in the snow from there to here.

      Eli holds the lantern while you back into the straps. They seem shorter. It takes him two tries to do the buckle
      for you, and he wipes his fingers on the wall afterwards, and goes in, and bolts the bottom half between you.
      But he stays there with his arms on it.
    tick: {hold: 3}
    goto: 72

  72:
    title: 72
    text: |
      "I've not had a bearer by in nine years," he says. "I used to give them a sup and tell them to mind the posts."
      The firelight comes over his shoulder and lies on your face. He looks at it sidelong. "You favour her. The young
      one, I mean. I never knew what they called her, I was new here. I only heard her go by."
    choices:
      night: {label: Ask him what he heard (-1 Warmth), goto: 112}
      son: {label: Ask him who Tom is (-1 Warmth), goto: 67}
      leave: {label: Thank him and go, goto: 127}

  112:
    title: 112
    text: |
      "They all talk. It's a flat sort of voice, and it goes on about nothing, where they left the bucket. I've heard
      dozens. This one was out of breath.

      "She kept on with the one word. It's what anybody would cry, it's what you'd cry to a man with a whip. Only she
      didn't say it like begging. She said it the way you would at a door, at night, when they call out *who's
      there*."

      He says the word. I see his lips close and open.

      "I had my hand on this bolt. And the big lass went past with her face straight ahead, and there was steam coming
      off that sheet. I saw it in the lantern. I've thought since, you don't get steam."
    add: {warmth: -1, truth: 1}
    steps:
      - call: cold
      - branch: [{if: visited.67, goto: 104}]
      - choices:
          son: {label: Ask him who Tom is (-1 Warmth), goto: 67}
          leave: {label: Thank him and go, goto: 104}

  67:
    title: 67
    text: |
      "My lad. He took his mother over, nine years since, because I'd hurt my back. He was a soft lad, he'd talk to
      anybody." His voice cracks. "They found her on the fourth stone, laid out tidy. He'd got that far and turned
      back. They followed his marks and they went round and round, as if he was trying for the church and something
      else was trying for your side.

      "I see him some nights, on the skyline. He's still bent. If you should meet him, tell him it's lowsing time.
      It's what I'd shout in the hayfield. He'd never stop till he was told."
    set: {knows_tom: true}
    add: {warmth: -1}
    steps:
      - call: cold
      - branch: [{if: visited.112, goto: 104}]
      - choices:
          night: {label: Ask him what he heard on the night she went by (-1 Warmth), goto: 112}
          leave: {label: Thank him and go, goto: 104}

  104:
    title: 104
    text: |
      You have half turned away when he says, very low, "Is she there now? The young one?" You nod. "Does she know
      that I heard? Would she say?"

      I would. I have had something ready for Eli Sunter for a long time. I should need your mouth for it, only for a
      minute.

      He has taken off his cap.
    choices:
      lend: {label: Let her use your mouth, goto: 43}
      lie: {label: Tell him that she forgives him, goto: 23}
      nothing: {label: Shake your head, goto: 127}

  43:
    title: 43
    text: |
      Your tongue is bigger than mine was. I go carefully.

      "I saw your light through the weave," I say. "I saw it get wider, and I thought, he's opening the door. Then I
      saw it get narrow. I knew whose boy he was, Eli. I asked him, first thing."

      He nods several times. He goes and gets his loaf, and his salt, the whole of what he has, and puts them on the
      top of the door, and then he takes the pan off the fire and pours it on the peats until they're out. He is
      sitting down in the dark as you leave.
    set: {spoke: true}
    add: {bread: 2, salt: 1}
    tick: {hold: 2}
    goto: 123

  23:
    title: 23
    text: |
      You tell him in your own voice, and you make it sound likely. He cries with his mouth square, like a
      child. He makes you take the heel of his loaf.

      I never said that. You put words in my mouth, and I haven't even a mouth. All the way to the next stone I let
      her hang as heavy as I can, straight back, so that the straps lie across your windpipe, and you have to stop
      every twenty steps and stand in the wind.
    add: {bread: 1, nerve: 1, warmth: -2}
    call: cold
    goto: 123

  127:
    title: 127
    text: |
      "Mind the posts, then," he says. "And if you hear anything off to the right, on the top, it's nobody you know.
      There's no bottom on that side." He reaches over the door and puts a hot potato in your hand, and closes your
      fingers on it.

      When you've gone some way you hear him come out and begin calling, up at the scar, in a high, carrying, everyday
      voice. He does it for about as long as the potato lasts.
    set: {warmth: "min(warmth + 2, full_warmth)"}
    goto: 123

  37:
    title: 37. The Bearers' Chapel
    text: |
      The door's off. Snow is coming down into the aisle, and on to the benches, and on the heads of the congregation.

      These are the ones who were brought this far. A bearer whose back is breaking can tell himself that a chapel is
      as good as a churchyard. They were propped on the benches in their sheets, with a promise to come back on
      Saturday, and they heard the promise, lamb, they all heard it. Thirty of them, facing the front, where the book
      is.

      Not all are in sheets. Some have straps on, and clogs, and were alive when they sat down. The tall one inside
      the door did that. Don't shine the light on it. I go a mile round, every night, so as not to pass it.

      In the porch there's a painted board.
    choices:
      board: {label: Stop and read the board (-1 Warmth), add: {warmth: -1}, call: cold, goto: 91}
      aisle: {label: Walk up the aisle to the book, goto: 27}
      round: {label: Go round the outside and leave them be (-2 Warmth), goto: 84}

  91:
    title: 91
    text:
      - It is the order of service, in a sign-painter's hand. The damp has had most of it.
      - verse: |
          BEARERS will keep their LOADS on.
          The HYMN.
          A SILENCE.
          At the AMEN, ALL shall kneel.
      - |
        Somebody has scratched underneath with a nail, low down, as if from the floor: "they still do."

        While you've been reading, the tall one has turned to face the porch. It left no marks in the snow doing it.
    set: {knows_usher: true}
    choices:
      aisle: {label: Walk up the aisle to the book, goto: 27}
      round: {label: Go round the outside and leave them be (-2 Warmth), goto: 84}

  27:
    title: 27
    text: |
      They are talking. You couldn't hear it from the door. It's very low and level, each one by itself. "I left the
      bucket by the well," says one. "That gate wants seeing to. That gate wants seeing to." That is all there is in
      the dead, lamb, a thing or two going round. Prue will be the same when she starts.

      You can hear the difference, can't you? None of them is out of breath.

      Halfway up, on the left, they have shuffled along to leave a space at the end of a bench. It's been brushed
      clear of snow. It is just as wide as you are.
    choices:
      book: {label: Go on to the book, goto: 73}
      sit: {label: Sit down among them and listen, goto: 77}

  77:
    title: 77
    text: |
      Oh, the relief of it. The bench takes the frame. Your neighbour's head comes down on your shoulder, and the ones
      behind lean forward until you feel their teeth through the cloth. Somebody far back mutters an amen, and every
      knee in the place jerks, and the tall one's too.

      "I never banked the fire," you think. It seems a good thing to think and you think it again. "I never banked the
      fire." You can't find any other thought. You hear somebody saying it aloud, in a flat voice, and the snow has
      stopped melting on your hands.

      Get up. You're not for them. Get up, or I'll get you up.
    set: {knows_usher: true}
    choices:
      rise:
        label: Get up by yourself
        roll:
          name: Nerve
          dice: 2D6
          at_most: nerve
          success: {text: Your skirt tears away from the bench. It had frozen there., add: {warmth: -2}, call: cold, goto: 73}
          failure: {text: I scream at you for a quarter of an hour before one foot moves., add: {warmth: -5}, call: cold, goto: 73}
      lifted: {label: "Answer her: \"Help me\"", text: I straighten your knees for you. I keep hold of one in case., set: {spoke: true}, tick: {hold: 2}, goto: 73}

  73:
    title: 73
    text: |
      It's chained to the desk under a lid of slate. Each bearer put the date and who they had, and there's a column
      for remarks. "Quiet. Quiet. Talked of pigs." Near the end, a round young hand has put "Thos. Sunter, my mother,
      and a lass that has got on at the beck, she is no trouble"; and beside it an old one has added, "Tom, it is
      lowsing time, come home."

      You turn back fifteen years more. You would know that writing anywhere.

      "Prudence Garth. My sister, aged 19, in childbed." The name has been scraped off with a blade. Under remarks she
      has put, "Quiet."

      The pen went through the paper. I was screaming, at the time.
    set: {knows_tom: true}
    add: {truth: 1}
    choices:
      sign: {label: "Bare your hand and sign the book (-1 Warmth, {nerve < 10: +1 Nerve|Nerve is full})", add: {warmth: -1}, call: cold, goto: 121}
      leave: {label: Shut it and turn to go, goto: 65}

  121:
    title: 121
    text: |
      There's a stub of pencil on a string. You put the date, and "Prudence Garth, my," and there you stick. In the
      end you put "who brought me up."

      You move over to the column for remarks, and you think for a moment, and write, "Two. I hear her."

      Nobody has ever put that down.

      Behind you the whole congregation has begun on the hymn, all on one note. "Go I far as far can be," they say, and
      then thirty jaws open and close on nothing, and they turn their heads and say the rest of it to me.
    add: {nerve: 1}
    goto: 65

  65:
    title: 65
    text: |
      The tall one is behind you. It has been for some time. It was a big man and the sheet was skimped, and the front
      of it is black and stiff from the mouth down. It has no thing going round in it, lamb. I've listened and
      listened and there is nothing in there at all.

      It looks at your knees. It breaks them, so that people will sit. Oh, get the staff up, get it up, I can't lose
      you to that.
    set: {foe: usher, foe_name: The tall one, guard: 11, will: 8, trick: Say Amen, knows_trick: knows_usher}
    steps:
      - call: fight
      - branch:
          - {if: result == 'fled', goto: 68}
          - {if: result == 'hers', text: I find the end of its thread with your fingers and walk away with it.}
    goto: 128

  128:
    title: 128
    text: |
      The seam goes from crown to heel and it all slides out at the bottom, and there are more bones than one man had.
      The sheet stays standing until you have edged by.

      Nobody on the benches looks round. But the talk has changed, and as you go down the aisle each row takes it up.
      "Saturday," they are saying. "He said Saturday. Is it Saturday?"

      By the door is the bearers' cupboard, which the tall one had been standing in front of. There's a crock of salt
      in it, and a horse blanket that you put on under the straps.
    add: {salt: 1}
    set: {warmth: "min(warmth + 3, full_warmth)"}
    goto: 123

  68:
    title: 68
    text: |
      You go over the benches. You tread on laps. They are as hard as logs, and they topple against each other, row on
      row, without leaving off what they were saying, and you get a knee on a window sill and fall out into the nettle
      stalks.

      When you have your breath you can see in at the window. The tall one is going along the rows, standing them up
      again with its forehead. It leaves a space at the end of one bench.
    goto: 123

  84:
    title: 84
    text: |
      The wind is bad on this side, and the ground is all humps. There are four windows to pass. In the first you see
      the backs of their heads. In the second you see them from the side.

      In the third they are facing you, and the front row has stood up.

      You go by the fourth with your eyes on your feet, a good way out from the wall, through the deep snow. I look,
      though. They have put the children on the sill so that they can see.
    add: {warmth: -2}
    call: cold
    goto: 123

  123:
    title: 123. The Third Stone
    text: |
      It is right under the scar, and icicles as long as a man hang over it. Four and a half miles. It's as far to go
      back now as to go on.

      Prue did rest here. She was my big sister and she had carried me before, when I was little and had chilblains.
      She sat where you're sitting, and I had got my wits by then and I spoke quite sensibly. I said, I've only been
      asleep, Prue, feel my face. I said, who's feeding the baby? And she put her hand up, over her shoulder, and it
      came to within an inch of the cloth. I could feel the heat of it. Then she put her mitten back on.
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
                    I CUT THIS SHEET FOR TWO.
                    NINTH POST. GO LEFT. A THORN.
                    20 STEPS, 20 NORTH, 20 MORE.
                    NEVER RIGHT WHATEVER YOU HEAR.
                    I HAD NOT THE COURAGE LIVING.
                - Oh, Prue. So that is what the yard and a half is for.
              set: {knows_thorn: true}
              add: {warmth: -1, hem_read: 1, truth: 1}
              call: cold
          offer: [eat, scour, pray, go_on]
      - call: walk
    goto: 2

  2:
    title: 2. The Scar
    text: |
      The road goes up the face by the Ladder, which is two hundred steps cut in the rock, every one iced. You can
      hear the wind going over the top.

      Or there is the old level. The miners drove it in at the foot, and it climbs inside the hill and comes out on
      the moss. A warm breath comes from the arch. There's no snow for a yard in front of it. They gave it up because
      of the air, which won't keep a candle alight, and because of a shaft that opened in the floor.
    choices:
      ladder: {label: Climb the Ladder, goto: 45}
      level: {label: Go into the level, goto: 93}

  45:
    title: 45
    text: |
      You go up on your hands and knees with the lantern in your teeth. I count for you. At sixty the wind finds you.
      At a hundred and ten there's a step missing, and the next is as high as your breast, with an iron pin beside it
      to pull on.

      There is a hand on the pin already. It's in a woollen glove. The arm goes away into a crack in the rock no wider
      than a book, and as you look the fingers let go of the pin and stretch out to you.
    choices:
      scramble:
        label: Get up without the pin
        roll:
          name: Heave
          dice: 2D6 + arm
          at_least: 11
          success: {text: You do it with your chin and one knee. The glove snatches at your ankle and gets a thread of stocking., goto: 119}
          failure: {label: You fall and her hold tightens, goto: 66}
      hand: {label: Take the hand, goto: 74}

  74:
    title: 74
    text: |
      It swings you up the step, load and all. Then it keeps hold.

      It isn't pulling hard. It draws your hand into the crack, and your wrist, and the rock takes your sleeve off as
      far as the elbow, and in there a number of other hands begin passing yours from one to another, and chafing it,
      and holding it to their cheeks.
    choices:
      shears: {label: Stab into the crack with the shears, if: has.shears, text: They all let go together., goto: 119}
      salt: {label: Push salt in after it (-1 Salt), if: salt > 0, text: The whole cliff hisses. You have your arm back., add: {salt: -1}, goto: 119}
      wait: {label: Wait until they have all had a turn (-3 Warmth), text: The last one sucks each finger. When you get it back it is white to the elbow and will not close., add: {warmth: -3}, call: cold, goto: 119}

  66:
    title: 66
    text: |
      Your knee goes from under you and you go down a dozen steps on your face before the frame wedges. The lantern
      swings from your teeth over nothing at all.

      You lie there. Blood is running up your forehead, into your hair, because of the way you're lying. It runs on to
      the cloth as well, and soaks through, and I didn't ask for it, but it's there, and it is so warm.

      The second time you get up the step. The glove is wiping your blood off the rock and taking it into the crack.
    add: {warmth: -3}
    tick: {hold: 1}
    call: cold
    goto: 119

  119:
    title: 119
    text: |
      Two hundred. You lie on the edge with your feet still over it.

      From here you can see back down the whole dale, and there's one spark in it, which is Cold Keld. Nan must have
      unpinned a shutter to look out for you. This is where I used to stop every night on my way down, to see if you
      were still up. It takes me about four hours, the way I am.

      I could be there much quicker now.
    add: {warmth: -1}
    call: cold
    goto: 7

  93:
    title: 93. The Level
    text: |
      You have to stoop, and her head scrapes along the roof. It's warm. Water runs down the middle between two wooden
      rails, and your fingers begin to hurt as they come back.

      At a hundred paces the flame turns blue and sits up off the wick. At a hundred and twenty it goes.

      Now you know how I've had it. It presses on the eyes, doesn't it? I can see well enough, I have had the
      practice. The shaft is somewhere in the next fifty yards, and I could tell you just where to put your feet, if
      you asked me.
    set: {warmth: "min(warmth + 1, full_warmth)"}
    choices:
      ask: {label: Ask her to guide you, goto: 10}
      feel: {label: Get down and feel your way along the rails, goto: 51}

  10:
    title: 10
    text: |
      Left foot. Now the right, a bit further. Now put your back to the wall and go sideways, and never mind the
      draught.

      You do just as you're told. After a while I find that I needn't say it aloud, I only think *left* and it goes,
      and we get along so much faster that way, and neither of us mentions it. We step over something that is
      breathing. We go up a long slope with our eyes shut, and I don't give you the legs back until there's snow
      blowing in on them, and you have knelt and got the lantern lit.
    set: {spoke: true}
    tick: {hold: 2}
    goto: 7

  51:
    title: 51
    text: |
      You crawl with a rail in each hand and the water running into your sleeves. The rails go on level and true. But
      the sound of the water has changed. It used to go away behind you, and now some of it goes away in front, for a
      long time, downward.

      The sleepers under your knees have started to give.

      Ahead of you, within reach, a man clears his throat. "Straight on, missus," he says. "It's all sound. Stand up
      and walk, you're nearly there."
    choices:
      ledge:
        label: Back off and grope along the wall for a ledge
        roll:
          name: Nerve
          dice: 2D6
          at_most: nerve
          success: {goto: 69}
          failure: {label: You freeze with fright, text: You find it. Then you stand on it for most of an hour with the water pouring over you before you can move either foot., add: {warmth: -4}, call: cold, goto: 69}
      walk: {label: Stand up and walk straight on, goto: 85}

  69:
    title: 69
    text: |
      It is as wide as your clog. You go along it with your face to the rock and me hanging out over the drop.

      "You're going wrong, missus," says the man. His voice comes from beside your feet now, and a good way out, where
      there can't be anything to stand on. "It's this way. We're all this way." Then he stops pretending and tells you
      what they will do with you, and which parts have been promised to whom. When you are across he calls down, "No,"
      and far below a whole shift begins to howl.

      The air freshens. At the third try the lantern lights.
    add: {warmth: -1}
    call: cold
    goto: 7

  85:
    title: 85
    text: |
      No, lamb, that isn't me, I never said that, that's not my voice. Stop. Ask me. Only *ask* me.

      The rails go on for two more steps, out over the middle, where the floor used to be. You have your whole weight
      on them. Lamb. *Lamb.*
    end: under
