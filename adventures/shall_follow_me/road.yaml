# The resting stones, and the wandering encounters between them.

routines:
  prayer:
    text:
      - sequence:
          - |
            "Lord have," you say, and then your jaw moves and I hear nothing, and then, "on the carried."

            It's always so. There is one word that has a hole where it should be. I've listened to a great many
            bearers say that prayer and I have never got it.
          - '"Lord have." The hole. "On the carried." It begins with the lips shut. I can feel that much.'
          - You say it. When you come to the word I can't hear, I turn my head, as you might if someone had spoken in another room.
          - Two beats, it has. You say it so easily.
          - You say it slowly this time, and stop in the middle, and say the middle again.

  # Begins the halt at a stone. Its text is all that the player is shown of the hidden clock.
  rest:
    set: {resting: true}
    text:
      - if: hold == 0
        cycle:
          - You try the seam of the sheet with your thumb, and then the back of your neck. I have no hold on you at all.
          - You feel along the seam. Nothing of me is showing. You are a hard girl to get near.
          - Not a stitch gone. I have been all round you, looking for a way in, and I have no hold.
          - The seam is as tight as she left it. I have nothing of you, lamb, and we've come so far.
          - You hardly trouble to feel the seam. It is whole. I am only something that you're carrying.
      - if: hold >= 1 and hold <= 2
        cycle:
          - A few stitches have gone, up by the shoulder. There is a patch on the back of your neck, about as big as a penny, where you can't feel the wind.
          - The gap in the seam would take two fingers. You rub the numb place on your neck.
          - One fingertip is showing at the seam. The cold spot on your neck is still there, where I keep my lips.
      - if: hold >= 3 and hold <= 4
        cycle:
          - One of her hands is out of the sheet. You put it back. The numbness has spread across your shoulders, and the straps have stopped hurting. I did that.
          - Her hand is out again, and lying on your collar. You can see it there. You can't feel it.
      - if: hold >= 5 and hold <= 7
        cycle:
          - Both her arms are out, and crossed on your breast. We flex our fingers. You notice that you didn't mean to. *She has half of you, or more.*
          - We are breathing in step now. You hold your breath to see, and I go on with it for you. *She has half of you, or more.*
      - if: hold >= 8
        text: My feet hurt. I had forgotten that they do. I push my hair out of my eyes, and somewhere at the back you ask me, very small, to stop. *There is very little of you left.*

