# Over the top of Ravock, by the posts, to the fourth stone.

scenes:
  7:
    title: 7. Ravock Moss
    text: |
      This is where I live.

      It's a mile across and there is nowhere in it out of the wind. The snow has stopped and there's a bit of moon,
      and you can see the posts going away, twelve of them, each with its number cut in. Between the posts there is a
      causeway of sunk brushwood, a yard wide. On either side the snow lies beautifully smooth, and here and there it
      rises and falls.

      One. Two. The ground quakes for some way round at every step {close: we|you} take. Three.

      At the fourth post, off to the right, close by, a baby starts to cry.
    choices:
      listen: {label: Stand and listen (-1 Warmth), add: {warmth: -1}, call: cold, goto: 94}
      run: {label: Leave the causeway and go to the baby, goto: 40}
      ask: {label: Ask her whether it is your baby, call: answer, goto: 126}
      heed: {label: "Walk on, saying the hem over: never right, whatever you hear", if: knows_thorn, text: You go by on Prue's words with the milk running down you., goto: 108}
      pass:
        label: Walk on
        if: not knows_thorn
        roll:
          name: Nerve
          dice: 2D6
          at_most: nerve
          success: {goto: 108}
          failure: {label: You leave the causeway and go to the crying, text: You do mean to. Your legs have heard her., goto: 40}

  94:
    title: 94
    text: |
      It's her. It is the cry she gives when she has been left a long time, with the catch in it and the little creak
      at the end. Your whole front aches with it.

      The catch, and the creak. The catch, and the creak. You make yourself count. It's the same each time, to a hair,
      and in the middle of each there's a tiny click, which is the latch of your kitchen door, the way it sounded last
      Tuesday when you came in from the hens.

      The moss had it from me. I bring her crying home with me and go over it all day in the hole, and the moss lies
      there and learns it.
    add: {nerve: 1}
    goto: 108

  126:
    title: 126
    text: |
      No. She's at home in the cradle with her fist in her ear. That is only the moss, which has heard me doing her. I
      go over her sometimes, in the daytime, to keep her fresh, and it picks things up. It has no idea what the noise
      is for. It just knows that things come to it.

      You believe me at once. Did you notice? You've gone slack with relief, and you have tipped your head over
      to the side, so that it's resting against mine.
    add: {nerve: 1}
    goto: 108

  40:
    title: 40
    text:
      - |
        You are off the causeway and ten steps out before the crust goes. It takes you to the knees, softly. The
        crying is just ahead, in a dip, and there's something in the dip, wrapped up, about the right size. It
        is wrapped in moss. It's opening and shutting.

        You are in to the thighs. Two more steps and you could reach it.
      - if: fly == 'following'
        text: Something has you by the skirt. It's the dog. She has come right up under me to do it.
    choices:
      back:
        label: Throw yourself back towards the posts
        roll:
          name: Heave
          dice: 2D6 + arm
          at_least: 11
          success: {text: You get the staff across two tussocks and drag yourself out along it. It sucks at you all the way., add: {warmth: -2}, call: cold, goto: 108}
          failure: {text: It has you to the armpits before you find a root. It keeps one of your clogs., add: {warmth: -5}, call: cold, goto: 108}
      dog: {label: Climb out over Fly, if: fly == 'following', goto: 114}
      reach: {label: Take two more steps, goto: 14}

  114:
    title: 114
    text: |
      She hauls in jerks, with her feet spread, and you get turned about and fall full length and claw your way up
      her. You put a knee on her back to do it. You don't know that you have until you are on the causeway.

      She isn't frightened. She's swimming, steadily, with her chin up, looking at you to be told what to do next, and
      she's still looking when it goes over her ears.

      A little later, out on the right, something begins practising a bark.
    set: {fly: dead}
    add: {warmth: -1, nerve: -1}
    note: Fly went into the moss after you.
    call: cold
    goto: 108

  14:
    title: 14
    text: |
      You get your arms round it. It's cold and full of water, and it goes on crying while you press it to you, and
      goes on, from underneath, when it has come apart in your hands. There was a stalk on it.

      You're very good. You hold the lantern up as long as you can.
    end: under

  108:
    title: 108
    text: |
      Five. It goes on behind you for a while, and then it tries Joseph's cough, and then the clock in Tyson's
      kitchen, and gives up.

      Six. There's a track crossing the causeway here, beaten hard, curving away on both sides. It comes round again
      between seven and eight. It is a ring about a hundred yards over, and it has been trodden down so deep that the
      water stands in it.

      Somebody is coming round it now. You would take him for a calf. He's bent so that his back is level, and he's
      walking quickly, with his hands up by his shoulders, holding on to straps.
      {knows_tom: That's Tom Sunter, and you have a message for him. He won't hear it unless you stand in his way.}
    choices:
      ask: {label: "Ask her {knows_tom: what she did to him|who he is}", call: answer, goto: 76}
      time:
        label: Try to cross the ring while he is on the far side
        roll:
          name: Dash
          dice: 2D6 + arm
          at_least: 13
          success: {goto: 18}
          failure: {label: You must fight him, text: You are too slow by three yards and go down in the water of the rut., add: {warmth: -2}, call: cold, goto: 80}
      meet: {label: "{knows_tom: Stand in his way and fight to make him listen|Wait on the firm ground and fight him}", goto: 80}

  76:
    title: 76
    text: |
      I got on at the beck. He said that I could. He asked if I was comfortable.

      I only wanted to go down and see you, with hands. You were fifteen and you had a cough. By the fourth stone I'd
      got one of his legs, and I turned it for Cold Keld, and he kept the other one going for the church, and he was a
      strong boy, and neither of us would give in. So we went round. It was two days before he died and I didn't
      notice straight away.

      His name's Tom Sunter. His father used to call out "lowsing time" when the work was done. I could have said it
      myself, any night. I don't like to speak to him.
    set: {knows_tom: true}
    goto: 80

  18:
    title: 18
    text: |
      You run with your knees bent and the frame banging your spine, and jump the second rut as he comes down it. He
      goes by so near that you see the top of his head, where the hair has been worn off by the weather. He has a
      boy's ears.

      He stops. He's felt a load go past. He casts about, to left and right, but he can't lift his face to look, and
      he can't leave the ring; and after a moment he hitches his shoulders and sets off again, a little faster, to
      make up the time.
    goto: 55

  80:
    title: 80
    text: |
      He pulls up with his head against your stomach. He was seventeen, and the peat has turned him black, and his
      feet are worn off to the ankle. He can't see any higher than your knees, but he can see how they're bent.

      "That's mine, miss," he says. "I've been looking all over. I'll take her now."

      He means me. If he gets me he'll get you too, you are strapped to it, and he will never put us down.
    set: {foe: tom, foe_name: The boy, guard: 12, will: 10, trick: Tell him it is lowsing time, knows_trick: knows_tom}
    steps:
      - call: fight
      - branch:
          - {if: result == 'fled', text: You roll over his back and into the rut and out of it. He can't leave the ring. You hear him start round again., goto: 55}
          - {if: result == 'hers', goto: 33}
          - {if: knows_tom and not knows_trick, goto: 12}
    goto: 64

  12:
    title: 12
    text: |
      He stops with one foot off the ground. What you told him has been working its way in all this while.

      "Lowsing time," he says. "Is it? Did Father say?"

      You tell him yes.

      He takes his hands off the straps that aren't there. Then he straightens up. It takes a long while and you hear
      every bone of it, and at the end of it he's a head taller than you, with the moon on his face, looking at how
      far it is to everywhere.

      "I never ate my bait," he says, and gives it to you, in its cloth, and lies down on the causeway on his back.
      The peat has kept it. You step over him. I keep my face turned away.
    add: {bread: 1, nerve: 1}
    achieve: [loosed]
    note: Tom Sunter has stopped walking.
    goto: 55

  64:
    title: 64
    text: |
      His knee goes out sideways, and he goes down in his own rut, in the water.

      "Sorry, miss," he says. "I'll be right in a minute."

      He gets up on his hands and the other knee, and tries it, and finds that it will do. You watch him go off round
      the ring like that. He is crying, quietly, so as not to be a trouble. He will be doing it when your baby is an
      old woman. There were words that would have stopped him, and you have not said them, and nor have I.
    goto: 55

  33:
    title: 33
    text: |
      I bend you down until your mouth is by his ear, and I say, in my own voice, "Hello, Tom. Are you comfortable?"

      I didn't know that he could go backwards. He goes off the causeway on the right-hand side, still bent, saying
      no, miss, no, miss, no, and the snow opens and he goes on backing down into it until it fills his mouth.

      You are crying, so I wipe our eyes.
    goto: 55

  55:
    title: 55. The Ninth Post
    text:
      - |
        Eight. Nine.

        This one leans, because somebody once held on to it all night. Away on the left there's a low black
        scribble on the snow, which is a thorn tree, the only one on Ravock.

        I'm not going to say anything. I have asked so many people, and I find I can't ask you. The tenth post is
        straight ahead, and after the twelfth it's all downhill.
      - if: knows_thorn
        text: The hem said to go left. The rhyme says to keep to the posts. You'll have to pick which of them to mind.
    choices:
      left: {label: Leave the posts and make for the thorn, goto: 110}
      ahead: {label: Keep to the posts, goto: 78}

  110:
    title: 110
    text:
      - |
        It is sixty yards, and there's a way, a rib of rock just under the peat, no wider than a wall top. Prue knew
        it from gathering cranberries. It bends twice. To either side the lantern shows you snow with a faint green
        stain coming up through it.
      - if: fly == 'following'
        text: The dog has come round in front of you. She puts a foot on the snow, and takes it back, and tries a little to the left.
    choices:
      dog: {label: Follow Fly, if: fly == 'following', text: She takes you over both bends without wetting your ankles and will not come the last ten yards., goto: 31}
      ask: {label: Ask her the way, text: I know it like my own tongue. Here. And here. Oh., call: answer, goto: 31}
      count: {label: Pace it out as the hem said (-1 Warmth), if: knows_thorn, text: Her steps were shorter than yours. You go in once to the knee., add: {warmth: -1}, call: cold, goto: 31}
      probe: {label: Sound every step with the staff (-3 Warmth), if: not knows_thorn, text: Twice it goes down to your fist and something takes hold of the other end., add: {warmth: -3}, call: cold, goto: 31}

  31:
    title: 31. The Thorn
    text: |
      It grows on the lip of a hole, where the ground has fallen in. The hole's about as deep as a room. There is a
      path worn up the side of it, and over the edge, and away towards Cold Keld.

      She didn't throw me. I want to be fair. She climbed down with me and sat me against the side, out of the wind,
      and I thought she was going to unpick me, and I said thank you. Then I heard her cutting peats. She cut about my
      weight, and tied them up in her cloak, and I heard her climb out, and she took those to church.

      They read my name over them and put them in the ground, and it went too. I've not been able to hear it since.
    choices:
      down: {label: Climb down, goto: 98}
      back: {label: Go back to the posts, goto: 44}

  44:
    title: 44
    text: |
      You stand at the edge with the light held out, just short of where it would show you anything. Then you turn
      round and find your own footmarks.

      That's all right. It is a lot to ask, and you're tired.

      That's the very sound, you know, the heels going away over the crust and getting smaller. I hadn't thought that
      I could have it from both ends at once. I am up here on your back, going, and I'm down there, listening to us
      go.
    tick: {hold: 1}
    goto: 78

  98:
    title: 98
    text: |
      Hold the lantern lower. There, under the overhang, with the roots across it.

      The sheet has gone the colour of tea, but it's perfectly sound. She always did good work. It is sitting with its
      knees up, and it's smaller than you expected. Over the mouth the cloth has been sucked in and chewed to lace.
      Low down on one side three stitches are broken, and one finger is out.

      That took me until the Thursday. I could feel the air on it. It rained once, and I got some on the finger, but I
      couldn't get it to my mouth.

      The thorn has grown through me in several places.
    choices:
      shears: {label: Cut the roots with the shears, if: has.shears, text: They go through the roots like thread., goto: 63}
      tear: {label: Tear the roots out with your hands (-3 Warmth), text: It costs you two nails., add: {warmth: -3}, call: cold, goto: 63}
      finger: {label: Take hold of the finger and let her help, goto: 20}

  20:
    title: 20
    text: |
      Oh.

      You did that when you were an hour old. It was the same one. They had put you beside me while they saw to the
      sheets, and I was going down and down, and you got hold of it, and I thought, I had better not die, then. And I
      didn't. I've sometimes thought that if you hadn't had such a grip, I might have gone off properly and been no
      trouble.

      It has closed on you. That's only the sinew. I'll help with the roots; I can push from inside.
    tick: {hold: 2}
    add: {nerve: 2}
    goto: 63

  63:
    title: 63
    text: |
      I come away from the bank with my shape left in it. I weigh about what a wet coat does.

      You back up to a ledge of rock, and reach round and pull out Prue's tacking, and the yard and a half falls open.
      There's a pocket made in it, with tapes. She has guessed the size exactly. You put me in behind her, with my
      face between her shoulder blades, where it was before.

      When you stand, something on your back moves that isn't me. It's Prue's arm. It goes slowly backwards, as far as
      the sheet will let it, and stays there.
    give: [bundle]
    add: {arm: -1}
    note: You took her out from under the thorn.
    goto: 78

  78:
    title: 78
    text:
      - |
        Ten. Eleven. The ground firms, and tilts, and there's the last post.

        You have stopped shivering. I remember that. {close: Our|Your} feet seem a long way off, and they don't hurt
        any more. Just past the post there is a peat bank, hollowed out by sheep, dry, and lined with wool. The fourth
        stone is only two hundred yards further, but it's right out in the wind.

        You could shut your eyes for five minutes. I'd watch. I've always wanted to be the one who sat up with you.
    choices:
      sleep: {label: Creep in and let her watch over you (+6 Warmth), goto: 47}
      stone: {label: Go on to the stone, goto: 124}

  47:
    title: 47
    text: |
      Hush, then.

      You dream that you are small and have a fever, and someone's carrying you up and down a room, and has been for
      hours, and doesn't mind. You've never had this dream before. You had nothing to make it out of.

      When you wake you are warm right through, and standing up. You're a stone's throw from the peat bank, back along
      the causeway, facing Cold Keld, in the middle of a step. Your hair has been taken down and done a different way.
    set: {warmth: "min(warmth + 6, full_warmth)"}
    tick: {hold: 3}
    goto: 124

  124:
    title: 124. The Fourth Stone
    text:
      - |
        Six and a half miles. From here you can see down the other side, and there are three or four lights, very
        small, and that's Ashgill, where the church is.
      - if: has.bundle
        text: My bones have not been this far since they were christened. I thought I should be happier. I keep thinking about what they do when you get there.
      - if: not has.bundle
        text: There's a string that runs from me back to the thorn. I have stretched it as far as your window, a little every night, but it has never been pulled this way. I shall have to hold on to you harder.
    steps:
      - call: rest
      - repeat:
          while: resting
          choices:
            hem:
              label: Bare your hand and feel along the hem (-1 Warmth)
              once: true
              text:
                - The stitches are bigger here, and she has gone over each one twice.
                - verse: |
                    I TOLD THEM I TOOK IT FOR THE DEAD TALKING.
                    I KNEW AT THE FORD. HER BREATH WAS WARM.
                    I HAD HAD YOU THREE DAYS.
                    I COULD NOT GIVE YOU BACK.
                - |
                  She knew.

                  I thought she was frightened. All this time I've thought, poor Prue, she always did go by the rule,
                  and she *knew*, she felt me breathing on her neck for five miles and she sat me out of the wind and
                  I said thank you. I said thank you. I said thank you.
              set: {knows_why: true}
              add: {warmth: -1, hem_read: 1, truth: 1}
              call: cold
          offer: [eat, scour, pray, go_on, unbuckle]
      - call: walk
    goto: 106

  117:
    title: 117
    text: |
      You slide out from under. Your shoulders float up by themselves. You walk a few steps off and stand with your
      back to the stone, and you can hardly hear me from there, can you? I am screaming, and it's no more than a gnat.

      Nobody would know. There are peats cut and stacked by the path, and you have a shawl to tie them in. They don't
      open it at the church.

      You are looking at the peats. You're working out how many.

      Lamb, I have seen this done.
    choices:
      peats: {label: Tie up the peats and go down, end: peats}
      resume: {label: Go back and get into the straps (-2 Warmth), text: You came back. Nobody ever came back. I let go of a little of you without meaning to., tick: {hold: -1}, call: walk, goto: 106}
