# What each foe looks like in a fight.

routines:
  tell:
    branch:
      - if: foe == 'tup'
        text:
          - if: move == 'rush'
            cycle: [It backs away to get a run at you. It has to think about each leg., The head goes down. Something slides forward inside it.]
          - if: move == 'reach'
            cycle: [It rears and stays up. The forelegs paddle towards your shoulders., "It walks round you on its hind legs, looking for the way up."]
          - if: move == 'slack'
            cycle: [A knee folds the wrong way and it stops to look., "It stands and coughs, and the cough is a child's."]
      - if: foe == 'wader'
        text:
          - if: move == 'rush'
            cycle: [He sinks to the eyes. A ridge of water starts towards your knees., He lets the beck take him and comes down on you like a log.]
          - if: move == 'reach'
            cycle: ["He puts up both arms, the way they do when they want lifting.", His fingers are walking up your sleeve.]
          - if: move == 'slack'
            cycle: [He has turned to look at the far bank., "He stops to scream, and only water comes."]
      - if: foe == 'usher'
        text:
          - if: move == 'rush'
            cycle: [It bends at the middle and gathers to topple on you., "It was four benches off. You blinked, and it is one."]
          - if: move == 'reach'
            cycle: [Two hands slide about inside the linen and push it out towards your face., It leans in. The cloth is sucked tight over the mouth.]
          - if: move == 'slack'
            cycle: [It has lost you. It stands with its head on one side., It stops to press down a head that has lifted.]
      - if: foe == 'tom'
        text:
          - if: move == 'rush'
            cycle: [He sets his clogs and lowers that flat back., "He comes at a trot, head down, as he would to get under a sack."]
          - if: move == 'reach'
            cycle: [His hand comes up over his own shoulder and feels for your buckles., He has hold of a corner of the sheet and is drawing it gently towards him.]
          - if: move == 'slack'
            cycle: [He stops to count the posts., He hitches up a load that isn't there.]
      - text:
          - if: move == 'rush'
            cycle: [I am going to throw all my weight backwards. I'm telling you so that you won't be frightened., I draw up her knees to drive them into you.]
          - if: move == 'reach'
            cycle: [I am feeling for your mouth., I have her fingers in your hair and I am turning your head towards home.]
          - if: move == 'slack'
            cycle: [You have a little scar behind your ear. I never knew. How did you get it?, I'm tired. Wait. Wait for me.]

  struck:
    text:
      - if: foe == 'tup'
        cycle: [The staff goes a long way into the fleece., A horn comes off and rolls away.]
      - if: foe == 'wader'
        cycle: [Grey water bursts from his collar. He goes back a step., '"Over," he says. Part of his jaw goes downstream.']
      - if: foe == 'usher'
        cycle: [Dust jumps from the linen. All along the benches they flinch., "Something gives, and it is shorter on that side."]
      - if: foe == 'tom'
        cycle: ['"I''ll not drop her, miss," he says, and spits out a tooth.', He goes down on one knee and is slow to rise.]
      - if: foe == 'mother'
        cycle: [You have hurt me. I didn't think you would., One of her fingers goes. I have others.]

  hurt:
    text:
      - if: foe == 'tup'
        cycle: [It has you against the wall. The cold comes through the wool like water., A hoof rakes down your hip and the leg goes dead.]
      - if: foe == 'wader'
        cycle: [You go in to the waist., He lays his cheek on your breast for as long as it takes you to get him off.]
      - if: foe == 'usher'
        cycle: [It lies against you and your heart misses., The bench catches you behind the knees and you almost sit.]
      - if: foe == 'tom'
        cycle: [He takes you under the ribs and you go down in the black water., He wrenches at the straps until your arms are numb.]
      - if: foe == 'mother'
        cycle: [There. I'm sorry. There., "I take a mouthful of your warmth, and oh, it's good."]
    call: cold

  endured:
    text:
      - if: foe == 'tup'
        text: You keep still while the small fingers come out of the belly and go through your pockets. Your heels work down through the muck to the cobbles.
      - if: foe == 'wader'
        text: You let him put his fingers in your ears and your mouth. Your heels work down through the gravel until they meet rock.
      - if: foe == 'usher'
        text: You keep still, and your face is felt all over through the linen, eyelids and gums. You get one heel against the foot of the desk.
      - if: foe == 'tom'
        text: You let him try every buckle. He begs your pardon each time he touches skin. Your heels work down into the brushwood.
      - if: foe == 'mother'
        text: You let me. I go all over your face with her fingers, and I am so taken up with it that I don't notice you setting your feet.

  stabbed:
    text:
      - if: foe == 'tup'
        text: They go in no further than a thumbnail, but they are iron. It cries as if it had been smacked.
      - if: foe == 'wader'
        text: You get the points in under his hat. The water round him turns the colour of rust.
      - if: foe == 'usher'
        text: You snip three stitches, and something small drops out and rolls under a bench.
      - if: foe == 'tom'
        text: The iron goes into his shoulder as it would into a boot. "Oh, miss," he says.
      - if: foe == 'mother'
        text: Backwards, past your own ear. It was those that cut you from me, the first time.

  tricked:
    text:
      - if: foe == 'tup'
        text: You turn the lantern full on it and say "bo." It drops on all fours and hides its face against the wall, and waits to be found. When nobody comes, it creeps out again, smaller.
      - if: foe == 'wader'
        text: You ask him what he has in his pack. He can't help himself. He takes both hands off you and begins to tell you about ribbon.
      - if: foe == 'usher'
        text: You say "Amen," loudly. Every bench creaks. It starts to kneel with the rest, and tied as it is, it goes over on its face. Something is broken when it gets up.
      - if: foe == 'tom'
        text: '"Tom Sunter," you say. "It''s lowsing time." A shudder goes along his back. He tries to lift his head to see who knows him.'
      - if: foe == 'mother'
        text: You hum it. You have the turn in the third line just as I do it. You were listening, then, all those nights. I can't keep hold and hear that too.