decks:
  road:
    cards:
      prints:
        once: true
        text: |
          A little way on there are footprints in the snow ahead of you, going your way. They are your size, with your
          mended heel. They are pressed much deeper than yours, and after a time the toes begin to drag.
        choices:
          tread: {label: "Walk in them, where the going is easier (+1 Warmth, -1 Nerve)", text: They fit. They stop in the middle of an open place and you have to go on without them., set: {warmth: "min(warmth + 1, full_warmth)"}, add: {nerve: -1}}
          beside: {label: Break your own trail (-1 Warmth), text: You flounder along beside them. After a while they come over and join yours., add: {warmth: -1}, call: cold}
      dole:
        once: true
        text: |
          On the way you pass a flat rock where people leave things for those who were set down. There's a barley loaf
          on it, hardly a week old. The snow all round has been pressed smooth by something that comes and lies near
          the loaf and has no way to eat it.
        choices:
          take_loaf: {label: "Take the loaf (+1 Bread, -1 Nerve)", text: "Close by, at about the height of your ankle, someone starts to cry without any breath.", add: {bread: 1, nerve: -1}}
          leave_loaf: {label: Leave it, text: You go round the smooth place. I used to lie here myself. You can get the smell if the wind is right.}
      hare:
        once: true
        text: |
          A hare is sitting in the road. It lets you walk right up. It is looking above your head and to the right,
          and as you pass it turns to keep looking, and goes on turning after its body has stopped.
        roll:
          name: Nerve
          task: Walk past it without running
          dice: 2D6
          at_most: nerve
          success: {text: You keep to the same pace. I only wanted to see if I still could.}
          failure: {text: You run until you fall. I only wanted to see if I still could., add: {warmth: -2}, call: cold}
      squall:
        once: true
        text: The wind gets up before you have gone far, and the snow comes level, and you can't open your eyes. I can see perfectly. I could be your eyes until it's over.
        choices:
          lend: {label: "Answer her: \"Yes\"", text: You shut them and I open them. When I give them back they are cold in your head., call: answer}
          crouch: {label: Crouch and wait it out (-2 Warmth), text: It drifts up to your elbows. I lie on your back and feel the heat going out of you into the snow. All that waste., add: {warmth: -2}, call: cold}
      strap:
        once: true
        text: The left strap parts with no warning, and the whole load swings out sideways, and the ground comes up to meet her.
        roll:
          name: Heave
          task: Catch her before she touches the ground
          dice: 2D6 + arm
          at_least: 10
          success: {text: You get a knee under her with an inch to spare. You knot the strap with your teeth. The end of it is wet and has been chewed.}
          failure: {label: Her hold tightens, text: Her shoulder touches the earth. It's only a moment. It is like getting a foot on the bottom when you have been swimming., tick: {hold: 1}}
      milk:
        once: true
        text: |
          It is about the time she wakes, and your body knows it. The milk comes through your bodice and begins to
          freeze. Mine came in on the third day, in the dark, with my arms sewn down. Does she take the left side
          first? Only tell me that.
        choices:
          tell_her: {label: "Answer her: \"The left\" ({nerve < 10: +1 Nerve|Nerve is full})", text: So did you. It was only the once. It does you good to speak of her; I feel your shoulders come down., add: {nerve: 1}, call: answer}
          bind: {label: Stuff your shawl down your front and say nothing (-1 Warmth), text: That leaves your neck bare. I put my mouth there., add: {warmth: -1}, call: cold}
      lantern:
        once: true
        text: |
          There's another lantern, across the gill, keeping level with you. The bearer is bent as you are. When you
          stop, she stops. When you lift your light she lifts hers, and you see that the load on her back is sitting
          up straight, with its arms out for balance.
        choices:
          feel_behind: {label: Reach back and feel whether yours is (-1 Nerve), text: "It isn't, by the time your hand gets there.", add: {nerve: -1}}
          shade: {label: Shade the lantern and go on half blind (-1 Warmth), text: You go into a drift to the thighs. Across the gill the other light carries on without you., add: {warmth: -1}, call: cold}
      twist:
        once: true
        text: |
          Your staff turns up a mitten, and there's a twist of paper in it, and salt in the paper. Somebody was saving
          it until things were bad enough. The mitten is frozen in the shape of the hand, and you have to break the
          thumb to get it out.
        add: {salt: 1}
      small_ones:
        once: true
        text: |
          Something tugs your skirt, low down. Then on the other side. They are the ones who died before they could be
          christened, who were sent over in a basket with whoever was going, and it's a long way with a basket. Don't
          shine the light down. They only want to hold on for a bit.
        choices:
          slow: {label: "Shorten your step for them (-2 Warmth, {nerve < 10: +1 Nerve|Nerve is full})", text: You go a furlong at their pace. They drop off one at a time. You are steadier afterwards and could not say why., add: {warmth: -2, nerve: 1}, call: cold}
          kick: {label: Kick free (-1 Nerve), text: It weighs no more than a hat. You hear it land., add: {nerve: -1}}
      quiet:
        once: true
        if: hold >= 2
        text: |
          I say nothing for a quarter of a mile, to see what you'll do.

          You slow down. You put your head on one side. By the end of it you have your mouth open to ask if
          I'm there.
        roll:
          name: Nerve
          task: Keep from speaking first
          dice: 2D6
          at_most: nerve
          success: {text: You shut it again. But you missed me.}
          failure: {label: Her hold tightens, text: '"Mam?" you say. Here I am.', call: answer}
      barking:
        once: true
        if: fly == 'following'
        weight: 2
        text: |
          The dog comes up out of the dark, with her belly to the ground and her eyes screwed shut so as not to see
          me, and leans on your shins. You stand with your hands in her ruff. She is shaking so that her teeth click,
          and she stays as long as you want her.
        set: {warmth: "min(warmth + 2, full_warmth)"}
      claw:
        once: true
        if: fly == 'dead'
        weight: 4
        text: |
          There's a dog behind you. You know the click of that one long claw.

          Don't be glad, lamb. There are a lot of us up here with nothing to wear, and she was left lying about. Whoever
          it is has not had four legs before, and keeps getting up on two.
        choices:
          whistle: {label: Whistle her off (-1 Nerve), text: It whistles back., add: {nerve: -1}}
          hurry: {label: Walk faster (-2 Warmth), text: "You sweat, and the sweat freezes. It drops behind at last, making the noise that you used to make to call her to her dinner.", add: {warmth: -2}, call: cold}
      called:
        once: true
        if: visited.109
        weight: 4
        text: |
          "{your_name}," says somebody, down in the bracken. Then another tries it, further off. "{your_name}.
          {your_name}." It goes away up the fell on both sides, in all sorts of voices, some of them under the ground.

          I told them. I've never had anything to tell before, and it got out of me.

          The last one is close behind you, and it's Joseph's.
        roll:
          name: Nerve
          task: Keep from answering to your name
          dice: 2D6
          at_most: nerve
          success: {text: Joseph is away at the mines and has never been that tall. You keep your face to the front.}
          failure: {label: Her hold tightens, text: '"What?" you say. They all sigh. It was mine, that, and I take it.', call: answer}
      practice:
        once: true
        if: hold >= 4
        weight: 6
        text: |
          You notice that your throat is sore, and then that somebody has been talking for the last half mile.

          "It's only me, Nan," you are saying. "It's only me. It's only *me*, Nan, sweep the step."

          I can't get the *Nan* right. You go up at the end, don't you? Don't mind me, lamb. You walk, and I'll
          practise.
        choices:
          bite: {label: Bite your tongue until it stops (-2 Warmth), text: That hurt us both. You spit red for a furlong and I give you the tongue back., add: {warmth: -2}, tick: {hold: -1}, call: cold}
          let_be: {label: Let her practise, text: '"It''s only me, Nan." There. Your own mother would not know the difference.', tick: {hold: 1}}
