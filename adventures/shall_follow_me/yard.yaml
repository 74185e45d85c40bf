# From the door of Cold Keld to the first stone.

scenes:
  1:
    title: 1. The Door
    text:
      - |
        Mind the lintel, lamb. Bend your knees. You are taller than you think with that on your back.

        There. Now you're out, and the salt on the doorstep is behind you, and I can get close.

        She's sewn in the sheet she made for herself, with her knees drawn up and an old sampler pinned across her
        face, and she's roped to the peat frame so that her chin comes just over your left shoulder. Prudence Garth of
        Cold Keld, three days dead. There's been a cart road to the church for ten years, but she made you swear to
        take her the old way, over Ravock, on your own back, between dusk and cockcrow. It is nine miles, and it has
        begun to snow.

        You've stopped. You have gone stiff all down your spine, and oh, the heat that comes off you, it comes up out
        of your collar and I can get my whole face in it. Bear with how I talk. I can never get to the bottom of a
        breath.

        Don't be frightened. It's only your mother. Stand still and let me feel what you are made of.
    call: roll_up
    goto: 79

  79:
    title: 79
    text:
      - |
        You look back. Nan Tyson is standing well inside the passage. She is the only neighbour who came, and she'll
        mind your baby until morning, your Joseph being away at the lead mines. She has seen your face change.

        "It's started, then," she says. "That's early. They mostly wait till the first stone." She can't hear me. She
        says the rhyme at you with her eyes on the floor.
      - verse: |
          Rest it on stone and never on ground.
          Keep to the posts and don't turn round.
          Though it speak sweet, though it speak true,
          answer it not, or it answers for you.
      - |
        You have the lantern and the ash staff, four pieces of bread and a twist of salt. Nan has put three more things
        on the step and pushed them over the sill with the broom. You've one pocket left.
    choices:
      take_salt: {label: "Take the salt box (+2 Salt: it hurts the dead)", text: I wish you hadn't., add: {salt: 2}, goto: 120}
      take_bread: {label: "Take the rest of the loaf (+2 Bread: it restores Warmth)", text: That's right. You're too thin., add: {bread: 2}, goto: 120}
      take_shears: {label: Take Mam's iron shears (for whatever needs cutting), text: I know those. They cut the thread., give: [shears], goto: 120}

  120:
    title: 120
    text: |
      Nan has her hand on the door. Behind her I can see a strip of the kitchen, a yard wide, with the fire in it. I
      have only ever had it an inch at a time.

      Somewhere in there, something small turns over and sighs.

      *Standing still costs Warmth, and you will need all that you have. But each Truth that you find out will weaken
      her at the last.*
    choices:
      ask_nan:
        label: Stand in the snow and ask Nan why none of the men would come (-1 Warmth)
        once: true
        text: |
          "They came last time," says Nan. "To the door, same as this. And your mam went up with her load, and the
          wind was from the fell that night, and we all stood in this yard and heard how it went." Her voice has
          dropped. "They do talk. Everybody knows they talk. There was nothing to be done."

          You ask whose load that was. You never knew that Mam had carried anyone.

          "I helped sew," says Nan. "I held the glass to her mouth myself. It was a cold room, and it's a poor glass."
        set: {asked_nan: true}
        add: {warmth: -1, truth: 1}
      face_cloth:
        label: Stand and think of the sampler that is pinned over the face (-1 Warmth)
        once: true
        text:
          - It used to hang over the bed. She asked for it particularly. Two girls worked it, one neat and one in a hurry, and you have looked at it every night of your life.
          - verse: |
              GO I FAR AS FAR CAN BE
              ----- STILL SHALL FOLLOW ME
              BAR THE DOOR AND SNUFF THE LIGHT
              ----- WATCHES ALL THE NIGHT
          - It's only the bearers' hymn, but five letters have been unpicked, both times, so hard that she went through the linen. Underneath it says "The work of Prudence Garth and of", and then the same hole again.
        set: {knows_sampler: true}
        add: {warmth: -1, truth: 1}
      see_baby: {label: See the baby once more and then go, goto: 82}
      go: {label: Go now and let Nan bar the door, goto: 41}

  82:
    title: 82
    text: |
      Nan doesn't like it, but she fetches her, and stands a yard inside the salt with the shawl folded back.

      Oh, I can smell her from here. Ten weeks. She's asleep, with one fist up by her ear, and she's got too hot by
      the fire and pushed her cap half off. Nan holds it out to you on the end of her fingers, for luck. You would
      have to lean in over the sill to take it, and I would lean with you.

      I can't see her face, lamb. Your hair's in the way. It would only be a few inches.
    choices:
      lean: {label: "Lean in with her and take the cap (+1 Nerve)", goto: 92}
      back: {label: Step back from the door, goto: 89}

  92:
    title: 92
    text: |
      There she is.

      She opens her eyes. They go past you, as a baby's do, and settle, and she gives a great wet delighted smile. It
      is her first. You've been waiting a month for it. The load is on your left shoulder, and she is smiling at your
      right.

      Nan has the door shut so fast that it takes the skin off your knuckle. You put the cap down the front of your
      dress, where it's warm, and the smell of it comes up and steadies you. I shall think about that smile the whole
      way.
    give: [cap]
    add: {nerve: 1}
    tick: {hold: 1}
    goto: 41

  89:
    title: 89
    text: |
      You step back so sharply that her chin knocks on your collarbone. Nan nods, and covers the child's head, and
      shuts the door. You hear the bar go across, and then a dry, pouring sound, going along the bottom of it from one
      side to the other.

      That was Prue, the way you did that. That was Prue's neck and Prue's heels. She has been all over you for
      twenty-four years and I was not let touch you once.

      It doesn't matter. I know which window it is.
    goto: 41

  41:
    title: 41. The Yard
    text: |
      You have never been in this yard after dark. Twenty-four years old, and a married woman. She had you in by
      lamp-lighting, winter and summer, with the shutters pinned, and she never gave a reason and never raised her
      voice. She slept sitting up with her back against the wall. She didn't kiss you, that I ever saw, and when you
      were small and put up your arms to be carried, she would look at you until you put them down.

      I know this yard at night. I know which flag rocks, and where the byre wall stays warm from the cow till about
      two, and I have lain along that wall with my mouth open. The gate is straight ahead. The path round the gable
      goes to the back of the house, where you slept.
    choices:
      gable: {label: Follow the path round the gable (-1 Warmth), goto: 19}
      gate: {label: Go straight to the gate, goto: 122}

  19:
    title: 19
    text:
      - |
        You always took it for a sheep trod. It comes down off the fell, through the gap in the wall, and it ends
        under your bedroom window in a hollow the shape of two feet, worn a hand deep into the flags. There's a place
        on the shutter where the paint has gone. It would just fit a forehead.

        You know this tune. You thought that it was the wind in the hinge.
      - verse: |
          Hush, my lamb, the snow's on the fell,
          the ewe's in the drift and she's doing well.
          She's ate her wool and she's licked the stone,
          and she'll come down when she's only bone.
      - Look, your lips are going. You had it by heart and never knew. You stand there longer than you should.
    set: {knows_song: true}
    add: {warmth: -1}
    goto: 122

  122:
    title: 122
    text: |
      Fly is in the gateway. She has slept across your feet for six years and she was Prue's dog before she was yours,
      and she's standing with her head below her shoulders and her lips drawn right off her teeth. She makes no noise.
      She has wet the snow under her.

      She's looking at me, and she means to go through you to get here.

      I could quiet her. You'd only have to let your arm go slack and leave it to me.
    choices:
      feed: {label: Kneel and hold out some bread (-1 Bread), add: {bread: -1}, goto: 88}
      drive: {label: Drive her off with the staff (-1 Nerve), add: {nerve: -1}, goto: 5}
      slack: {label: Let your arm go slack and give it to her, goto: 90}

  88:
    title: 88
    text: |
      It's a long way down to your knees with the load on, and it brings my face level with hers. You keep talking.
      You tell her that she's a good lass, that it's only you.

      She takes the bread from as far away as her neck will stretch. Then she moves out of the gate, sideways, and
      when you've gone thirty yards up the field you hear her come after. She stays thirty yards behind. Whenever I
      look round at her she lies down.
    set: {fly: following}
    goto: 58

  5:
    title: 5
    text: |
      You have never hit her, so she doesn't know to dodge. It catches her across the ribs. She gets up and looks at
      you, at you this time, and you have to do it again.

      She goes back across the yard on three legs and lies down against the door, along the line of the salt, facing
      out. She will be there all night. I shall have to remember that.
    goto: 58

  90:
    title: 90
    text: |
      It's a lovely arm. It is so warm inside, like a bed that somebody has just got out of. I reach it down and she
      doesn't bite, because it smells of you, and I put your hand on her head and leave it there.

      There. She's quiet.

      You can have it back now. Work the fingers, it soon comes right. She had hardly anything in her, six years of
      lying by the fire and it was one swallow, and I am colder than before.
    set: {fly: dead, spoke: true}
    tick: {hold: 2}
    goto: 58

  58:
    title: 58. The Intake
    text: |
      Up through the last field. You're getting the way of it, short steps, with the weight on your hips. I like the
      sound your breath makes. She'd never have told you that you were doing well, would she? You are doing so well.

      I've a thing to ask, and you'll think it's silly. She never called you in. Other women stand at the door and
      shout a name, and she came out and beat on a pan. In all those years she did not say it once out of doors, or
      near a window, and she stopped the neighbours saying it too.

      What is it, lamb? What did she call you?
    choices:
      tell:
        label: "Answer her: tell her your name"
        ask:
          label: What is your name?
          into: your_name
          answers:
            hers:
              accepts: [mercy, mercy garth]
              text: |
                Your lips shut and opened, and there was nothing there. Just a hole, of a shape that I know.

                Prue never called you that. Where did you get it? Have you carried me before?
              set: {your_name: lamb}
              call: answer
              goto: 62
          otherwise: {goto: 109}
      keep: {label: Keep your mouth shut, goto: 21}

  109:
    title: 109
    text: |
      {your_name}.

      {your_name}. {your_name}. Oh, it's still hot from your mouth. It has a place to hold it by.

      You felt that, did you? A little pop, by your ear. It's only a stitch. And now you're thinking, a step too late,
      that it's a strange thing for your mother to have to ask; and you are thinking too that nobody has ever said it
      in quite that way, as if it were something to eat. You would like to hear it again. {your_name}.
    set: {spoke: true}
    tick: {hold: 2}
    note: You told her your name.
    goto: 62

  21:
    title: 21
    text: |
      You put your tongue between your back teeth and hold it there.

      I'm not cross. You are thinking that your mother would know your name. You're thinking that Prudence Garth never
      called you lamb in her life, and that the voice is too young, and that the dead are known to be muddled. I can
      feel each thought go by. They're warm too.

      I'll tell you this for nothing. I shan't say one word to you tonight that is not true.
    set: {your_name: lamb}
    goto: 62

  62:
    title: 62. The First Stone
    text:
      - |
        It is as long as a bed and as high as your hip, and you back up to it and let it take the weight. There are
        five of these. The bearers' heels have dug a trench along the front.

        The sheet is much too big, had you noticed? She was always so near with cloth, and here's a yard and a half
        over, folded under and tacked. And the hem is lumpy. She sat over that hem all autumn, white thread on white,
        when she could hardly see. Leave it, lamb. You would have to take your mitten off, and I need that hand warm.
      - "*You can eat and pray only at the stones. Whenever you answer her or take her help, her hold on you tightens, and if it closes you are lost. No number shows it, so watch the seam of the sheet.*"
    steps:
      - call: rest
      - repeat:
          while: resting
          choices:
            hem:
              label: Bare your hand and feel along the hem (-1 Warmth)
              once: true
              text:
                - They're letters. You move your lips when you read, so I get it through your jaw.
                - verse: |
                    IT WILL BE KIND TO YOU.
                    I NEVER WAS.
                    THAT IS HOW YOU WILL KNOW US APART.
                    MORE AT NEXT STONE.
              set: {knows_kindness: true}
              add: {warmth: -1, hem_read: 1, truth: 1}
              call: cold
          offer: [eat, scour, pray, go_on]
      - call: walk
    goto: 70
