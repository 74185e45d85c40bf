# She reads your thoughts, so the journal is in her voice too, and must keep her name as the story does.

journal:
  her:
    kind: person
    name: The voice
    text:
      - if: not visited.56
        text: Your mother. I have told you so, and I don't tell lies.
      - if: visited.56
        text: Mercy Garth, aged nineteen. Your mother.
      - if: visited.113
        text: You have seen me, on your right shoulder. You've got my eyebrows.
      - if: visited.123
        text: Prue's little sister. She carried me over this road, and I woke on the way.
      - if: visited.109
        text: I have your name.
  prue:
    kind: person
    name: Prudence Garth
    text: >-
      The load. You called her Mam. She never kissed you, and never let you out after dark.
      {visited.62: She has sewn something into the hem, a piece for each stone.}
  baby:
    kind: person
    name: Your baby
    if: visited.120
    text: "Ten weeks old, behind the salt, with Nan Tyson. {visited.92: Her first smile was for me.|I haven't seen her face yet.}"
  dog:
    kind: person
    name: Fly
    if: visited.122
    text:
      - {if: fly == 'following' and not visited.15, text: Thirty yards behind. She is sick with fear of me and she keeps coming.}
      - {if: fly == 'following' and visited.15, text: Sitting on your foot. She came the whole nine miles.}
      - {if: fly == 'home', text: "Lying along the door where you beat her to, facing out."}
      - {if: visited.90, text: Dead in the gateway. It was your hand.}
      - {if: visited.114, text: Under the moss. You put your knee on her back.}
  eli:
    kind: person
    name: Eli Sunter
    if: visited.101
    text: >-
      The shepherd. He heard me go by and kept his door shut.
      {visited.43: I have told him what that cost.} {visited.23: You told him that I forgive him. I don't.}
  boy:
    kind: person
    name: Tom Sunter
    if: knows_tom
    text: "A bearer, seventeen, who never came down. {visited.76: I did that.} {visited.12: He has stopped.} {visited.33: I sent him into the moss.}"

  oath:
    kind: promise
    text: You swore to carry Prue over Ravock to Ashgill church, on your own back, before cockcrow.
    kept: visited.15
    broken: visited.24 or visited.57 or visited.86
  silence:
    kind: promise
    if: visited.79
    text: Nan told you never to rest me on the ground, and never to answer.
    kept: visited.15 and not spoke and not visited.29
    broken: spoke or visited.29
  lowsing:
    kind: promise
    if: visited.61 or visited.67 or visited.73
    text: Tom Sunter's father wants him told that it is lowsing time.
    kept: visited.12
    broken: visited.55 and not visited.12
  unless_it_takes:
    kind: promise
    if: visited.111
    text: If you can still hear me when they have filled it in, you'll dig me up. You promised.
    kept: visited.130
    broken: visited.129

  glass:
    kind: evidence
    name: Nan's glass
    if: asked_nan
    text: Prue carried somebody once, and the whole yard heard how it went. Nan held the glass to that mouth, and it was a poor glass.
  sampler:
    kind: evidence
    name: The sampler
    if: knows_sampler
    text: '"----- still shall follow me." The same five letters are unpicked from the hymn, and from where the second girl signed it.'
  song:
    kind: evidence
    name: The lullaby
    if: knows_song
    text: You have my tune by heart. I don't know what I should do if I heard it from you.
  hem:
    kind: evidence
    name: The hem
    if: hem_read > 0
    text:
      - {if: knows_kindness, text: '"It will be kind to you. I never was. That is how you will know us apart."'}
      - {if: knows_mother, text: '"She never told a lie in her life. Do not take that for safe. She has been cold 24 years."'}
      - {if: knows_thorn, text: '"I cut this sheet for two. Ninth post. Go left. A thorn. Never right whatever you hear."'}
      - {if: knows_why, text: '"I knew at the ford. Her breath was warm. I could not give you back."'}
  steam:
    kind: evidence
    name: What Eli heard
    if: visited.112
    text: One word, the one you would cry to a man with a whip, said as if asked who was there. Steam was coming off the sheet.
  book:
    kind: evidence
    name: The bearers' book
    if: visited.73
    text: Prue carried her sister, aged 19, dead in childbed, in the year you were born. She wrote "Quiet."
  finger:
    kind: evidence
    name: Under the thorn
    if: visited.98
    text: Three stitches broken from the inside, and one finger out.
  riddle:
    kind: evidence
    name: The red stitches
    if: visited.116
    text: '"The thief will beg it of the judge when all his pleas are done. You ask it of the Lord at stones. I bore it, and had none."'
