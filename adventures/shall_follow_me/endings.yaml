endings:
  rest:
    title: The Shutters Open
    text:
      - |
        Good night, {your_name}. Mind how you go on the—

        The sexton waits, with the spade, until you nod. You listen all the time he is filling it in, and for an hour
        afterwards, with your ear on the clay. There is a blackbird, and a pump going in the village.

        You go home by the cart road{fly == 'following': , with Fly's head against your knee}. At Cold Keld you sweep
        the salt off the step and take the pins out of the shutters, and at dusk you carry the baby out into the yard
        and say her name, quite loudly, several times.
      - if: fly == 'home'
        text: Fly has lain along the door all night. It is Easter before she will come to your hand.
      - if: visited.12
        text: In April they bring Tom Sunter down, lying straight. His father walks in front.
      - |
        For some years you wake at about two, because it is so quiet. When she kicks her blanket off, you go up.

  thorn:
    title: The Thorn
    text: |
      I'm back. It is just the same, but I have something to say now, and I say it over. I don't go down to the house
      any more. Having a name keeps you in one place.

      You came in May, with Joseph and a hurdle. I heard you. You counted to the ninth post and went left, and you
      walked up and down all day, calling. The thorn blew over in the March gales and the bank has slipped, and it all
      looks alike.

      You came again the next year, and the next. Last time you had a little girl with you, who stood right on top of
      me and asked if you could go home now.

      You got down alive, and she sleeps with the shutter open. I think about that. Try a bit further to the north,
      lamb.

  thread:
    title: Only a Thread
    text: |
      It takes, for the most of me. What's left is no bigger than a seed, and I keep very quiet. I see her walk. I see
      her lose a tooth. When you're sharp with her I say "gently," and when you're low I tell you how well you are
      doing, and you've come to rely on it.

      I haven't grown much. You lose a minute here and there. You find that you have done her hair a different way.

      She is six now. Last night when you'd tucked her in and were going out with the candle, she said, "Is the other
      one coming later?" And you said, "What other one?" And she said, "The one who's nice."

      You stood on the stairs a long time. Then you were tired, and I went back in to her.

  followed:
    title: Far as Far Can Be
    text: |
      You have got very good with the salt. You do the step and the sills and the hearth, and you have her in by
      lamp-lighting, and you've told Joseph that he is not to use her name outside. He has taken more work at the
      mines.

      You've moved your chair against the wall. I heard it scrape.

      She fell in the yard today, about sunset, and ran to you with her arms up, and I came close behind the wall to
      see. You knew that I had. You stood and looked at her until she put them down.

      I don't mind waiting. You'll want carrying yourself one day, and there's only her to do it.

  quiet:
    title: Quiet
    text: |
      The first spadeful is the loudest.

      He was right, it's good ground. I can't get an inch. There will be no going down to the house at night, and no
      rain. Prue went on about the blanket until the parson said her name, and then she stopped, and I felt her go out
      like a coal, and I waited for mine.

      You will be home by now. You'll have the shutters open. I expect that you will be happy, on the whole, and if
      anybody asks how the carrying went, you'll say that it was quiet.

      I have started on a stitch. It is sacking twine, this time, and I have only Prue's nails.

  peats:
    title: Her Weight in Peat
    text: |
      It takes fourteen. The sexton hears them go down, and knows the sound, and you're home by noon.

      You left me on a stone, with a whole body to myself, hardly used. It takes me until the thaw to get the knees to
      work. I come on a little every night and lie up in the day, and the crows have had her eyes, but I have got as
      far as the intake.

      I never had hands before, all those years at the shutter. I could never do anything about the salt.

      I have picked up a bit of broom.

  home:
    title: The Corner by the Fire
    text: |
      Nan screamed, and has not been back. Joseph came at Lady Day and got as far as the smell.

      I have the corner by the fire. I had all the heat out of it by Easter and it won't light now. You keep the
      shutters pinned. You wash what runs out of the sheet. I tell you what a good girl you are, and you stand with
      your head against the cloth for an hour at a time, and sometimes you forget to eat.

      In the evenings you put the baby in my lap. She used to cry at the cold, but she has got so quiet and good. She
      hardly grows at all.

  warm:
    title: Warm
    text:
      - |
        I run most of the way. I had forgotten running. I come down through the intake with my hair loose, and I am
        hungry, and my breasts hurt, and it's all lovely.
      - if: fly == 'home'
        text: The dog is lying along the door. She won't move, even with her ribs broken, even for your voice. I have to use the staff until it snaps.
      - if: fly == 'following'
        text: The dog tries to get there first. I have your whistle, though, and she can't help but come to it.
      - |
        I call out to Nan that it's only me, and would she sweep the step, as I've turned my ankle and can't stride.
        She looks at me through the crack, and goes on looking. But it's your face.

        And here she is. Here she is. She stiffens at first, and arches away, but she'll have to feed in the end.

        You're still there, aren't you, at the back? I can feel you, like a hair in the mouth. You keep saying one
        thing over and over. Hush, now. I know it's dark. I'm not going to answer, lamb; it only makes it worse.

  cold:
    title: Set Down
    text: |
      I stay until you are covered. It's the first time I have ever put you to bed.

      After a while you begin, in a small flat voice. "She'll want feeding," you say. "She'll want feeding." I try
      to get you to talk about something else, but that's all there is.

      I shall come by every night and see you. It's on my way. They'll have moved the cradle into the back room, I
      expect, where you used to be, and I know just where to stand.

  under:
    title: No Bottom
    text: |
      It is a good while before we stop going down.

      You struggled at first and then you left off. The straps have held. Prue's underneath and you are in the middle,
      and there are others all round, pressing in to feel the last of your heat.

      I could get out. I can always get out, I have only to think of the house. But I had you for an hour, the first
      time, and I've had you for half a night, and nobody is coming to take you off me now. I think I'll stop a year
      or two. There's no hurry about the little one until she can walk.
